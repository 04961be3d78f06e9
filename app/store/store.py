"""The database as the event loop sees it: one writer thread, and readers that never hold up a room."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from app.store.database import Database
from app.store.errors import NotConfirmed, cause_of
from app.store.writer import Write, commit

P = ParamSpec("P")
T = TypeVar("T")

MAX_BATCH = 256
MAX_WAITING_WRITES = 10_000

_Waiting = tuple[Write, asyncio.Future[None]]


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.failing = False
        """Whether the latest write was not confirmed."""
        self._commits_ms: deque[float] = deque([0], maxlen=8)
        self._waiting: SimpleQueue[_Waiting | None] = SimpleQueue()
        self._writer: threading.Thread | None = None
        self._room_readers = ThreadPoolExecutor(3, "room-reader")
        self._readers = ThreadPoolExecutor(2, "reader")

    @property
    def save_ms(self) -> float:
        """What the next commit is likely to take at most."""
        return min(max(self._commits_ms), 250)

    async def write(self, write: Write) -> None:
        """Returns once it is on disk. Raises `Conflict`, `NotConfirmed`, or what its own work refused with."""
        if self._waiting.qsize() >= MAX_WAITING_WRITES:
            raise NotConfirmed("the database is too far behind")
        loop = asyncio.get_running_loop()
        if self._writer is None:
            self._writer = threading.Thread(target=self._keep_writing, args=(loop,), name="writer", daemon=True)
            self._writer.start()
        saved: asyncio.Future[None] = loop.create_future()
        self._waiting.put((write, saved))
        await saved

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `query(connection, …)` off the event loop."""
        return await self._read(self._readers, lambda connection: query(connection, *args, **kwargs))

    async def read_for_room(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Likewise, for a small query that play is waiting on: it never queues behind a report."""
        return await self._read(self._room_readers, lambda connection: query(connection, *args, **kwargs))

    async def _read(self, readers: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(readers, self.read_now, query)

    def read_now(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.database.reading() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            raise NotConfirmed(cause_of(error)) from None

    def _keep_writing(self, loop: asyncio.AbstractEventLoop) -> None:
        while first := self._waiting.get():
            batch = [first]
            while len(batch) < MAX_BATCH and not self._waiting.empty():
                if (waiting := self._waiting.get()) is None:
                    self._waiting.put(None)
                    break
                batch.append(waiting)
            began = time.perf_counter()
            outcomes = commit(self.database, [write for write, _ in batch])
            loop.call_soon_threadsafe(self._settle, batch, outcomes, (time.perf_counter() - began) * 1000)

    def _settle(self, batch: list[_Waiting], outcomes: list[Exception | None], took_ms: float) -> None:
        self.failing = all(isinstance(outcome, NotConfirmed) for outcome in outcomes)
        if not self.failing:
            self._commits_ms.append(took_ms)
        for (_, saved), outcome in zip(batch, outcomes, strict=True):
            if saved.done():
                continue
            if outcome:
                saved.set_exception(outcome)
            else:
                saved.set_result(None)

    async def close(self) -> None:
        self._waiting.put(None)
        if self._writer:
            await asyncio.to_thread(self._writer.join)
        self._readers.shutdown(cancel_futures=True)
        self._room_readers.shutdown(cancel_futures=True)
        self.database.close()
