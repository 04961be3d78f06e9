"""Marks in `settings` of work that is under way, so that it is finished even after a crash."""

from sqlalchemy import Connection, select

from app.engine.database.database import upsert
from app.engine.database.tables import settings


def put(name: str, value: str, connection: Connection) -> None:
    row = {"name": name, "value": value}
    connection.execute(
        upsert(connection, settings).values(row).on_conflict_do_update(index_elements=["name"], set_=row)
    )


def find(connection: Connection, prefix: str) -> dict[str, str]:
    """Their values, by their whole names."""
    found = connection.execute(select(settings).where(settings.c.name.startswith(prefix)))
    return {row.name: row.value for row in found}


def remove(names: list[str], connection: Connection) -> None:
    connection.execute(settings.delete().where(settings.c.name.in_(names)))
