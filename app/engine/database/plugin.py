"""What a feature keeps in the database, and when. It is the part of a `Feature` that the engine sees."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import UnionType
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table

from app.engine.database.writer import Work
from app.engine.rules.commands import Command
from app.engine.rules.events import Entry, Event
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import NO_BOOKS, Books
from app.engine.rules.state import AnyShow


class Change(NamedTuple):
    game: AnyFormat
    before: AnyShow
    after: AnyShow
    entry: Entry


EventWrites = Mapping[type[Event] | UnionType, Callable[[Change, Any], Iterable[Work]]]
"""By the class of the event that each takes, or a union of classes."""


class Lookup(NamedTuple):
    """A command that is about to be decided, and the contestants that it names."""

    show: AnyShow
    command: Command
    named: Collection[str]


@dataclass(frozen=True, kw_only=True)
class StorePlugin:
    tables: Sequence[Table] = ()
    """Each says in its `info=fate(…)` what a backup, a copy, a deletion and an erasure do with its rows."""
    writes: EventWrites = field(default_factory=dict)
    """What each kind of event changes in its tables. That is saved with the entry, or neither is."""
    entry_writes: Callable[[Change], Iterable[Work]] | None = None
    """After those, for a change that follows from no event that it can name, such as a game's own."""
    reads: Callable[[Connection, Lookup, Books], Books] = lambda connection, lookup, books: books
    """Adds to what the features before it have read for a command."""
    must_read: Callable[[AnyShow, Command], bool] | None = None
    """Whether to read for a command that neither `reads_books` nor names somebody who has left."""
    restored: Work = lambda connection: None
    """Runs in the transaction that restores a backup."""


def books_for(connection: Connection, features: Sequence[StorePlugin], lookup: Lookup) -> Books:
    books = NO_BOOKS
    for feature in features:
        books = feature.reads(connection, lookup, books)
    return books
