"""Members' rows and keys."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, case, func, select, text

from app.audience.tables import members, own_parts, scores, votes
from app.engine.database import keys, prepared, tables
from app.engine.rules import names
from app.engine.rules.seats import Actor
from app.people.store.contestants import folded
from app.people.tables import contestants

_m, _c, _o = members.c, contestants.c, own_parts.c

LISTED = _m.merged.is_(None)
"""The row of somebody who was merged into another person is kept only so that the merge can be undone."""

_FIND = (
    select(_m.name, _m.alias, _m.held, _m.hidden, _m.team, _o.own, _c.winnings, votes.c.choice)
    .select_from(members)
    .outerjoin(contestants, and_(_c.show_id == _m.show_id, _c.id == _m.id))
    .outerjoin(votes, and_(votes.c.show_id == _m.show_id, votes.c.poll == bindparam("poll"), votes.c.member == _m.id))
    .outerjoin(own_parts, and_(_o.show_id == _m.show_id, _o.match == bindparam("match"), _o.member == _m.id))
    .where(_m.show_id == bindparam("show"), _m.id == bindparam("member"), LISTED)
)
# SQLite and PostgreSQL write this alike, and SQLAlchemy would compile an upsert anew for each join.
_ADD = text(
    "INSERT INTO members (show_id, id, name, alias, plain_name, held, hidden, joined_at, likeness, namesake, team)"
    " VALUES (:show_id, :id, :name, :alias, :plain_name, :held, :hidden, :joined_at, :likeness, :namesake, :team)"
    " ON CONFLICT DO NOTHING"
)
_IN_THE_WAY = text(
    "SELECT (SELECT name FROM members WHERE show_id = :show AND id = :member),"
    " (SELECT max(namesake) FROM members WHERE show_id = :show AND likeness = :likeness)"
)
_ADD_KEY = tables.keys.insert()


class Newcomer(NamedTuple):
    show_id: str
    id: str
    name: str
    alias: str
    joined_at: float
    held: bool = False
    hidden: bool = False
    team: str | None = None


class Found(NamedTuple):
    name: str
    alias: str
    held: bool
    hidden: bool
    team: str | None
    own: str | None
    winnings: int | None
    """None until they are a contestant too."""
    choice: int | None


def on_air(*, own_names: bool) -> ColumnElement[str]:
    """The name that everybody but the crew sees."""
    return case((_m.held, _m.alias), else_=_m.name) if own_names else _m.alias


def add(newcomer: Newcomer, connection: Connection) -> str:
    """Returns their name, which has a number after it if it looks like another member's. Adds nobody twice."""
    name, likeness = newcomer.name, names.likeness(names.plain(newcomer.name))
    namesake, row = names.number_of(name), {**newcomer._asdict(), "likeness": likeness}
    while True:
        row |= {"name": name, "plain_name": folded(f"{name}\n{newcomer.alias}"), "namesake": namesake}
        if prepared.run(connection, _ADD, row):
            return name
        alike = {"show": newcomer.show_id, "member": newcomer.id, "likeness": likeness}
        had, highest = prepared.one_row(connection, _IN_THE_WAY, alike)
        if had:
            return str(had)
        namesake = (highest or 1) + 1
        name = names.numbered(name, namesake)


def add_key(newcomer: Newcomer, key: str, connection: Connection) -> None:
    held = {"digest": keys.digest(key), "show_id": newcomer.show_id, "role": "member", "contestant": newcomer.id}
    prepared.run(connection, _ADD_KEY, held)


def find(connection: Connection, show_id: str, member: str, poll: int = 0, match: int = 0) -> Found | None:
    """With their vote in `poll`, and their own part in `match`."""
    row = connection.execute(_FIND, {"show": show_id, "member": member, "poll": poll, "match": match}).first()
    return Found(*row) if row else None


def among(connection: Connection, show_id: str, ids: Collection[str]) -> set[str]:
    """Those of these who have a row."""
    return set(connection.scalars(select(_m.id).where(_m.show_id == show_id, _m.id.in_(ids))))


def count(connection: Connection, show_id: str, *conditions: ColumnElement[bool]) -> int:
    return connection.scalar(select(func.count()).where(_m.show_id == show_id, LISTED, *conditions)) or 0


TO_CHECK = _m.held & ~_m.hidden
"""Those whose name the host has neither allowed nor hidden."""


def newest(connection: Connection, show_id: str, limit: int, *, own_names: bool) -> list[str]:
    shown = select(on_air(own_names=own_names)).where(_m.show_id == show_id, ~_m.hidden, LISTED)
    return list(connection.scalars(shown.order_by(_m.joined_at.desc()).limit(limit)))


def hidden(connection: Connection, show_id: str) -> set[str]:
    return set(connection.scalars(select(_m.id).where(_m.show_id == show_id, _m.hidden)))


def change(show_id: str, member: str, values: dict[str, object], connection: Connection) -> None:
    connection.execute(members.update().where(_m.show_id == show_id, _m.id == member).values(values))


def make_contestant(show_id: str, member: str, connection: Connection) -> None:
    """Their key is a contestant's from now on."""
    k = tables.keys.c
    held = (k.show_id == show_id, k.role == "member", k.contestant == member)
    connection.execute(tables.keys.update().where(*held).values(role="contestant"))


def remove(show_id: str, member: str, connection: Connection) -> None:
    """Their name, key, points and own parts. Their votes stay in the tallies, under an id that now names nobody."""
    keys.revoke(show_id, Actor("member", member), connection)
    connection.execute(members.delete().where(_m.show_id == show_id, _m.id == member))
    for table in (scores, own_parts):
        connection.execute(table.delete().where(table.c.show_id == show_id, table.c.member == member))
