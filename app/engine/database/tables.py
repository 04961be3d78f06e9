"""The engine's tables. The log is the truth; the rest, here and in features, are written from it in one transaction."""

from typing import Any

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, or_

from app.engine.database.fates import Discarded, Redacted, fate, removed

metadata = MetaData()


def key(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def required(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


def show_table(name: str, *columns: Column[Any] | Index, **options: Any) -> Table:
    """A table whose primary key starts with `show_id`."""
    return Table(name, metadata, key("show_id"), *columns, **options)


settings = Table(
    "settings",
    metadata,
    key("name"),
    required("value"),
    info=fate(backed_up=True, copied=False, deleted="never", erased=()),
)

shows = Table(
    "shows",
    metadata,
    key("id"),
    required("code"),
    required("format"),
    required("title"),
    required("rehearsal", Boolean),
    required("casual", Boolean),
    required("secret"),  # Every match's seed comes from this and a nonce in the log.
    required("created_at", Double),
    Column("rehearsal_of", Text),
    Index("shows_by_code", "code", unique=True),
    Index("shows_by_age", "casual", "created_at"),
    info=fate(
        backed_up=True, copied=False, deleted="at_once", erased=(), rows=lambda table, show_id: table.c.id == show_id
    ),
)

keys = Table(
    "keys",
    metadata,
    key("digest"),
    required("show_id"),
    required("role"),
    Column("contestant", Text),
    Column("key", Text),  # Kept for the show's own four, so that the host can get the links again.
    Index("keys_by_holder", "show_id", "role", "contestant"),
    info=fate(backed_up=True, copied=False, deleted="at_once", erased=[removed("contestant")]),
)

log = show_table(
    "log",
    key("seq", Integer),
    required("at", Double),
    required("version", Integer),
    required("actor"),
    Column("command_id", Text),
    Column("command_hash", Text),
    required("events"),
    Index("log_by_command", "show_id", "actor", "command_id", unique=True),
    info=fate(backed_up=True, copied=False, deleted="swept", erased=[Redacted(json=["events"])]),
)

snapshots = show_table(
    "snapshots",
    key("seq", Integer),
    required("version", Integer),
    required("state"),
    info=fate(backed_up=True, copied=False, deleted="swept", erased=[Discarded()], at_a_time=10),
)

# The answer to each request that had an Idempotency-Key, saved with what the request made.
receipts = Table(
    "receipts",
    metadata,
    key("digest"),
    required("request"),
    required("at", Double),
    required("status", Integer),
    required("answer"),
    Index("receipts_by_age", "at"),
    info=fate(
        backed_up=True,
        copied=False,
        deleted="at_once",
        erased=[lambda table, who: table.delete().where(or_(*map(table.c.answer.contains, who.ids)))],
        rows=lambda table, show_id: table.c.answer.contains(show_id),
    ),
)

# Where each final match lies in the log, and how it went. The one in play is read from its room.
matches = show_table(
    "matches",
    key("number", Integer),
    required("first_seq", Integer),
    required("last_seq", Integer),
    Column("a", Text),
    Column("b", Text),
    Column("winner", Text),
    Column("retired", Text),
    required("streak", Integer),  # The winner's, with this match counted.
    required("ended_at", Double),
    required("record"),
    required("audit"),
    Column("episode", Text, nullable=False, server_default=""),
    Index("matches_by_episode", "show_id", "episode", "number"),
    Index("matches_by_a", "show_id", "a", "number"),
    Index("matches_by_b", "show_id", "b", "number"),
    Index("matches_by_winner", "show_id", "winner", "number"),
    info=fate(backed_up=True, copied=False, deleted="swept", erased=[Redacted(json=["record"])]),
)


ENGINE_TABLES = (settings, shows, keys, log, snapshots, receipts, matches)
