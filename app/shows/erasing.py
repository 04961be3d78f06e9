"""Taking a person's name and addresses out of all that a show has stored, and leaving every id and amount."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

import msgspec
from sqlalchemy import ColumnElement, Connection, Table, Text, bindparam, false, or_, select

from app.audience.tables import members
from app.engine.database import marks, tables
from app.engine.database.fates import Discarded, Redacted, Row, Subject, fate_of
from app.engine.database.log import to_json
from app.engine.database.redacting import is_about, redacted, unnamed
from app.money.tables import ledger
from app.people.store.contestants import plain_name
from app.people.tables import contestants, merges

_UNFINISHED = "erasing:"


class Rewrite(NamedTuple):
    """The rows of a table that change in the same columns: each as it was read, and what it becomes."""

    table: Table
    how: Redacted | Discarded
    columns: tuple[str, ...]
    rows: list[tuple[Row, Row]]


def _mentioning(table: Table, words: Collection[str]) -> ColumnElement[bool]:
    texts = [column for column in table.c if isinstance(column.type, Text) and column.name != "show_id"]
    spellings = {spelling for word in words for spelling in (word, to_json(word)[1:-1])}
    return or_(false(), *(column.contains(spelling, autoescape=True) for column in texts for spelling in spellings))


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects(inner)


def _logged(connection: Connection, show_id: str, words: Collection[str]) -> list[dict[str, Any]]:
    """Every object that has a name, in the entries that hold any of these words."""
    logged = select(tables.log.c.events).where(tables.log.c.show_id == show_id, _mentioning(tables.log, words))
    objects = (found for events in connection.scalars(logged) for found in _objects(msgspec.json.decode(events)))
    return [found for found in objects if isinstance(found.get("name"), str)]


def subject(connection: Connection, show_id: str, contestant: str, label: str) -> Subject:
    ids, m = {contestant}, merges.c
    merged = select(m.contestant).where(m.show_id == show_id, m.undone_at.is_(None))
    while more := set(connection.scalars(merged.where(m.kept.in_(ids)))) - ids:
        ids |= more
    names = {found["name"] for found in _logged(connection, show_id, ids) if is_about(found, ids)}
    names |= set(connection.scalars(select(members.c.name).where(members.c.show_id == show_id, members.c.id.in_(ids))))
    names -= {label, ""}
    others = {found["name"] for found in _logged(connection, show_id, names)} - names
    c, entries, typed = ledger.c, set(), set()
    for entry in connection.execute(select(ledger).where(c.show_id == show_id, c.contestant.in_(ids))):
        entries.add(entry.id)
        typed |= {entry.reference, entry.description if entry.kind == "void" else None}
        for mark in msgspec.json.decode(entry.unpaid or "[]"):
            typed |= {mark["reason"], mark["paid"]["reference"]}
    p = tables.matches.c
    played = select(p.first_seq, p.last_seq).where(p.show_id == show_id, p.a.in_(ids) | p.b.in_(ids))
    return Subject(
        show_id,
        frozenset(ids),
        frozenset(names),
        label,
        frozenset(other for other in others if any(name in other for name in names)),
        frozenset(entries),
        frozenset(filter(None, typed)),
        [(first, last) for first, last in connection.execute(played.order_by(p.first_seq))],
    )


def namesakes(connection: Connection, show_id: str, names: Collection[str]) -> set[str]:
    """Who goes by any of these names in another show, where they have another id."""
    wanted = set(map(plain_name, names))
    known = [(found["id"], found["name"]) for found in _logged(connection, show_id, names) if "id" in found]
    for table in (contestants, members):
        known += connection.execute(select(table.c.id, table.c.name).where(table.c.show_id == show_id))
    return {id for id, name in known if isinstance(id, str) and plain_name(name) in wanted}


def _played_in(who: Subject, seq: int) -> bool:
    begun = bisect_right(who.matches, seq, key=lambda match: match[0])
    return begun > 0 and seq <= who.matches[begun - 1][1]


def _changes(who: Subject, how: Redacted, row: Row) -> Row:
    encoded = {*how.json, *how.sentences}
    before = {name: msgspec.json.decode(held) if name in encoded and held else held for name, held in row.items()}
    after = redacted(who, before, in_their_match=_played_in(who, row.get("seq") or 0))
    after |= {name: unnamed(who, before[name]) for name in how.sentences}
    changed = {
        name: to_json(after[name]) if name in encoded else after[name] for name in row if after[name] != before[name]
    }
    return changed | ({"plain_name": plain_name(who.label)} if "name" in changed and "plain_name" in row else {})


def places(connection: Connection, schema: Sequence[Table], who: Subject) -> list[Rewrite]:
    """What must change, and to what. It is worked out ahead of the write, because play waits for that."""
    found: list[Rewrite] = []
    for table in schema:
        for how in fate_of(table).erased:
            if not isinstance(how, Redacted | Discarded):
                continue
            query = select(table).where(fate_of(table).rows(table, who.show_id))
            if isinstance(how, Discarded):
                query = query.where(_mentioning(table, who.names))
            elif not how.sentences:
                query = query.where(_mentioning(table, {*who.ids, *who.names, *who.typed}))
            alike = defaultdict(list)
            for row in connection.execute(query, execution_options={"yield_per": 100}).mappings():
                new = {} if isinstance(how, Discarded) else _changes(who, how, dict(row))
                if new or isinstance(how, Discarded):
                    alike[tuple(new)].append(({name: row[name] for name in (*_key_names(table), *new)}, new))
            found += [Rewrite(table, how, columns, rows) for columns, rows in alike.items()]
    return found


def in_pieces(found: Sequence[Rewrite]) -> list[list[Rewrite]]:
    """Each is for one commit. The tables with fewest rows come first."""
    pieces: list[list[Rewrite]] = [[]]
    filled = 0.0
    for rewrite in sorted(found, key=lambda rewrite: len(rewrite.rows)):
        most = fate_of(rewrite.table).at_a_time
        for start in range(0, len(rewrite.rows), most):
            rows = rewrite.rows[start : start + most]
            if filled + len(rows) / most > 1:
                pieces.append([])
                filled = 0
            pieces[-1].append(rewrite._replace(rows=rows))
            filled += len(rows) / most
    return pieces


def _key_names(table: Table) -> list[str]:
    return [column.name for column in table.primary_key]


def _rewrite(connection: Connection, who: Subject, rewrite: Rewrite) -> None:
    """In one statement, for the rows that are still as they were read. If any is not, each is read afresh."""
    table, how, columns, rows = rewrite
    this = [table.c[name] == bindparam(f"was_{name}") for name in _key_names(table)]
    given = [{f"was_{name}": value for name, value in was.items()} | new for was, new in rows]
    if isinstance(how, Discarded):
        connection.execute(table.delete().where(*this), given)
        return
    unchanged = [table.c[name].is_not_distinct_from(bindparam(f"was_{name}")) for name in columns]
    if connection.execute(table.update().where(*this, *unchanged), given).rowcount == len(rows):
        return
    for was, _ in rows:
        key = [column == was[column.name] for column in table.primary_key]
        row = connection.execute(select(table).where(*key)).first()
        if row and (new := _changes(who, how, row._asdict())):
            connection.execute(table.update().where(*key).values(new))


def rewrite(who: Subject, piece: Sequence[Rewrite], connection: Connection) -> None:
    for each in piece:
        _rewrite(connection, who, each)


def run_statements(schema: Sequence[Table], who: Subject, connection: Connection) -> None:
    for table in schema:
        for step in fate_of(table).erased:
            if callable(step):
                connection.execute(step(table, who))


def new_mark() -> str:
    return _UNFINISHED + uuid4().hex


def mark(name: str, who: Subject, connection: Connection) -> None:
    """For an erasure of more than one piece, so that it is finished even after a crash."""
    marks.put(name, to_json(who), connection)


def unfinished(connection: Connection) -> dict[str, Subject]:
    found = marks.find(connection, _UNFINISHED)
    return {name: msgspec.json.decode(saved, type=Subject) for name, saved in found.items()}
