"""Polls and their votes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.sql.expression import text as sql

from app.audience.rules.state import Poll
from app.audience.tables import polls, votes
from app.engine.database import prepared
from app.engine.database.log import to_json

Outcome = Literal["counted", "already_voted", "poll_closed"]

decode_poll = msgspec.json.Decoder(Poll).decode
decode_tally = msgspec.json.Decoder(list[int]).decode

# SQLite and PostgreSQL write these alike, and SQLAlchemy would compile an upsert anew each time.
_INSERT = (
    "INSERT INTO polls (show_id, id, episode, poll, delayed, due_at)"
    " VALUES (:show, :id, :episode, :poll, :delayed, :due_at) ON CONFLICT (show_id, id) DO UPDATE"
)
_END = sql(f"{_INSERT} SET episode = excluded.episode, poll = excluded.poll, due_at = excluded.due_at")
_LOCK = sql(f"{_INSERT} SET delayed = excluded.delayed RETURNING poll, tally")
# For PostgreSQL, whose driver is slow with many parameters, while every other node waits for the poll's row.
_UNPACK = sql(
    f"INSERT INTO votes ({', '.join(votes.c.keys())}) SELECT :show, :poll, value->>0, CAST(value->>1 AS integer),"
    " CAST(value->>2 AS double precision), CAST(value->>3 AS integer), value->>4"
    " FROM jsonb_array_elements(CAST(:ballots AS jsonb)) ON CONFLICT DO NOTHING"
)
_FIND = select(polls.c.poll, polls.c.tally).where(polls.c.show_id == bindparam("show"), polls.c.id == bindparam("id"))


class Ballot(NamedTuple):
    """The fields are the columns of `votes`, after the show and the poll."""

    member: str
    choice: int
    at: float
    worth: int
    command_id: str | None


def _row(show_id: str, episode: str, poll: Poll) -> dict[str, object]:
    due_at = poll.ended_at + poll.delay_ms if poll.ended_at is not None and not poll.void else None
    named = {"show": show_id, "id": poll.id, "episode": episode}
    return {**named, "poll": to_json(poll), "delayed": poll.delay_ms > 0, "due_at": due_at}


def end(show_id: str, episode: str, poll: Poll, connection: Connection) -> None:
    prepared.run(connection, _END, _row(show_id, episode, poll))


def find(connection: Connection, show_id: str, id: int) -> tuple[Poll, list[int] | None] | None:
    """With its tally, once it is scored."""
    row = connection.execute(_FIND, {"show": show_id, "id": id}).first()
    return (decode_poll(row.poll), decode_tally(row.tally) if row.tally else None) if row else None


def scored(connection: Connection, show_id: str, before: int, limit: int) -> list[tuple[Poll, list[int]]]:
    """Those whose result is out, latest first."""
    out = select(polls.c.poll, polls.c.tally).where(polls.c.show_id == show_id, polls.c.tally.is_not(None))
    rows = connection.execute(out.where(polls.c.id < before).order_by(polls.c.id.desc()).limit(limit))
    return [(decode_poll(row.poll), decode_tally(row.tally)) for row in rows]


def tally(connection: Connection, show_id: str, poll: Poll) -> list[int]:
    cast_in = select(votes.c.choice, func.count()).where(votes.c.show_id == show_id, votes.c.poll == poll.id)
    counts = {row[0]: row[1] for row in connection.execute(cast_in.group_by(votes.c.choice))}
    return [counts.get(choice, 0) for choice in range(len(poll.choices))]


def cast(connection: Connection, show_id: str, episode: str, poll: Poll, ballots: Sequence[Ballot]) -> list[Outcome]:
    """Saves those that came in time. The poll's row stays locked, so none can slip in behind its scoring."""
    row = connection.execute(_LOCK, _row(show_id, episode, poll)).one()
    saved = decode_poll(row.poll)
    known = saved if saved.ended_at is not None else poll
    in_time = [ballot for ballot in ballots if row.tally is None and known.takes_vote_at(ballot.at)]
    firsts = {ballot.member: ballot for ballot in reversed(in_time)}
    if firsts and _insert(connection, show_id, poll.id, list(firsts.values())) == len(ballots):
        return ["counted"] * len(ballots)
    theirs = (votes.c.show_id == show_id, votes.c.poll == poll.id, votes.c.member.in_({b.member for b in ballots}))
    found = connection.execute(select(*(votes.c[name] for name in Ballot._fields)).where(*theirs))
    standing = {row.member: Ballot(*row) for row in found}
    return [_outcome(ballot, standing.get(ballot.member), firsts.get(ballot.member)) for ballot in ballots]


def _insert(connection: Connection, show_id: str, poll: int, ballots: Sequence[Ballot]) -> int:
    if connection.dialect.name == "postgresql":
        given = {"show": show_id, "poll": poll, "ballots": to_json(ballots)}
        return prepared.run(connection, _UNPACK, given)
    return prepared.insert_rows(
        connection, votes, [(show_id, poll, *ballot) for ballot in ballots], "ON CONFLICT DO NOTHING"
    )


def _outcome(ballot: Ballot, standing: Ballot | None, inserted: Ballot | None) -> Outcome:
    if standing is None:
        return "poll_closed"
    resent = ballot.command_id is not None and (ballot.command_id, ballot.choice) == (
        standing.command_id,
        standing.choice,
    )
    return "counted" if resent or (ballot is inserted and ballot == standing) else "already_voted"
