"""In a game that members play themselves: who is there for a match, and each one's own part in it."""

from collections.abc import Callable, Collection

import msgspec
from sqlalchemy import Connection, and_, case, literal, select

from app.audience.rules.parts import Attendee, Own
from app.audience.rules.state import audience_of
from app.audience.store import members as member_rows
from app.audience.tables import members, own_parts
from app.engine.database import tables
from app.engine.database.database import upsert
from app.engine.database.log import to_json
from app.engine.rules.refusal import NotFound, Refused
from app.engine.rules.state import AnyShow
from app.words.message import message

_no_such_member = message("no_such_member", "There is no such member of the audience.")

JOINED_FOR_IT_MS = 30 * 60_000
AWAY_AFTER_HOURS = 12
LOST = ""
"""In place of a member, it marks a match whose parts an earlier release deleted."""

_too_many = message(
    "audience.too_many_to_play",
    "This game takes {limit} people at most, and {count} have joined this show. Play it in a new show.",
)
_m, _o = members.c, own_parts.c


def match_of(show: AnyShow) -> int:
    return show.match.number if show.match else 0


def decode(saved: str | None) -> Own:
    return msgspec.json.decode(saved, type=Own) if saved else {}


def count_away(connection: Connection, show_id: str, now: float) -> int:
    """Members who have neither joined nor played today. They take no place, or a class would fill up over a term."""
    lately = now - AWAY_AFTER_HOURS * 3_600_000
    played = select(_o.member).where(_o.show_id == show_id, _o.since > lately)
    return member_rows.count(connection, show_id, _m.joined_at <= lately, _m.id.not_in(played))


def check_size(show_id: str, limit: int, now: float, connection: Connection) -> None:
    if (count := member_rows.count(connection, show_id)) > limit:
        count -= count_away(connection, show_id, now)
    if count > limit:
        raise Refused("audience_full", _too_many(limit=limit, count=count))


def attend(show_id: str, match: int, ids: Collection[str], now: float, connection: Connection) -> None:
    """Notes that they are there for the match, unless that is known."""
    here = select(_m.show_id, literal(match), _m.id, literal(now), literal("{}"))
    columns = [_o.show_id, _o.match, _o.member, _o.since, _o.own]
    insert = upsert(connection, own_parts).from_select(columns, here.where(_m.show_id == show_id, _m.id.in_(ids)))
    connection.execute(insert.on_conflict_do_nothing())


def change(
    show: AnyShow, member: str, command_id: str | None, now: float, how: Callable[[Own], Own], connection: Connection
) -> None:
    """Does nothing for a resend of their latest command."""
    attend(show.id, match_of(show), [member], now, connection)
    theirs = (_o.show_id == show.id, _o.match == match_of(show), _o.member == member)
    row = connection.execute(select(_o.own, _o.command_id).where(*theirs).with_for_update()).first()
    if row is None:
        raise NotFound(_no_such_member())
    if command_id is None or command_id != row.command_id:
        own = to_json(how(decode(row.own)))
        connection.execute(own_parts.update().where(*theirs).values(own=own, command_id=command_id))


def swap(show_id: str, match: int, one: str, other: str, connection: Connection) -> None:
    """Each gets the other's part in a match that is final, or none if the other had none."""
    theirs = (_o.show_id == show_id, _o.match == match, _o.member.in_((one, other)))
    for row in connection.execute(own_parts.delete().where(*theirs).returning(own_parts)).all():
        connection.execute(own_parts.insert(), {**row._asdict(), "member": other if row.member == one else one})


def are_lost(connection: Connection, show_id: str, match: int) -> bool:
    return bool(connection.scalar(select(1).where(_o.show_id == show_id, _o.match == match, _o.member == LOST)))


def attendees(connection: Connection, show: AnyShow, connected: Collection[str]) -> list[Attendee]:
    """Those who have turned up for the match, and those who joined for it: lately, and after the one before."""
    assert show.match
    m = tables.matches.c
    last_ended = connection.scalar(select(m.ended_at).where(m.show_id == show.id, m.number == show.match.number - 1))
    joined_for_it = _m.joined_at > max(show.match.started_at - JOINED_FOR_IT_MS, last_ended or 0)
    # A part that was swapped to somebody is older than their joining.
    came_at = case((joined_for_it & (_o.since.is_(None) | (_m.joined_at < _o.since)), _m.joined_at), else_=_o.since)
    on_air = case((~_m.hidden, member_rows.on_air(own_names=audience_of(show).settings.own_names)))
    query = (
        select(_m.id, _m.name, on_air, _o.own, came_at)
        .select_from(members)
        .outerjoin(own_parts, and_(_o.show_id == _m.show_id, _o.match == show.match.number, _o.member == _m.id))
        .where(_m.show_id == show.id, member_rows.LISTED, joined_for_it | _o.member.is_not(None))
    )
    return [
        Attendee(id, name, shown, decode(own), since, id in connected)
        for id, name, shown, own, since in connection.execute(query)
    ]
