"""A websocket's bytes in and out, as the protocol class that uvicorn hands upgraded connections to.

Going round ASGI saves a task, a queue and two wake-ups a frame, and lets one state be framed once for a whole crowd.
"""

import asyncio
import re
import socket
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any, cast

from websockets.frames import DATA_OPCODES, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from app.engine.screens import close_codes
from app.server import tunnel
from app.server.context import Context
from app.server.limits import MAX_FRAME_BYTES, MAX_UNSENT_FRAMES, STALLED_SECONDS
from app.server.socket_session import SocketSession

GOODBYE_SECONDS = 1
PARSE_BYTES = 8_192
"""A flood is parsed this much at a time, so that little of it is before the socket is closed."""

_PATH = re.compile(r".*/api/v1/shows/([^/?]+)/ws(\?.*)?")


@lru_cache(maxsize=8_192)
def _header(size: int) -> bytes:
    """Of a server's text frame. It depends on the size alone."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[: -size or None]


class Socket(asyncio.Protocol):
    _last_framed = (b"", b"")

    def __init__(self, context: Context, server_state: Any) -> None:
        self._context = context
        self._connections = server_state.connections
        self._wire = ServerProtocol(state=State.OPEN, max_size=MAX_FRAME_BYTES)
        self._session: SocketSession | None = None
        self._fragments: list[Frame] = []
        self.stalled = self._closing = False
        self._unsent_state: bytes | None = None
        self._unsent: list[bytes] = []
        self._gathered: list[bytes] | None = None
        self._give_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._through_tunnel = self._context.tunnel.carries(transport.get_extra_info("sockname"))
        self._context.tunnel.sockets += self._through_tunnel
        with suppress(AttributeError, OSError):  # Where the system has it, our pings then find a vanished phone.
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.discard(self)
        self._context.tunnel.sockets -= self._through_tunnel
        self._abort_in(None)
        self._end()
        self._wire.parser.close()  # It and its protocol hold each other, and a full collection is rare here.

    def data_received(self, data: bytes) -> None:
        now = self._context.node.clock.now()
        for at in range(0, len(data), PARSE_BYTES):
            if self._closing:
                return
            self._wire.receive_data(data[at : at + PARSE_BYTES])
            for event in self._wire.events_received():
                if isinstance(event, Frame) and not self._closing:
                    self._take(event, now)
            self._flush()
            if self._wire.close_expected():
                self._hang_up()

    def answer_handshake(self, request: Request) -> None:
        path = _PATH.fullmatch(request.path)
        response = self._wire.accept(request) if path else self._wire.reject(404, "There is no socket here.\n")
        self._transport.write(response.serialize())
        if path and response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            address = self._address(request.headers.get_all("X-Forwarded-For"))
            self._session = SocketSession(self._context, path[1], address, self)
        else:
            self._hang_up()

    def _address(self, forwarded_for: list[str]) -> str:
        if self._through_tunnel:
            return tunnel.stranger(forwarded_for)
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        return self._context.proxies.client_behind(peer, forwarded_for)

    def _take(self, frame: Frame, now: float) -> None:
        assert self._session
        if frame.opcode not in DATA_OPCODES or not frame.fin:
            self._session.count_frame(now)
            if frame.opcode in DATA_OPCODES and (frame.data or not self._fragments):
                self._fragments.append(frame)
        elif self._fragments:
            parts, self._fragments = [*self._fragments, frame], []
            self._session.receive(b"".join(part.data for part in parts), parts[0].opcode is Opcode.TEXT, now)
        else:
            self._session.receive(bytes(frame.data), frame.opcode is Opcode.TEXT, now)

    def _flush(self) -> None:
        """Sends what the websocket protocol itself has to say: a pong or a close."""
        for data in self._wire.data_to_send():
            if data and not self._transport.is_closing():
                self._transport.write(data)

    def _write(self, text: bytes) -> None:
        last, framed = Socket._last_framed
        if text is not last:
            framed = _header(len(text)) + text
            Socket._last_framed = (text, framed)
        self._put(framed)

    def _put(self, framed: bytes) -> None:
        if self._gathered is not None:
            self._gathered.append(framed)
        elif not (self._closing or self._transport.is_closing()):
            self._transport.write(framed)

    def gather(self) -> None:
        self._gathered = self._gathered or []

    def release(self) -> None:
        gathered, self._gathered = self._gathered, None
        if gathered:
            self._put(b"".join(gathered))

    def offer(self, state: bytes) -> None:
        if self.stalled:
            self._unsent_state = state
        else:
            self._write(state)

    def send(self, frame: bytes) -> None:
        if not self.stalled:
            self._write(frame)
        elif len(self._unsent) < MAX_UNSENT_FRAMES:
            self._unsent.append(frame)
        else:
            self._transport.abort()

    def send_together(self, *frames: bytes) -> None:
        if self.stalled:
            for frame in frames:
                self.send(frame)
        else:
            self._put(b"".join([_header(len(frame)) + frame for frame in frames]))

    def pause_writing(self) -> None:
        self.stalled = True
        if not self._closing:
            self._abort_in(STALLED_SECONDS)

    def resume_writing(self) -> None:
        self.stalled = False
        if not self._closing:
            self._abort_in(None)
        state, frames = self._unsent_state, self._unsent
        self._unsent_state, self._unsent = None, []
        if state:  # First, so that whoever gets an ack already has the state that it stands for.
            self.offer(state)
        for frame in frames:
            self.send(frame)

    def close(self, code: int, reason: str) -> None:
        self.release()
        if self._wire.state is State.OPEN and not self._closing:
            self._wire.send_close(code, reason.encode()[:120].decode(errors="ignore"))
            self._flush()
        self._hang_up()

    def _hang_up(self) -> None:
        """Half-closes first: a full close with frames still arriving would reset the link, and lose the close code."""
        if not self._closing:
            self._end()
            if self._transport.can_write_eof() and not self._transport.is_closing():
                with suppress(OSError):
                    self._transport.write_eof()
            self._abort_in(GOODBYE_SECONDS)

    def _end(self) -> None:
        self._closing = True
        session, self._session = self._session, None
        if session:
            session.end()

    def _abort_in(self, seconds: float | None) -> None:
        if self._give_up:
            self._give_up.cancel()
        self._give_up = (
            None if seconds is None else asyncio.get_running_loop().call_later(seconds, self._transport.abort)
        )

    def shutdown(self) -> None:
        """Called by uvicorn."""
        self.close(*close_codes.RESTARTING)

    def retire(self, within: float) -> None:
        """Called by uvicorn when it stops taking connections ahead of a shutdown. A show carries on until then."""
