"""Votes from a stream's chat, which a bot sends many at a time. Each viewer becomes a member, with no key."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from typing import Annotated

from pydantic import Field

from app.audience import membership
from app.audience.ballot_box import Cast
from app.audience.crowd import Crowd
from app.audience.rules import messages
from app.audience.rules.commands import Vote
from app.audience.rules.state import Poll
from app.audience.store import members
from app.engine.database.errors import NotConfirmed
from app.engine.room.room import new_id
from app.engine.rules.fields import Body, Name, RowId, Token
from app.engine.rules.refusal import Refused

MAX_VOTES = 1_000
JOINS_PER_COMMIT = 20
"""A press that comes during a commit waits for it, so each is kept short."""


class ChatVote(Body):
    user: Annotated[Token, Field(description="The chat's own id for the viewer. It is not stored.")]
    name: Name | None = None
    choice: RowId


def member_id(show_id: str, user: str) -> str:
    return "c" + sha256(f"{show_id} {user}".encode()).hexdigest()[:19]


def _open_poll(crowd: Crowd, id: int, now: float) -> Poll:
    poll = crowd.timeline.poll(id)
    if poll is None or not poll.takes_vote_at(now):
        raise Refused("poll_closed", messages.poll_closed())
    if now < crowd.timeline.shown_from(crowd.room.game, poll):
        raise Refused("poll_not_open", messages.poll_not_open())
    return poll


async def _admitted(crowd: Crowd, voters: Mapping[str, ChatVote]) -> AsyncIterator[str]:
    """The members among them, and then each newcomer who is let in. A closed or full audience lets in no more."""
    room = crowd.room
    known = await room.store.read_to_admit(members.among, room.show.id, list(voters))
    for id in known:
        yield id
    new = [id for id in voters if id not in known]
    for at in range(0, len(new), JOINS_PER_COMMIT):
        await room.give_way()
        newcomers = []
        with suppress(Refused):
            for id in new[at : at + JOINS_PER_COMMIT]:
                newcomers.append(membership.welcome(crowd, voters[id].name, id))
        if not newcomers:
            break
        await membership.save(crowd, [partial(membership.enrol, crowd, newcomers)], len(newcomers))
        for newcomer in newcomers:
            yield newcomer.id


async def count(crowd: Crowd, poll_id: int, votes: Sequence[ChatVote], at: float) -> int:
    """How many were saved. A viewer's first vote stands, and one for a choice that the poll lacks is left out."""
    poll, voters = _open_poll(crowd, poll_id, at), dict[str, ChatVote]()
    for vote in votes:
        if vote.choice < len(poll.choices):
            voters.setdefault(member_id(crowd.room.show.id, vote.user), vote)
    batch, outcomes = new_id(), list[Refused | None]()
    ballots = [Vote(id=batch, poll=poll.id, choice=choice) for choice in range(len(poll.choices))]
    async for member in _admitted(crowd, voters):
        crowd.ballot_box.put(Cast(member, ballots[voters[member].choice], at, outcomes.append))
    await crowd.ballot_box.emptied()
    crowd.touch()
    for outcome in outcomes:
        if isinstance(outcome, NotConfirmed) or (outcome and outcome.code == "too_fast"):
            raise outcome
    return outcomes.count(None)
