"""The shows in memory: making them, loading them on demand, and letting idle ones go."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from app.engine.clock import Clock
from app.engine.database import keys, log, shows
from app.engine.database.errors import Conflict, NotConfirmed
from app.engine.database.plugin import Change
from app.engine.database.store import Store
from app.engine.database.writer import Work, Write
from app.engine.room import messages, metrics
from app.engine.room.room import ObserversFor, Room, Services, new_id
from app.engine.room.seeds import ShowChance
from app.engine.room.stalls import GapDetector, StallDetector
from app.engine.room.wiring import Wiring
from app.engine.rules import controls
from app.engine.rules.currency import SAT, with_currency
from app.engine.rules.decide import opening
from app.engine.rules.events import Entry, Event, LookSet, Opened
from app.engine.rules.evolve import apply, blank
from app.engine.rules.format import AnyFormat
from app.engine.rules.house_rules import amended
from app.engine.rules.refusal import NotFound
from app.engine.rules.seats import SERVER, Actor
from app.engine.screens import close_codes
from app.engine.screens.peers import Peers
from app.words.message import english

logger = logging.getLogger(__name__)

IDLE_MS = 5 * 60_000
CASUAL_LIFE_MS = 2 * 60 * 60_000
OVERDUE_MS = 1_000
"""A deadline missed by this much shows that no node was running the show."""


class Made(NamedTuple):
    id: str
    code: str
    keys: dict[str, str]


class Copy(NamedTuple):
    """A show whose questions and files are already saved under `id`, and which opens with these events."""

    id: str
    events: Sequence[Event]
    rehearsal_of: str | None


class Rooms:
    def __init__(self, store: Store, clock: Clock, peers: Peers, wiring: Wiring, observers_for: ObserversFor) -> None:
        self.store, self.clock, self.wiring = store, clock, wiring
        # Nodes that share a database keep its time, and not their machines'.
        self.gaps = GapDetector(clock, self._after_gap, follows_machine=not store.database.shared)
        self.stalls = StallDetector(clock)
        self._services = Services(store, clock, peers, self.gaps, self.stalls, wiring, observers_for)
        self._open: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def _after_gap(self) -> None:
        """Pings are timed by this process's clock, so a stalled database spoils none of them, and a gap does."""
        for room in self:
            for screen in room.studio.fanout.studio:
                screen.measure_afresh()
        self.interrupt()

    def interrupt(self) -> None:
        for room in self:
            room.interrupt()

    def tell_hosts(self) -> None:
        for room in self:
            room.studio.update_hosts()

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._open.values()))

    def loaded(self, show_id: str) -> Room | None:
        return self._open.get(show_id)

    async def create(
        self,
        game: AnyFormat,
        title: str,
        rules: Mapping[str, Any],
        *,
        rehearsal: bool = False,
        casual: bool = False,
        currency: str = SAT,
        alongside: Callable[[Made], Work] | None = None,
        copy: Copy | None = None,
    ) -> Made:
        """`alongside` gives further work to be saved with the show."""
        store, now = self.store, self.clock.now()
        house_rules = amended(game.rules(), rules)
        code = await store.read_to_admit(shows.unused_code)
        show_id, rehearsal_of = (copy.id, copy.rehearsal_of) if copy else (new_id(), None)
        secret = secrets.token_hex(32)
        listing = shows.Listing(show_id, code, game.name, title, rehearsal, casual, secret, now, rehearsal_of)
        before = blank(game, listing.id)
        first = opening(game, Opened(title, code, rehearsal, casual), house_rules, ShowChance(listing.secret, before))
        if currency != SAT:
            first.append(LookSet(title, with_currency(before.look, currency)))
        entry = Entry(1, now, (*first, *(copy.events if copy else ())))
        made = {role: keys.new_key() for role in (keys.CASUAL_ROLES if casual else keys.SHOW_ROLES)}
        work: list[Work] = [partial(shows.add, listing)]
        work += [partial(keys.issue, listing.id, Actor(role), key) for role, key in made.items()]
        work += self.wiring.projection.writes(Change(game, before, apply(game, before, entry), entry))
        show = Made(listing.id, code, {str(role): key for role, key in made.items()})
        if alongside:
            work.append(alongside(show))
        try:
            await store.write(Write(listing.id, log.row_for(listing.id, entry, SERVER.name, None, None), work))
        except Conflict:
            raise NotConfirmed(messages.code_taken()) from None
        logger.info("show made", extra={"show": listing.id, "format": game.name, "casual": casual})
        return show

    async def get(self, show_id: str) -> Room:
        """The show's room, up to date with every write acknowledged by any node."""
        if (room := self._open.get(show_id)) is None:
            if show_id not in self._loading:
                self._loading[show_id] = asyncio.create_task(self._load(show_id))
            return await asyncio.shield(self._loading[show_id])
        room.used_at = room.clock.now()
        await room.refresh()
        # It may have been deleted meanwhile, and a screen let into it then would never be told.
        return room if self._open.get(show_id) is room else await self.get(show_id)

    async def _load(self, show_id: str) -> Room:
        store = self.store
        try:
            listing = await store.read_for_room(shows.find, show_id)
            if listing is None:
                raise NotFound(messages.no_such_show())
            game = self.wiring.games[listing.format]
            room = Room(game, await store.read_for_room(log.load, game, show_id), listing.secret, self._services)
            due = controls.deadline(game, room.show)
            overdue = due is not None and room.clock.now() - due > OVERDUE_MS
            set_back = any(happening["at"] - room.clock.now() > OVERDUE_MS for happening in room.show.recent)
            await room.open(after_outage=overdue or set_back or not store.database.shared)
            self._open[show_id] = room
            metrics.ROOMS.set(len(self._open))
            return room
        finally:
            del self._loading[show_id]

    async def tidy(self) -> None:
        """Lets idle shows leave memory, and erases casual games that nobody came back to."""
        store, now = self.store, self.clock.now()
        for room in self:
            if room.studio.fanout or room.studio.in_audience:
                room.used_at = now
            elif now - room.used_at > IDLE_MS and not room.busy:
                await self._unload(room)
        for show_id in await store.read(shows.idle_casual, now - CASUAL_LIFE_MS):
            await store.save(show_id, partial(shows.erase, self.wiring.tables, show_id))
            await self.forget(show_id)

    async def forget(self, show_id: str) -> None:
        """For a show that was deleted, here or by another node."""
        if room := self._open.get(show_id):
            for screen in room.studio.fanout:
                room.studio.expel(screen, close_codes.BAD_KEY, english(messages.show_deleted()))
            await self._unload(room)

    async def _unload(self, room: Room) -> None:
        self._open.pop(room.show.id, None)
        metrics.ROOMS.set(len(self._open))
        await room.close()

    async def close(self) -> None:
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*map(self._unload, self))
