"""Group commit: whatever is waiting goes to disk in one transaction, and one show's failure is its own."""

import logging
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import Connection, Table
from sqlalchemy.exc import DBAPIError, IntegrityError

from app.engine.database import tables
from app.engine.database.database import Database
from app.engine.database.errors import Conflict, NotConfirmed, cause_of
from app.engine.database.prepared import insert_rows
from app.engine.rules.refusal import Refused

logger = logging.getLogger(__name__)

Work = Callable[[Connection], object]
"""Runs inside the transaction, perhaps twice. It may raise `Refused` to call the whole write off."""

_log_values = itemgetter(*tables.log.c.keys())


class Write(NamedTuple):
    """What must be saved together or not at all."""

    show_id: str
    entry: dict[str, Any] | None = None
    """A row of the log."""
    work: Sequence[Work] = ()


def inserting(table: Table, rows: dict[str, Any] | Sequence[dict[str, Any]]) -> Work:
    return lambda connection: connection.execute(table.insert(), rows)


def commit(database: Database, batch: Sequence[Write]) -> list[Exception | None]:
    """Each write's outcome, in order."""
    try:
        with database.writing(one_statement=len(batch) == 1 and not batch[0].work) as connection:
            # In one order on every node, or two batches could deadlock.
            ordered = sorted(batch, key=lambda write: write.show_id)
            if entries := [_log_values(write.entry) for write in ordered if write.entry]:
                insert_rows(connection, tables.log, entries)
            for write in ordered:
                for work in write.work:
                    work(connection)
    except Exception as error:
        if len(batch) > 1 and not _fails_everyone(error):
            return [commit(database, [write])[0] for write in batch]
        return [_outcome(error) for _ in batch]
    return [None] * len(batch)


def _fails_everyone(error: Exception) -> bool:
    """Trying one by one would only wait longer, or repeat a commit that may have landed."""
    if not isinstance(error, DBAPIError):
        return False
    return error.connection_invalidated or error.statement is None or "database is locked" in str(error.orig)


def _outcome(error: Exception) -> Exception:
    if isinstance(error, IntegrityError):
        return Conflict()
    if isinstance(error, Refused):
        return error
    if not isinstance(error, DBAPIError):
        logger.error("write failed", exc_info=error)
    return NotConfirmed(cause_of(error))


def trial_write(connection: Connection) -> None:
    """Dirties a page and leaves nothing behind, to find out whether a fault has cleared."""
    connection.execute(tables.settings.insert(), {"name": f"trial:{uuid4()}", "value": ""})
    connection.execute(tables.settings.delete().where(tables.settings.c.name.startswith("trial:")))
