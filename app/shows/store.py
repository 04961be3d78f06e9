"""Copying and deleting a show's rows a few at a time, so that no other show waits for the disk.

While a copy is unfinished or a deletion is under way, the show has rows but no listing, and a mark in `settings`.
"""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, Connection, Table, select, tuple_

from app.engine.database import marks
from app.engine.database.fates import fate_of
from app.engine.database.writer import Work, inserting

_MARK = "unlisted:"


def mark(show_id: str, sweep_after: float, connection: Connection) -> None:
    marks.put(_MARK + show_id, str(sweep_after), connection)


def unmark(show_id: str, connection: Connection) -> None:
    marks.remove([_MARK + show_id], connection)


def to_sweep(connection: Connection, now: float) -> list[str]:
    return [name.removeprefix(_MARK) for name, due in marks.find(connection, _MARK).items() if float(due) <= now]


def _deleted(tables: Sequence[Table], how: str) -> list[Table]:
    return [table for table in tables if fate_of(table).deleted == how]


def _of_show(table: Table, show_id: str) -> ColumnElement[bool]:
    return fate_of(table).rows(table, show_id)


def unlist(tables: Sequence[Table], show_id: str, connection: Connection) -> None:
    """After this the show is gone for every key, though most of its rows are still to be swept."""
    for table in _deleted(tables, "at_once"):
        connection.execute(table.delete().where(_of_show(table, show_id)))
    mark(show_id, 0, connection)


def still_filled(connection: Connection, tables: Sequence[Table], show_id: str) -> Table | None:
    """Those that went at once are looked at again, for a write that was on its way."""
    owned = _deleted(tables, "swept") + _deleted(tables, "at_once")
    return next((t for t in owned if connection.scalar(select(1).where(_of_show(t, show_id)).limit(1))), None)


def delete_some(show_id: str, table: Table, connection: Connection) -> None:
    some = select(*table.primary_key).where(_of_show(table, show_id)).limit(fate_of(table).at_a_time).correlate(None)
    connection.execute(table.delete().where(tuple_(*table.primary_key).in_(some)))


def copies(
    connection: Connection, tables: Sequence[Table], show_id: str, copy_id: str, *, rehearsal: bool
) -> Iterator[Work]:
    """The writes that fill a copy, each of a few rows."""
    for table in tables:
        if (how := fate_of(table).copied) and (rehearsal or not how.only_to_rehearse):
            query = select(table).where(_of_show(table, show_id), how.only(table, show_id)).order_by(*table.primary_key)
            found = connection.execute(query, execution_options={"yield_per": fate_of(table).at_a_time})
            for rows in found.mappings().partitions():
                yield inserting(table, [how.changed({**row, "show_id": copy_id}) for row in rows])
