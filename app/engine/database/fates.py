"""What becomes of a table's rows on backup, copy, deletion and erasure. Each table says so itself: `info=fate(…)`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Executable, Table, true

Row = dict[str, Any]
Rows = Callable[[Table, str], ColumnElement[bool]]
"""Picks some of a show's rows, given the table and the show's id."""


@dataclass(frozen=True)
class Subject:
    """One person who is being erased, under each id and name that they have had."""

    show_id: str
    ids: frozenset[str]
    names: frozenset[str]
    label: str
    longer_names: frozenset[str]
    """Other people's, that have one of theirs inside."""
    entries: frozenset[int]
    """Theirs in the ledger."""
    typed: frozenset[str]
    """The reasons and references of those entries. One that was typed for several people is on theirs too."""
    matches: Sequence[tuple[int, int]]
    """The first and last entry of each of their matches, in order."""


class Copied(NamedTuple):
    only: Rows = lambda table, show_id: true()
    changed: Callable[[Row], Row] = lambda row: row
    """Is given each row with the copy's `show_id` in it."""
    only_to_rehearse: bool = False


class Redacted(NamedTuple):
    """Their `name` becomes a label, and a `reason` or `reference` of theirs goes, in a row or at any depth of its JSON.

    A row or an object is theirs by its `id`, `contestant`, `member`, `kept`, `person` or `entries`.
    """

    json: Sequence[str] = ()
    sentences: Sequence[str] = ()
    """Columns of JSON that Tossup wrote, and that name people without their ids."""


class Discarded(NamedTuple):
    """A row that holds their name goes. For a cache."""


Statement = Callable[[Table, Subject], Executable]


def _theirs(table: Table, whose: str, who: Subject) -> ColumnElement[bool]:
    return (table.c.show_id == who.show_id) & table.c[whose].in_(who.ids)


def removed(whose: str) -> Statement:
    """Deletes the rows that have their id in the column `whose`."""
    return lambda table, who: table.delete().where(_theirs(table, whose, who))


def overwritten(whose: str, values: Callable[[Table], Row]) -> Statement:
    return lambda table, who: table.update().where(_theirs(table, whose, who)).values(values(table))


class Fate(NamedTuple):
    backed_up: bool
    copied: Copied | None
    deleted: Literal["swept", "at_once", "never"]
    erased: Sequence[Redacted | Discarded | Statement]
    rows: Rows
    outlives_casual_game: bool
    at_a_time: int


def fate(
    *,
    backed_up: bool,
    copied: bool | Copied,
    deleted: Literal["swept", "at_once", "never"],
    erased: Sequence[Redacted | Discarded | Statement],
    rows: Rows = lambda table, show_id: table.c.show_id == show_id,
    outlives_casual_game: bool = False,
    at_a_time: int = 200,
) -> dict[str, Fate]:
    """A table's `info`.

    `copied` says whether a rehearsal or a next season has its rows. When a show is `deleted`, they are swept away a few
    at a time, or go at once if anybody could still reach them. `erased` is what erasing a person does to them, in
    order, and is empty if they hold nothing of a person's but an id. `rows` finds a show's where there is no `show_id`.
    `at_a_time` rows can be written in a few milliseconds, which is as long as another show should wait behind them.
    """
    how = Copied() if copied is True else copied or None
    return {"fate": Fate(backed_up, how, deleted, erased, rows, outlives_casual_game, at_a_time)}


def fate_of(table: Table) -> Fate:
    if "fate" not in table.info:
        raise TypeError(f"The table {table.name} must say what becomes of its rows, with info=fate(…).")
    found: Fate = table.info["fate"]
    return found
