"""The database as the event loop sees it: one writer thread, readers that never hold up a room, and no endless wait."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from app.engine.database import messages
from app.engine.database.bulk_writes import BulkWrites
from app.engine.database.database import Database
from app.engine.database.errors import NotConfirmed, cause_of
from app.engine.database.writer import Work, Write, commit, trial_write
from app.engine.rules.refusal import Refused
from app.words.message import Message, english

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MAX_BATCH = 256
MAX_WAITING_WRITES = 10_000
MAX_WAITING_PUBLIC_READS = 32
WAIT_SECONDS = 4.5
"""A write, or a read that play waits on, that takes longer shows that the database has stalled."""
REPORT_SECONDS = 60.0
"""For a heavy read, unless the database is found to have stalled before then."""

_NO_ANSWER = messages.no_answer()

_Waiting = tuple[Write, asyncio.Future[None]]


class Store:
    def __init__(
        self, database: Database, *, on_fault_changed: Callable[[], None], on_stall_ended: Callable[[], None]
    ) -> None:
        self.database, self._on_fault_changed, self._on_stall_ended = database, on_fault_changed, on_stall_ended
        self.fault: Message | None = None
        """Why nothing can be saved, for the host."""
        self.bulk = BulkWrites(self.save)
        self._stalled = False
        """Everything is refused at once, until `check` gets a write through."""
        self._waits: set[asyncio.Timeout] = set()
        self._commits_ms: deque[float] = deque([0], maxlen=8)
        self._unsaved: dict[asyncio.Future[None], float] = {}
        """With the loop's time at which each is overdue, oldest first."""
        self._watch: asyncio.TimerHandle | None = None
        self._gathered: list[_Waiting] = []
        """The writes of this turn of the loop. They go to the writer together, so that it wakes and commits once."""
        self._waiting: SimpleQueue[list[_Waiting] | None] = SimpleQueue()
        self._writer: threading.Thread | None = None
        self._room_readers = ThreadPoolExecutor(3, "room-reader")
        self._admission_readers = ThreadPoolExecutor(2, "admission-reader")
        self._report_readers = ThreadPoolExecutor(2, "report-reader")
        self._public_reader = ThreadPoolExecutor(1, "public-reader")
        self._public_reads = 0

    @property
    def save_ms(self) -> float:
        """What the next commit is likely to take at most."""
        return min(max(self._commits_ms), 250)

    async def write(self, write: Write) -> None:
        """Returns once it is on disk. Raises `Conflict`, `NotConfirmed`, or what its own work refused with."""
        if self._stalled:
            raise NotConfirmed(_NO_ANSWER)
        await self._write(write)

    async def save(self, show_id: str, *work: Work) -> None:
        """A `write` that adds nothing to the log."""
        await self.write(Write(show_id, work=work))

    async def read_for_room(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query(connection, …)` off the event loop. For a small query that play is waiting on."""
        return await self._read(self._room_readers, lambda connection: query(connection, *args, **kwargs))

    async def read_to_admit(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a small query that lets somebody in: a key, a room code or a link."""
        return await self._read(self._admission_readers, lambda connection: query(connection, *args, **kwargs))

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For records, lists and exports, which may be slow."""
        return await self._read(self._report_readers, lambda connection: query(connection, *args, **kwargs))

    async def read_for_anyone(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For a heavy query that anybody can ask for. These take turns, and hold up only each other."""
        if self._public_reads >= MAX_WAITING_PUBLIC_READS:
            raise Refused("too_fast", messages.too_many_reads())
        self._public_reads += 1
        try:
            return await self._read(self._public_reader, lambda connection: query(connection, *args, **kwargs))
        finally:
            self._public_reads -= 1

    def read_now(self, query: Callable[[Connection], T]) -> T:
        try:
            with self.database.reading() as connection:
                return query(connection)
        except SQLAlchemyError as error:
            raise NotConfirmed(cause_of(error)) from None

    async def check(self) -> None:
        """Raises `NotConfirmed` unless commands can be saved. It finds faults, and their end, while nobody plays."""
        if self.fault is None:
            try:
                await self.read_for_room(self.database.check)
                return
            except NotConfirmed:
                if self._stalled:
                    raise
        await self._write(Write("", work=[trial_write]))

    async def _read(self, readers: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        if self._stalled:
            raise NotConfirmed(_NO_ANSWER)
        answer = asyncio.get_running_loop().run_in_executor(readers, self.read_now, query)
        heavy = readers in (self._report_readers, self._public_reader)
        # Other readers can be slow for being busy, and a crowd must not be able to stop play that way.
        return await self._within(
            REPORT_SECONDS if heavy else WAIT_SECONDS, answer, vital=readers is self._room_readers
        )

    async def _write(self, write: Write) -> None:
        if len(self._unsaved) >= MAX_WAITING_WRITES:
            raise NotConfirmed(messages.too_far_behind())
        loop = asyncio.get_running_loop()
        if self._writer is None:
            self._writer = threading.Thread(target=self._keep_writing, args=(loop,), name="writer", daemon=True)
            self._writer.start()
        saved: asyncio.Future[None] = loop.create_future()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        self._gathered.append((write, saved))
        self._unsaved[saved] = due = loop.time() + WAIT_SECONDS
        self._watch = self._watch or loop.call_at(due, self._look_for_stall)
        try:
            await saved
        finally:
            del self._unsaved[saved]

    def _hand_over(self) -> None:
        gathered, self._gathered = self._gathered, []
        for start in range(0, len(gathered), MAX_BATCH):
            self._waiting.put(gathered[start : start + MAX_BATCH])

    async def _within(self, seconds: float, answer: Awaitable[T], *, vital: bool) -> T:
        wait = asyncio.timeout(seconds)
        try:
            async with wait:
                self._waits.add(wait)
                return await answer
        except TimeoutError:
            if vital:
                self._stall()
            raise NotConfirmed(_NO_ANSWER) from None
        finally:
            self._waits.discard(wait)

    def _look_for_stall(self) -> None:
        loop, self._watch = asyncio.get_running_loop(), None
        if (due := next((due for saved, due in self._unsaved.items() if not saved.done()), None)) is None:
            return
        if due <= loop.time():
            self._stall()
        else:
            self._watch = loop.call_at(due, self._look_for_stall)

    def _stall(self) -> None:
        self._stalled = True
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(0)
        for saved in self._unsaved:
            if not saved.done():
                saved.set_exception(NotConfirmed(_NO_ANSWER))
        self.database.hang_up()
        self._report(messages.storage_stalled())

    def _report(self, fault: Message | None) -> None:
        fault = (self.database.file and self.database.file.fault) or fault
        if fault != self.fault:
            self.fault = fault
            if fault:
                logger.error("storage fault", extra={"cause": english(fault)})
            else:
                logger.warning("storage is back")
            self._on_fault_changed()

    def _keep_writing(self, loop: asyncio.AbstractEventLoop) -> None:
        while batch := self._waiting.get():
            while len(batch) < MAX_BATCH and not self._waiting.empty():
                if (waiting := self._waiting.get()) is None:
                    self._waiting.put(None)
                    break
                batch += waiting
            if batch := [(write, saved) for write, saved in batch if not saved.done()]:
                began = time.perf_counter()
                outcomes = commit(self.database, [write for write, _ in batch])
                with suppress(RuntimeError):  # The server stopped without waiting any longer.
                    loop.call_soon_threadsafe(self._settle, batch, outcomes, (time.perf_counter() - began) * 1000)
            if self.database.file:
                self.database.file.rescue()

    def _settle(self, batch: list[_Waiting], outcomes: list[Exception | None], took_ms: float) -> None:
        failures = [outcome for outcome in outcomes if isinstance(outcome, NotConfirmed)]
        if len(failures) < len(outcomes):
            self._commits_ms.append(took_ms)
            self._report(None)
            if self._stalled:
                self._stalled = False
                self._on_stall_ended()
        else:
            self._report(self.fault if self._stalled else messages.storage_failing(cause=failures[0].cause))
        for (_, saved), outcome in zip(batch, outcomes, strict=True):
            if saved.done():
                continue
            if outcome:
                saved.set_exception(outcome)
            else:
                saved.set_result(None)

    async def close(self) -> None:
        self._hand_over()
        self._waiting.put(None)
        if self._writer:
            await asyncio.to_thread(self._writer.join, WAIT_SECONDS)
        for readers in (self._room_readers, self._admission_readers, self._report_readers, self._public_reader):
            readers.shutdown(wait=False, cancel_futures=True)
        self.database.close()
