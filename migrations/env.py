"""Runs migrations on the connection that the server hands in, or on TOSSUP_DATABASE for Alembic's own command."""

from alembic import context
from sqlalchemy import Connection

from app.settings import Settings
from app.store.database import Database
from app.store.tables import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    context.run_migrations()


if handed_in := context.config.attributes.get("connection"):
    run(handed_in)
else:
    with Database(Settings().database).writing() as opened:
        run(opened)
