"""Statements that play or a crowd makes all the time. SQLAlchemy would spend far longer on each than SQLite does."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Insert, Table, TextClause, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

_COUNTED = {"preserve_rowcount": True}


def run(connection: Connection, statement: Insert | Update | TextClause, values: Mapping[str, object]) -> int:
    """Returns how many rows it changed. The statement must be a constant, and take all of its values from here."""
    if connection.dialect.name != "sqlite":
        return connection.execute(statement, values, execution_options=_COUNTED).rowcount
    return on_sqlite(connection, _compiled(statement, tuple(values)), values).rowcount


def one_row(connection: Connection, query: TextClause, values: Mapping[str, object]) -> Sequence[Any]:
    """For a query that always gives just one, in the driver's own types."""
    if connection.dialect.name != "sqlite":
        return connection.execute(query, values).one()
    [row] = on_sqlite(connection, query.text, values)
    return tuple(row)


@cache
def _compiled(statement: Insert | Update | TextClause, names: tuple[str, ...]) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=list(names)))


def insert_rows(connection: Connection, table: Table, rows: Sequence[Sequence[object]], ending: str = "") -> int:
    """Takes a value for every column, and returns how many rows went in.

    It is one statement. With one for each row, this thread would wait for the event loop's GIL after every row.
    """
    values = tuple(chain.from_iterable(rows))
    if connection.dialect.name != "sqlite":
        return connection.exec_driver_sql(_insert(table, len(rows), "%s") + ending, values, _COUNTED).rowcount
    return on_sqlite(connection, _insert(table, len(rows), "?") + ending, values).rowcount


@lru_cache(maxsize=32)
def _insert(table: Table, rows: int, mark: str) -> str:
    row = f"({','.join([mark] * len(table.c))})"
    return f"INSERT INTO {table.name} ({','.join(table.c.keys())}) VALUES {','.join([row] * rows)} "


def on_sqlite(connection: Connection, sql: str, values: Mapping[str, object] | Sequence[object] = ()) -> sqlite3.Cursor:
    """Straight to the driver. It fails as SQLAlchemy would."""
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    try:
        return driver.execute(sql, values)
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error
