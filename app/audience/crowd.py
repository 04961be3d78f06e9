"""One show's audience on this node. It follows the room, and never makes it wait."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from app.audience import timeline
from app.audience.ballot_box import BallotBox
from app.audience.phones import Phone, Phones
from app.audience.rereader import Pacer, SummaryFeed
from app.audience.rules.events import (
    AudienceSet,
    MemberHidden,
    NameAllowed,
    PollEnded,
    TeamChosen,
    TeamsSet,
)
from app.audience.rules.parts import members_are_playing, play_along_of
from app.audience.rules.state import audience_of
from app.audience.store import members, own_parts, scores
from app.audience.store.teams import TeamSizes
from app.audience.view_types import ListedMember
from app.audience.views import Edition, Member
from app.engine.clock import Alarm
from app.engine.database.errors import NotConfirmed
from app.engine.database.plugin import Change
from app.engine.room import messages as live
from app.engine.room.observers import Observer
from app.engine.room.room import RETRY_MS, Room
from app.engine.rules import events as e
from app.engine.rules.commands import Command, Undo
from app.engine.rules.inputs import Inputs
from app.engine.rules.state import AnyShow, Screens
from app.engine.screens import close_codes
from app.money.rules.events import Voided
from app.people.rules.events import Merged, Unmerged
from app.server.kept_list import KeptList

logger = logging.getLogger(__name__)


def _gist(show: AnyShow) -> AnyShow:
    """Without what no frame tells of."""
    return replace(show, seq=0, screens=Screens(), recent=())


class Crowd(Observer):
    """It sleeps until somebody asks for it, so a show with no audience pays nothing. Scoring is caught up on waking."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.timeline = timeline.Timeline(room.show)
        self._next_release = Alarm(room.clock, self._release)
        self.ballot_box = BallotBox(room, self.timeline)
        self.phones = Phones(room)
        self.listing: KeptList[list[ListedMember]] = KeptList(room.clock)
        self.summaries, self._pacer = SummaryFeed(room), Pacer(room)
        self.count = 0
        """Of members. Those who join through another node are counted at the next result."""
        self.away = 0
        """How many of them have not been seen today, in a game that takes only so many."""
        self.team_sizes = TeamSizes(room.show.id)
        self.just_joined: dict[str, Member] = {}
        """Those whose rows are known without a read, until they first use their key or the show moves on."""
        self._standings = scores.Standings()
        self._edition: Edition | None = None
        self._sent_from: object = None
        self._awake = self._loaded = self._behind = self._rescore = False
        self._changed: set[str] = set()
        """Members whose rows must be read again."""
        self._catching_up: asyncio.Task[None] | None = None
        self._alarm = Alarm(room.clock, self._catch_up_soon)
        self._publish()

    @property
    def edition(self) -> Edition:
        if self._edition is None:
            room = self.room
            self._edition = Edition(room.game, self.timeline.shown, room.show, self._standings, self.count)
        return self._edition

    def connect(self, phone: Phone) -> None:
        if not self.phones.members:
            self._send_edition()
        self.phones.add(phone)
        self._pacer.touch()

    def touch(self, *, leaders: bool = False) -> None:
        """Says that the audience's tables may have changed."""
        self.summaries.leaders_moved |= leaders
        self.summaries.touch()
        self._pacer.touch()

    async def ready(self) -> None:
        """Waits until every result that is out has been scored. Raises `NotConfirmed`."""
        if not self._awake or (self._alarm.due is not None and self._alarm.due <= self.room.clock.now()):
            self._awake = True
            self._catch_up_soon()
        if self._catching_up:
            await asyncio.wait([self._catching_up])
        if self.room.closed or not self._loaded:
            raise NotConfirmed(live.closing() if self.room.closed else live.waited_too_long())

    async def supply(self, show: AnyShow, command: Command, inputs: Inputs) -> None:
        if isinstance(command, Undo) and show.match and audience_of(show).scored_topic > show.match.first_seq:
            inputs.has_audience = await self.room.store.read_for_room(members.count, show.id) > 0

    def saved(self, change: Change, *, here: bool) -> None:
        self.just_joined = {}
        self.team_sizes.forget()
        for event in change.entry.events:
            if isinstance(event, e.ShowEvent):
                self._follow(event)
        self.timeline.add(change.entry.at, change.after)
        self._release()
        self.touch()

    def closed(self) -> None:
        self._awake = False
        self._alarm.stop()
        self._next_release.stop()
        self.summaries.stop()
        self._pacer.stop()
        self.phones.stop()
        self.listing.closed()

    def _follow(self, event: e.ShowEvent) -> None:
        match event:
            case PollEnded(void=False):
                self._catch_up_soon()
            case e.Joined() | e.Seated() | e.Adjusted() | Voided() if event.person.joined:
                self._reread(event.person.id)
                if not isinstance(event, Voided):
                    self.room.keys = {}  # A member's key may have become a contestant's.
            case e.Seated() if event.person.captain:
                self.room.keys = {}
            case TeamsSet():
                self._reread(*self.phones.members)
                self._rescore_soon()
            case TeamChosen():
                self._reread(event.member)
            case e.Finalised():
                self._reread(*(person.id for person in (event.people.a, event.people.b) if person))
            case e.Dismissed():
                self._hang_up(close_codes.BAD_KEY, event.contestant)
                self._rescore_soon()
            case e.KeyReplaced():
                self._hang_up(close_codes.BAD_KEY, event.holder)
            case Merged():
                self._hang_up(close_codes.RECONNECT, event.contestant, event.person.id)
                self._rescore_soon()
            case Unmerged():
                self._hang_up(close_codes.RECONNECT, event.kept.id)
                self._rescore_soon()
            case e.RulesSet():
                self._catch_up_soon()
            case e.Started() if members_are_playing(self.room.game, self.room.show):
                self._catch_up_soon()
            case MemberHidden() | NameAllowed():
                self._reread(event.member)
                self._rescore_soon()
            case AudienceSet():
                self.touch(leaders=True)

    def _rescore_soon(self) -> None:
        self._rescore = True
        self._catch_up_soon()

    def _hang_up(self, code: int, *ids: str) -> None:
        for id in ids:
            self.phones.close(id, code, "This key was replaced.")

    def _reread(self, *ids: str) -> None:
        if connected := self.phones.members.keys() & ids:
            self._changed |= connected
            self._catch_up_soon()

    def _release(self) -> None:
        self._next_release.set(self.timeline.release(self.room.clock.now()))
        self._publish()

    def _publish(self) -> None:
        """Not while points are being added up: an answer and the points for it reach a phone together."""
        self._edition = None
        self.room.studio.stream(self.timeline.shown if self.timeline.delayed else None)
        if self.phones.members and not self._catching_up:
            self._send_edition()

    def _send_edition(self) -> None:
        had, self._sent_from = self._sent_from, (self._standings, _gist(self.timeline.shown), _gist(self.room.show))
        self.phones.publish(self.edition, quietly=had == self._sent_from)

    def _catch_up_soon(self) -> None:
        if self._awake:
            self._behind = True
            self._catching_up = self._catching_up or asyncio.create_task(self._keep_up())

    async def _keep_up(self) -> None:
        try:
            while self._behind and self._awake:
                self._behind = False
                self._alarm.set(await self._catch_up())
        except Exception as error:
            if not isinstance(error, NotConfirmed):
                logger.exception("scoring failed", extra={"show": self.room.show.id})
            self._alarm.set(self.room.clock.now() + RETRY_MS)
        self._catching_up = None
        self._publish()

    async def _catch_up(self) -> float | None:
        """Returns when the next result is due."""
        room, read, id = self.room, self.room.store.read_to_admit, self.room.show.id
        while not self._loaded and (delay := timeline.delay_ms(show := room.show)):
            past = await read(timeline.read_past, room.game, show, room.clock.now() - delay)
            if show is room.show:
                self.timeline.go_back(past)
                self._release()
                break
        while (due := await read(scores.next_due, id)) is not None and due <= (now := room.clock.now()):
            await self.ballot_box.emptied()
            await room.store.save(id, partial(scores.score_due, id, now))
        known, self._rescore = None if self._rescore else self._standings, False
        self._standings = await read(scores.standings, id, room.show.episode, audience_of(room.show).teams, known)
        self.count = await read(members.count, id)
        if play_along_of(room.game).most_members(room.show):
            self.away = await read(own_parts.count_away, id, room.clock.now())
        self.touch(leaders=self._standings is not known)
        await self.note_present(self.phones.members.values())
        while self._changed:
            if member := self.phones.members.get(self._changed.pop()):
                with suppress(NotConfirmed):
                    await self.reread(member)
                    self.phones.refresh(member.id)
        self._loaded = True
        return due

    async def reread(self, member: Member) -> bool:
        """Returns whether there is such a member."""
        shown = self.timeline.shown
        poll, match = latest.id if (latest := audience_of(shown).latest) else 0, own_parts.match_of(shown)
        if found := await self.room.store.read_to_admit(members.find, shown.id, member.id, poll, match):
            member.take(found, poll, match)
        return found is not None

    async def note_present(self, here: Iterable[Member]) -> None:
        """In a game that members play themselves, whoever is seen during a match is in it."""
        room, id, match = self.room, self.room.show.id, own_parts.match_of(self.room.show)
        if members_are_playing(room.game, room.show) and (new := [m.id for m in here if m.own_in(match) is None]):
            await room.store.save(id, partial(own_parts.attend, id, match, new, room.clock.now()))
            self.touch()


async def crowd_of(room: Room) -> Crowd:
    """Ready to be read from."""
    if (crowd := room.observers.find(Crowd)) is None:
        raise NotConfirmed(live.closing())
    await crowd.ready()
    return crowd
