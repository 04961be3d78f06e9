"""What a member does: joins, looks, votes, and plays a part of their own."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from functools import partial

from sqlalchemy import Connection

from app.audience import names
from app.audience.ballot_box import Cast
from app.audience.crowd import Crowd
from app.audience.phones import Phone
from app.audience.rules import messages, teams
from app.audience.rules.commands import CallUp, SetTeam, Vote
from app.audience.rules.parts import play_along_of
from app.audience.rules.state import audience_of
from app.audience.rules.views import is_open
from app.audience.store import members, own_parts
from app.audience.store import teams as team_rows
from app.audience.views import Member
from app.engine.database import keys
from app.engine.database.errors import NotConfirmed
from app.engine.database.writer import Work
from app.engine.room import messages as live
from app.engine.room.request import Ack, Request
from app.engine.room.room import Room, new_id
from app.engine.rules.layers import View
from app.engine.rules.refusal import Forbidden, Refused
from app.engine.rules.seats import Actor
from app.engine.screens.close_codes import TOO_FAST
from app.engine.screens.screen import Outlet
from app.people.store import contestants
from app.server import limits
from app.server.context import Context
from app.server.members import Members
from app.server.messages import full_house, host_only
from app.words.message import message

logger = logging.getLogger(__name__)

MAX_MEMBERS = 100_000

_has_winnings = message("roster.has_winnings", "{name} has winnings, so ask the host for a private link.")


def _newcomer(crowd: Crowd, id: str, name: str | None) -> members.Newcomer:
    show = crowd.room.show
    crowd.count += 1
    alias = names.made_up(crowd.count, show.look.language)
    held = name is not None and names.is_rude(name, show.look.language)
    return members.Newcomer(show.id, id, name or alias, alias, crowd.room.clock.now(), held)


def welcome(crowd: Crowd, name: str | None, id: str | None = None) -> members.Newcomer:
    """Somebody new, for `save` to let in. A name that seems rude is held for the host to allow."""
    if not is_open(crowd.room.show):
        raise Refused("audience_closed", messages.closed())
    most = play_along_of(crowd.room.game).most_members(crowd.room.show)
    if most and crowd.count - crowd.away >= most:
        raise Refused("audience_full", messages.full(limit=most))
    if crowd.count >= MAX_MEMBERS:
        raise Refused("audience_full", messages.full(limit=MAX_MEMBERS))
    return _newcomer(crowd, id or new_id(), name)


async def welcome_known(crowd: Crowd, name: str, id: str) -> tuple[members.Newcomer, members.Found | None]:
    """Somebody on a roster, and what the show has of them if they have been before.

    Anybody with the room code can give their name, so it opens no winnings.
    """
    room = crowd.room
    if (found := await room.store.read_to_admit(members.find, room.show.id, id)) is None:
        return welcome(crowd, name, id)._replace(held=False), None
    if room.show.archived:
        raise Refused("audience_closed", messages.closed())
    if found.winnings and not room.show.casual:
        raise Refused("has_winnings", _has_winnings(name=name))
    return members.Newcomer(room.show.id, id, found.name, found.alias, room.clock.now(), found.held), found


def enrol(crowd: Crowd, newcomers: Sequence[members.Newcomer], connection: Connection) -> list[members.Newcomer]:
    """Returns each as saved, with their team, and with a number after their name if it was taken."""
    teams, enrolled = audience_of(crowd.room.show).teams, []
    for newcomer in newcomers:
        placed = newcomer._replace(team=crowd.team_sizes.add(connection, teams, newcomer.team))
        enrolled.append(placed._replace(name=members.add(placed, connection)))
    return enrolled


async def save(crowd: Crowd, work: Sequence[Work], newcomers: int = 1) -> None:
    try:
        await crowd.room.store.save(crowd.room.show.id, *work)
    except Exception:
        crowd.count -= newcomers
        raise
    crowd.touch()


def expecting(crowd: Crowd, key: str) -> Callable[[members.Newcomer], None]:
    """Call it before somebody new is saved, and what it returns after. Their hello then needs no read.

    The room and the crowd each drop their dict if anything in it may have changed meanwhile.
    """
    room = crowd.room
    known_keys, just_joined = room.keys, crowd.just_joined

    def saved(new: members.Newcomer) -> None:
        known_keys[keys.digest(key)] = Actor("member", new.id)
        if not room.may_be_behind:
            just_joined[new.id] = Member(new.id, new.name, new.alias, new.held, team=new.team)

    return saved


class AudienceMembers(Members):
    """Votes and members' own play are saved beside the log, so that a crowd never queues for the room."""

    def __init__(self, crowd: Crowd) -> None:
        self._crowd, self._room = crowd, crowd.room
        self._own_actions = {action.command: action for action in play_along_of(crowd.room.game).own_actions}
        self._under_way: set[asyncio.Task[None]] = set()

    async def ready(self) -> None:
        await self._crowd.ready()

    async def _member(self, actor: Actor) -> Member:
        """As the tables have them now. A contestant who came in by the line becomes a member here."""
        await self.ready()
        crowd, room, id = self._crowd, self._room, actor.contestant
        if id is None:
            raise Forbidden(messages.members_only())
        new = crowd.just_joined.pop(id, None)
        member = new or crowd.phones.members.get(id) or Member(id)
        if not new and not await crowd.reread(member):
            person = (
                await room.store.read_to_admit(contestants.find, room.show.id, id)
                if actor.role == "contestant"
                else None
            )
            if person is None:
                raise Refused("unauthorized", messages.removed())
            await save(crowd, [partial(enrol, crowd, [_newcomer(crowd, id, person.name)])])
            await crowd.reread(member)
        await crowd.note_present([member])
        return crowd.phones.members.get(id, member)

    async def view_for(self, actor: Actor) -> View:
        member = await self._member(actor)
        return self._crowd.edition.view(member)

    async def connect(self, context: Context, actor: Actor, outlet: Outlet) -> Phone:
        member, phones = await self._member(actor), self._crowd.phones
        if context.limiter.enabled:
            # The newest wins: a phone that changed network must not be kept out by its own dead sockets.
            most = limits.MAX_SOCKETS_PER_MEMBER
            for phone in phones.of(member.id)[: 1 - most]:
                phone.outlet.close(TOO_FAST, f"This key is open on more than {most} screens.")
            if context.members + context.spectators >= context.max_onlookers:
                raise Refused("too_fast", full_house())
        self._crowd.connect(phone := Phone(actor, member, outlet, phones))
        return phone

    def send_summaries(self, actor: Actor, outlet: Outlet, *, small: bool) -> Callable[[], object]:
        self._crowd.summaries.add(outlet, actor, small=small)
        self._crowd.touch()
        return partial(self._crowd.summaries.remove, outlet)

    def takes(self, request: Request) -> bool:
        actor, command = request.actor, request.command
        own = isinstance(command, Vote | SetTeam) or type(command) in self._own_actions
        if isinstance(command, CallUp):
            self._start(request, self._enqueue_once_scored(request))
        elif not own or actor.contestant is None or self._room.show.seat_of(actor):
            return False
        elif isinstance(command, Vote) and (member := self._crowd.phones.members.get(actor.contestant)):
            self._vote(member, command, request)
        else:
            self._start(request, self._carry_out(request))
        return True

    def _start(self, request: Request, work: Coroutine[None, None, None]) -> None:
        async def run() -> None:
            try:
                await work
            except Refused as refusal:
                request.reply(refusal)
            except Exception:
                logger.exception("a member's command failed", extra={"show": self._room.show.id})
                request.reply(NotConfirmed(live.own_fault()))

        task = asyncio.create_task(run())
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _enqueue_once_scored(self, request: Request) -> None:
        """The audience's points may be behind the log, as they are after a restart."""
        await self.ready()
        self._room.enqueue(request)

    async def _carry_out(self, request: Request) -> None:
        crowd, room, command, member = self._crowd, self._room, request.command, await self._member(request.actor)
        assert command
        if isinstance(command, Vote):
            self._vote(member, command, request)
            return
        await room.refresh()
        if isinstance(command, SetTeam):
            await self._change_team(member, command, request)
            return
        show, id = crowd.timeline.shown, None if command.id is None else str(command.id)
        decide = self._own_actions[type(command)].decide
        at = request.arrived_at
        change = partial(own_parts.change, show, member.id, id, at, lambda own: decide(show, own, command, at))
        await room.store.save(show.id, change)
        await crowd.reread(member)
        self._acknowledge(member, request)

    async def _change_team(self, member: Member, command: SetTeam, request: Request) -> None:
        show = self._room.show
        if command.member not in (None, member.id):
            raise Forbidden(host_only())
        team = teams.named(show, command.team)
        await self._room.store.save(show.id, partial(team_rows.choose, show.id, show.episode, member.id, team))
        self._crowd.team_sizes.forget()
        await self._crowd.reread(member)
        self._acknowledge(member, request)

    def _vote(self, member: Member, vote: Vote, request: Request) -> None:
        answer = partial(self._answer_vote, member, vote, request)
        self._crowd.ballot_box.put(Cast(member.id, vote, request.arrived_at, answer))

    def _answer_vote(self, member: Member, vote: Vote, request: Request, refusal: Refused | None) -> None:
        if refusal:
            request.reply(refusal)
        else:
            member.voted(vote.poll, vote.choice)
            self._acknowledge(member, request)

    def _acknowledge(self, member: Member, request: Request) -> None:
        crowd = self._crowd
        crowd.touch()
        request.reply(Ack(crowd.timeline.shown.seq, view=lambda: crowd.edition.view(member)))
        crowd.phones.refresh(member.id, but=request.outlet)


def observers(room: Room) -> tuple[Crowd, Members]:
    crowd = Crowd(room)
    return crowd, AudienceMembers(crowd)
