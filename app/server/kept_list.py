"""For a list of which any page needs the whole worked out. Whoever pages through it has that done once."""

from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from app.engine.clock import Alarm, Clock
from app.engine.room.observers import Observer

T = TypeVar("T")

KEPT_MS = 5_000


class KeptList(Observer, Generic[T]):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._kept: tuple[object, T] | None = None
        self._expiry = Alarm(clock, self.forget)

    async def get(self, wanted: object, read: Callable[[], Awaitable[T]]) -> T:
        """What `read` gave for the same `wanted` a moment ago, or else gives now."""
        if (kept := self._kept) is None or kept[0] != wanted:
            kept = self._kept = (wanted, await read())
            self._expiry.set(self._clock.now() + KEPT_MS)
        return kept[1]

    def forget(self) -> None:
        self._kept = None

    def closed(self) -> None:
        self._expiry.stop()
