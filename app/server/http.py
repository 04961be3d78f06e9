"""Mends to how connections are accepted and HTTP is parsed, beneath the application."""

import asyncio
import logging
import socket
from collections.abc import Callable
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.server import ServerState
from websockets.datastructures import Headers
from websockets.http11 import Request

from app.server.socket import Socket

logger = logging.getLogger(__name__)

ACCEPT_RETRY_SECONDS = 0.01

_FOR_A_SOCKET = {b"connection", b"upgrade", b"sec-websocket-key", b"sec-websocket-version", b"x-forwarded-for"}


class Http(HttpToolsProtocol):
    def _should_upgrade(self) -> bool:
        """The parser stops after the head of any request that asks for an upgrade, so every one is ours to handle."""
        return self._get_upgrade() is not None

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if self._get_upgrade() == b"websocket":
                self.handle_websocket_upgrade()
            elif self._should_upgrade():
                self._decline_upgrade(data[upgrade.args[0] :])

    def _decline_upgrade(self, rest: bytes) -> None:
        """Reads the request again as if it had not asked, or its body would be lost. `curl --http2` asks."""
        head = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
        head += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        self.data_received(b"\r\n".join([*head, b"", rest]))

    def handle_websocket_upgrade(self) -> None:
        """Uvicorn's own would write the request out, for the socket to parse a second time."""
        wanted = [(name.decode(), value.decode("latin-1")) for name, value in self.headers if name in _FOR_A_SOCKET]
        version = f"HTTP/{self.scope['http_version']}"
        request = Request(self.url.decode("latin-1"), Headers(wanted), self.scope["method"], version)
        self.connections.discard(self)
        opened = cast("Callable[[ServerState], Socket]", self.ws_protocol_class)(self.server_state)
        self.transport.set_protocol(opened)
        opened.connection_made(self.transport)
        opened.answer_handshake(request)
        # This and its parser hold each other, which would cost memory for every spectator ever.
        self.parser = None  # type: ignore[assignment]


def keep_accepting(loop: Any) -> None:
    """Windows' event loop closes a listener for good if one connection resets while being accepted (cpython 93821).

    asyncio has no public hook for it, so this wraps the private `_proactor`.
    """
    accept_once = loop._proactor.accept

    async def accept(listener: socket.socket) -> Any:
        while True:
            try:
                return await accept_once(listener)
            except OSError as error:
                if listener.fileno() == -1:
                    raise
                logger.debug("a connection was lost while being accepted", extra={"cause": str(error)})
                await asyncio.sleep(ACCEPT_RETRY_SECONDS)

    loop._proactor.accept = lambda listener: loop.create_task(accept(listener))
