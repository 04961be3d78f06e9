"""A socket's sending side: the latest state, and a short queue of everything else."""

import asyncio
from contextlib import suppress

from starlette.types import Send

MAX_UNSENT_FRAMES = 2_048
RECONNECT = 1012


class Mailbox:
    __slots__ = ("_closing", "_frames", "_send", "_sender", "_state")

    def __init__(self, send: Send) -> None:
        self._send = send
        self._state: str | None = None
        self._frames: list[str] = []
        self._closing: tuple[int, str] | None = None
        self._sender: asyncio.Task[None] | None = None

    @property
    def closing(self) -> bool:
        return self._closing is not None

    def offer(self, state: str) -> None:
        if not self._closing:
            self._state = state
            self._wake()

    def send(self, frame: str) -> None:
        if len(self._frames) >= MAX_UNSENT_FRAMES:
            self._frames.clear()
            self.close(RECONNECT, "This screen stopped reading. Reconnect.")
        elif not self._closing:
            self._frames.append(frame)
            self._wake()

    def close(self, code: int, reason: str) -> None:
        if not self._closing:
            self._closing = (code, reason.encode()[:120].decode(errors="ignore"))
            self._wake()

    async def flush(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender], timeout=5)

    def abandon(self) -> None:
        self._closing = self._closing or (1000, "")
        if self._sender:
            self._sender.cancel()

    def _wake(self) -> None:
        self._sender = self._sender or asyncio.create_task(self._deliver())

    async def _deliver(self) -> None:
        # The server raises one of these once the other end has gone, and the reading side then clears up.
        with suppress(OSError, RuntimeError):
            while self._state or self._frames:
                # A state goes first, so whoever gets an ack already has the state that it stands for.
                text, self._state = self._state or self._frames.pop(0), None
                await self._send({"type": "websocket.send", "text": text})
            if self._closing:
                await self._send({"type": "websocket.close", "code": self._closing[0], "reason": self._closing[1]})
        self._sender = None
