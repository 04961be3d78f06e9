"""Votes on their way to disk, many to a commit. Each is answered once it is saved."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from app.audience.rules import messages as rules
from app.audience.rules.commands import Vote
from app.audience.rules.state import Poll
from app.audience.store import polls
from app.audience.timeline import Timeline
from app.engine.database.errors import NotConfirmed
from app.engine.room import messages as live
from app.engine.room.room import Room
from app.engine.rules.refusal import Malformed, Refused
from app.media.rush import PictureRush

logger = logging.getLogger(__name__)

MAX_WAITING_VOTES = 20_000
VOTES_PER_COMMIT = 250
"""A press that comes during a commit waits for it, so each is kept short."""
GATHER_MS = 20
"""The rest after a commit, in which votes gather and the disk is the studio's. A full batch does not wait for it."""

FULL_POINTS, SLOW_POINTS, SLOW_MS = 1_000, 500, 20_000
"""A right answer falls from the first to the second over this long. After the buzz it is worth half."""

_REFUSALS = {"already_voted": rules.already_voted, "poll_closed": rules.poll_closed}


class Cast(Struct, frozen=True):
    member: str
    vote: Vote
    at: float
    reply: Callable[[Refused | None], object]


def worth(poll: Poll, at: float, paused_at: float | None) -> int:
    slowness = min(poll.taken_ms(at, paused_at) / SLOW_MS, 1)
    return round(FULL_POINTS - (FULL_POINTS - SLOW_POINTS) * slowness)


def _ballot(cast: Cast, poll: Poll, paused_at: float | None) -> polls.Ballot:
    id = cast.vote.id
    return polls.Ballot(
        cast.member, cast.vote.choice, cast.at, worth(poll, cast.at, paused_at), None if id is None else str(id)
    )


def _fault(poll: Poll, shown_from: float, cast: Cast) -> Refused | None:
    if cast.at < shown_from:
        return Refused("poll_not_open", rules.poll_not_open())
    last = len(poll.choices) - 1
    return Malformed(rules.bad_choice(last=last)) if cast.vote.choice > last else None


class BallotBox:
    def __init__(self, room: Room, timeline: Timeline) -> None:
        self._room, self._timeline = room, timeline
        self._waiting: deque[Cast] = deque()
        self._saving: asyncio.Task[None] | None = None

    def put(self, cast: Cast) -> None:
        if len(self._waiting) >= MAX_WAITING_VOTES:
            cast.reply(Refused("too_fast", rules.too_many_votes()))
        else:
            self._waiting.append(cast)
            self._saving = self._saving or asyncio.create_task(self._keep_saving())

    async def emptied(self) -> None:
        """Waits for the votes that are in it now, by queueing behind them one for no poll."""
        if self._saving:
            done = asyncio.Event()
            self._waiting.append(Cast("", Vote(poll=0, choice=0), 0, lambda outcome: done.set()))
            await done.wait()

    async def _keep_saving(self) -> None:
        while self._waiting:
            poll, batch = self._waiting[0].vote.poll, list[Cast]()
            while self._waiting and len(batch) < VOTES_PER_COMMIT and self._waiting[0].vote.poll == poll:
                batch.append(self._waiting.popleft())
            await self._answer(batch, await self._try(poll, batch))
            if len(self._waiting) < VOTES_PER_COMMIT:
                await asyncio.sleep(GATHER_MS / 1000)
        self._saving = None

    async def _try(self, poll: int, batch: list[Cast]) -> list[Refused | None]:
        try:
            return await self._save(poll, batch)
        except Refused as refusal:
            return [refusal] * len(batch)
        except Exception:
            logger.exception("votes failed", extra={"show": self._room.show.id})
            return [NotConfirmed(live.own_fault())] * len(batch)

    async def _answer(self, batch: list[Cast], outcomes: list[Refused | None]) -> None:
        for index, (cast, outcome) in enumerate(zip(batch, outcomes, strict=True), 1):
            cast.reply(outcome)
            if index % 16 == 0:
                await self._room.give_way()

    def _with_picture_wait(self, poll: Poll) -> Poll:
        """Speed is counted from when the room had the picture, if that took longer than was allowed."""
        if not poll.loading_ms or (rush := self._room.observers.find(PictureRush)) is None:
            return poll
        overrun_ms = rush.overrun_ms(poll.opens_at + poll.delay_ms + poll.loading_ms)
        return replace(poll, loading_ms=poll.loading_ms + overrun_ms)

    async def _save(self, id: int, batch: list[Cast]) -> list[Refused | None]:
        room = self._room
        await room.refresh()  # Another node may have closed the poll before these arrived.
        show = room.show
        poll = self._timeline.poll(id) if 0 < id <= show.seq else None
        if poll is None and 0 < id <= show.seq:  # A resend may be for a poll that is long over.
            found = await room.store.read_to_admit(polls.find, show.id, id)
            poll = found[0] if found else None
        if poll is None:
            raise Refused("poll_closed", rules.poll_closed())
        timed = self._with_picture_wait(poll)
        shown_from = self._timeline.shown_from(room.game, poll)
        faults = [_fault(poll, shown_from, each) for each in batch]
        ballots = [
            _ballot(each, timed, show.paused_at) for each, fault in zip(batch, faults, strict=True) if fault is None
        ]
        outcomes: list[polls.Outcome] = []

        def cast(connection: Connection) -> None:
            outcomes[:] = polls.cast(connection, show.id, show.episode, poll, ballots)

        if ballots:
            await room.store.save(show.id, cast)
        saved = (None if outcome == "counted" else Refused(outcome, _REFUSALS[outcome]()) for outcome in outcomes)
        return [fault or next(saved) for fault in faults]
