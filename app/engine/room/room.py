"""One show, taking one command at a time: decide, commit, and only then show."""

import asyncio
import logging
import random
import secrets
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from app.engine.clock import Alarm, Clock
from app.engine.database import log
from app.engine.database.errors import Conflict, NotConfirmed
from app.engine.database.plugin import Change
from app.engine.database.store import Store
from app.engine.database.writer import Work, Write
from app.engine.room import messages, metrics
from app.engine.room.allowance import LogAllowance
from app.engine.room.inbox import Inbox
from app.engine.room.inputs import InputSources, RaceWatch, is_timed
from app.engine.room.observers import Observer, Observers
from app.engine.room.request import Ack, Acks, Request, body_hash
from app.engine.room.shared_read import SharedRead
from app.engine.room.stalls import BEAT_MS, GapDetector, StallDetector
from app.engine.room.wiring import Wiring
from app.engine.rules import commands
from app.engine.rules.decide import decide
from app.engine.rules.events import Entry, Event
from app.engine.rules.evolve import advance, apply
from app.engine.rules.format import AnyFormat
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import SERVER, Actor
from app.engine.rules.state import AnyShow
from app.engine.screens import close_codes
from app.engine.screens.current_views import CurrentViews
from app.engine.screens.peers import Peers, WriteFailed, Wrote
from app.engine.screens.screen import Outlet
from app.engine.screens.studio import Studio

logger = logging.getLogger(__name__)

MAX_TRIES = 50
"""At deciding again after another node wrote first."""
RETRY_MS = 500
MAX_QUEUED_MS = 4_500
"""A command that has waited longer is refused, so that with one wait on the database it is answered within 10 s."""
SLOW_WRITE_MS = 1_000
"""After a write this slow, the clocks that it started have run for too long unseen."""


@dataclass(frozen=True)
class Services:
    store: Store
    clock: Clock
    peers: Peers
    gaps: GapDetector
    stalls: StallDetector
    wiring: Wiring
    observers_for: "ObserversFor"


def new_id() -> str:
    """Starts with a letter, so that no spreadsheet takes it for a number."""
    return random.choice("abcdf") + secrets.token_hex(6)[1:]


class Room:
    def __init__(self, game: AnyFormat, show: AnyShow, secret: str, services: Services) -> None:
        self.game, self.show, self.clock = game, show, services.clock
        self.store, self._peers = services.store, services.peers
        self.gaps, self._stalls = services.gaps, services.stalls
        self._inbox = Inbox()
        self.give_way = self._inbox.give_way
        self.observers = observers = Observers(show.id)
        views = CurrentViews(game, show, self.store, observers.add_to_views)
        self.studio = Studio(views, self.clock, self._peers, self.give_way, observers.screens_changed)
        self.keys: dict[str, Actor] = {}
        """Who holds the keys seen so far, by digest. Replaced whenever a key is cancelled."""
        self._projection = services.wiring.projection
        self.used_at = self.clock.now()
        self.opened = self.closed = False
        """What it does before it has opened is recovery from a restart."""
        self._interruptions = 0
        self._allowance = LogAllowance()
        self._acks = Acks(game)
        self._race = RaceWatch(game, self.studio, self.clock)
        self._sources = InputSources(
            self.clock, self.store, self.studio, self._race, observers, services.wiring.features, secret, new_id
        )
        self._alarm = Alarm(self.clock, self._tick)
        self._last_seqs = SharedRead(partial(self.store.read_for_room, log.last_seqs, [show.id]))
        self._in_doubt = False
        """A write failed, and may have landed all the same."""
        self._unconfirmed_at: float | None = None
        """The time on that write's entry, by which it is known if it lands late."""
        self._disturbed = False
        """A fault may have cost a contestant a press or some time."""
        for observer in services.observers_for(self):
            observers.add(observer)
        for node, present in self._peers.rosters(show.id):
            self.studio.receive(node, present)

    @property
    def busy(self) -> bool:
        return self._inbox.worker is not None

    @property
    def may_be_behind(self) -> bool:
        return self._in_doubt or self.store.database.shared

    def submit(self, request: Request) -> None:
        """Every command from outside comes in here, whoever sent it and however it came."""
        if not self.observers.take(request):
            self.enqueue(request)

    def enqueue(self, request: Request) -> None:
        self.gaps.check()
        request.stalled_ms = self._stalls.stalled_ms()
        if self.closed:
            request.reply(NotConfirmed(messages.closing()))
        elif self._inbox.put(request, self.show):
            self._inbox.worker = self._inbox.worker or asyncio.create_task(self._work())
        else:
            request.reply(Refused("too_fast", messages.inbox_full()))

    async def do(self, actor: Actor, command: commands.Command | None, work: Sequence[Work] = ()) -> Ack:
        """Submits a command and waits for it. Raises `Refused`."""
        answered: asyncio.Future[Ack | Refused] = asyncio.get_running_loop().create_future()

        def reply(outcome: Ack | Refused) -> None:
            if not answered.done():
                answered.set_result(outcome)

        self.submit(Request(actor, command, self.clock.now(), reply, work=work))
        outcome = await answered
        if isinstance(outcome, Refused):
            raise outcome
        return outcome

    async def note(self, event: Event, work: Sequence[Work] = ()) -> Ack:
        """Saves a change made beside the rules, such as to the bank, in step with play."""
        return await self.do(SERVER, commands.Note(event=event), work)

    def submit_internal(self, command: commands.Command | None = None) -> None:
        """Queues something of the server's own, whose outcome nobody awaits."""
        self.enqueue(Request(SERVER, command, self.clock.now(), lambda outcome: None))

    def _tick(self) -> None:
        tick = partial(self.submit_internal, commands.Tick())
        if self._stalls.stalled_ms():  # A press may be lying unread, and must be heard first.
            self.clock.call_at(self.clock.now() + BEAT_MS, tick)
        else:
            tick()

    async def open(self, *, after_outage: bool) -> None:
        self._disturbed = after_outage
        with suppress(NotConfirmed):  # Screens can still watch, and the room keeps trying.
            await self.do(SERVER, None)
        self.opened = True

    def interrupt(self) -> None:
        """Does what a restart would, after a time in which players could not be heard."""
        self._disturbed = True
        self._interruptions += 1
        self.submit_internal()
        self.observers.tell(lambda observer: observer.interrupted())

    async def refresh(self) -> bool:
        """Waits until the room has all that the log had just now. False if another node has deleted the show.

        The look itself does not hold up play.
        """
        if not self.may_be_behind:
            return True
        latest = (await self._last_seqs.fresh()).get(self.show.id, 0)
        if latest > self.show.seq:
            await self.do(SERVER, None)
        return latest > 0

    def catch_up_to(self, seq: int) -> None:
        if seq > self.show.seq and not self._inbox.will_catch_up:
            self.submit_internal()

    async def drained(self) -> None:
        """Waits until no command is queued."""
        if self._inbox.worker:
            await asyncio.wait([self._inbox.worker])

    async def close(self) -> None:
        self.closed = True
        await self.drained()
        self._alarm.stop()
        self._stalls.follow(self.show.id, racing=False)
        self.observers.close()
        self._acks.give_up(self.show)
        for screen in self.studio.fanout:
            self.studio.expel(screen, *close_codes.RESTARTING)
        self.studio.stop()

    async def _work(self) -> None:
        while request := self._inbox.take():
            try:
                await self._handle(request)
            except Refused as refusal:
                self._refuse(request, refusal)
            except Exception:
                logger.exception("command failed", extra={"show": self.show.id})
                self._refuse(request, NotConfirmed(messages.own_fault()))
            if request.outlet:
                request.outlet.release()
        self._inbox.worker = None

    def _refuse(self, request: Request, refusal: Refused) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        if isinstance(refusal, NotConfirmed):
            self._in_doubt = True
            if request.command is not None:
                self._disturbed |= is_timed(self.show, request)
                logger.warning("not confirmed", extra={"show": self.show.id, "cause": refusal.detail})
                self.studio.announce(WriteFailed(refusal.cause))
            self._alarm.set(self.clock.now() + RETRY_MS)
        request.reply(refusal)

    async def _handle(self, request: Request) -> None:
        self.gaps.check()
        if request.command and self.clock.now() - request.arrived_at > MAX_QUEUED_MS:
            raise NotConfirmed(messages.waited_too_long())
        if self._in_doubt:
            if await self._catch_up():  # It landed after all, and its clocks have been running unseen.
                self._disturbed = True
        elif request.command is None and self.may_be_behind:
            await self._catch_up()
        await self._recover()
        if await self.observers.prepare(self.show, ()):
            self.studio.show(self.show)
        if request.command is None:
            request.reply(Ack(self.show.seq))
        else:
            await self._carry_out(request)
        self._alarm.set(self._race.deadline(self.show))

    async def _recover(self) -> None:
        while self._disturbed:
            interruptions = self._interruptions
            await self._carry_out(Request(SERVER, commands.Recover(), self.clock.now(), lambda outcome: None))
            self._disturbed = self._interruptions != interruptions

    async def _carry_out(self, request: Request) -> None:
        for _ in range(MAX_TRIES):
            try:
                return await self._try(request)
            except NotConfirmed:
                raise
            except (Refused, Conflict) as obstacle:
                # An id is looked up only now. An accepted command that reuses one runs into the log's unique key.
                earlier = await self._earlier(request)
                moved = self.store.database.shared and await self._catch_up()
                if earlier is not None:
                    return self._acks.answer(self.show, request, earlier)
                if not moved:
                    if isinstance(obstacle, Refused):
                        raise
                    if not await self._catch_up():
                        break
        raise NotConfirmed(messages.kept_losing())

    async def _earlier(self, request: Request) -> Sequence[Event] | None:
        """What this command caused when it was accepted before, if it was."""
        command = request.command
        if command is None or command.id is None:
            return None
        found = await self.store.read_for_room(
            log.accepted, self.game, self.show.id, request.actor.name, str(command.id)
        )
        if found and found.command_hash != body_hash(command):
            raise Refused("id_reused", messages.id_reused())
        return found.entry.events if found else None

    async def _try(self, request: Request) -> None:
        command, before = request.command, self.show
        assert command
        inputs = await self._sources.inputs_for(before, request, command)
        happened = tuple(decide(self.game, before, command, inputs))
        if isinstance(command, commands.Transient):
            self.studio.show_transient(command, inputs.seat)
        elif happened or command.id is not None:
            entry, after = advance(self.game, before, Entry(before.seq + 1, inputs.now, happened))
            if self._allowance.admits(request.actor, before, after, pending=self._acks.is_pending(after, happened)):
                await self._save(request, command, entry, after)
        self._acks.answer(self.show, request, happened)

    async def _save(self, request: Request, command: commands.Command, entry: Entry, after: AnyShow) -> None:
        before = self.show
        named = (None, None) if command.id is None else (str(command.id), body_hash(command))
        row = log.row_for(before.id, entry, request.actor.name, *named)
        began, self._unconfirmed_at = self.clock.now(), entry.at
        change = Change(self.game, before, after, entry)
        work = [*request.work, *self._projection.writes(change), *self.observers.writes(change)]
        await self.store.write(Write(before.id, row, work))
        self._unconfirmed_at = None
        self._peers.publish(before.id, Wrote(entry.seq))
        await self._advance(after, entry.events, request.outlet)
        self.observers.saved(change, here=True)
        # A press is judged as of its arrival, so a slow one that only waits for the call has cost nobody anything.
        if self.clock.now() - began > SLOW_WRITE_MS and not self._acks.is_pending(after, entry.events):
            self._disturbed = True
            self.submit_internal()
        metrics.COMMAND_SECONDS.observe((self.clock.now() - request.arrived_at) / 1000)

    async def _catch_up(self) -> bool:
        """Takes in what the log has that this room does not. Returns whether there was any."""
        show = self.show
        entries = await self.store.read_for_room(log.entries_after, self.game, show.id, show.seq)
        self._in_doubt = False
        changes: list[Change] = []
        for entry in entries:
            changes.append(Change(self.game, show, apply(self.game, show, entry), entry))
            show = changes[-1].after
        if any(entry.at == self._unconfirmed_at for entry in entries):
            self._disturbed = True
            self.submit_internal()
        if entries:
            await self._advance(show, [event for entry in entries for event in entry.events])
            self._alarm.set(self._race.deadline(show))
        for change in changes:
            self.observers.saved(change, here=change.entry.at == self._unconfirmed_at)
        return bool(entries)

    async def _advance(self, show: AnyShow, happened: Sequence[Event], sender: Outlet | None = None) -> None:
        for event in happened:
            if self.studio.follow_keys(event):
                self.keys = {}
        await self.observers.prepare(show, happened)
        self.show = show
        self._stalls.follow(show.id, racing=self.game.clocks.racing(show))
        if sender:  # Nothing is awaited from here until `_work` releases it.
            sender.gather()
        self.studio.show(show)
        self._race.shown(show)
        self._acks.answer_held(show)


ObserversFor = Callable[[Room], Iterable[Observer]]
"""Is given each room as it opens."""
