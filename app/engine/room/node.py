"""One running server's live parts, and the housekeeping that it does between shows."""

import asyncio
import gc
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from app.engine import warmup
from app.engine.clock import Clock, SystemClock
from app.engine.database.database import Database
from app.engine.database.errors import NotConfirmed
from app.engine.database.store import Store
from app.engine.room.cluster import POLL_MS, SET_CLOCK_MS, Cluster
from app.engine.room.room import ObserversFor
from app.engine.room.rooms import Rooms
from app.engine.room.wiring import Wiring
from app.engine.screens.peers import NoPeers

logger = logging.getLogger(__name__)

TIDY_MS = 60_000
WATCH_SECONDS = 0.5
SCREENS_BACK_SECONDS = 0.2
"""After a start, the processor is left to the screens that were waiting for this long."""
WARM_UP_SLICE_SECONDS = 0.002
GC_THRESHOLDS = (30_000, 0, 1_000_000)
"""Every show waits for a collection. So each covers few objects, and a full one is left until no show is open."""


async def wait_until(clock: Clock, when: float) -> None:
    rung = asyncio.Event()
    timer = clock.call_at(when, rung.set)
    try:
        await rung.wait()
    finally:
        timer.cancel()


class Node:
    def __init__(
        self, database: Database, wiring: Wiring, observers_for: ObserversFor, clock: Clock | None = None
    ) -> None:
        self._wiring, self.clock = wiring, clock or SystemClock()
        self.store = Store(
            database, on_fault_changed=lambda: self.rooms.tell_hosts(), on_stall_ended=lambda: self.rooms.interrupt()
        )
        self._cluster = Cluster(self.store, self.clock) if database.shared else None
        self.rooms: Rooms = Rooms(self.store, self.clock, self._cluster or NoPeers(), wiring, observers_for)
        self._background_tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        self.run(self._warm_odds())
        self.run(self._watch_storage())
        self.run(self.every(TIDY_MS, self.rooms.tidy))
        self.run(self.every(TIDY_MS, self._collect_garbage))
        if self._cluster:
            await self._cluster.start(self.rooms)
            self.run(self.every(POLL_MS, self._cluster.poll))
            self.run(self.every(SET_CLOCK_MS, self._cluster.set_clock))
        self.rooms.gaps.start()

    def run(self, task: Coroutine[Any, Any, None]) -> None:
        """Keeps something going until the node stops."""
        self._background_tasks.append(asyncio.create_task(task))

    async def stop(self) -> None:
        self.rooms.gaps.stop()
        for task in self._background_tasks:
            task.cancel()
        await asyncio.gather(*self._background_tasks, return_exceptions=True)
        await self.rooms.close()
        if self._cluster:
            await self._cluster.stop()
        await self.store.close()

    async def _collect_garbage(self) -> None:
        """Each query that is built leaves a few cycles, and steady play takes many minutes to set off a collection."""
        gc.collect(1 if any(self.rooms) else 2)

    async def _watch_storage(self) -> None:
        """In real time, as it is a real disk or machine that may be gone."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(NotConfirmed):
                await self.store.check()

    async def _warm_odds(self) -> None:
        """Lets screens come back first. It rests half the time, or it would starve the threads that load shows."""
        await asyncio.sleep(SCREENS_BACK_SECONDS)
        rested_at = time.perf_counter()
        for _ in warmup.steps(self._wiring.games.values()):
            if (worked := time.perf_counter() - rested_at) > WARM_UP_SLICE_SECONDS:
                await asyncio.sleep(worked)
                rested_at = time.perf_counter()

    async def every(self, interval_ms: float, task: Callable[[], Awaitable[None]]) -> None:
        while True:
            await wait_until(self.clock, self.clock.now() + interval_ms)
            try:
                await task()
            except NotConfirmed:
                pass  # The database is away. Commands say so, and the next round tries again.
            except Exception:
                logger.exception("housekeeping failed")
