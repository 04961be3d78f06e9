"""What the records keep of brackets: their entrants, and their champions, who outlast the tree."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, func, select

from app.audience.store import members
from app.audience.store.books import members_named, with_members
from app.brackets.rules import tree
from app.brackets.rules.commands import SetBracket
from app.brackets.rules.decisions import people_needed
from app.brackets.rules.events import BracketSet, Crowned, TieSettled, Withdrawn
from app.brackets.rules.state import bracket_in
from app.brackets.tables import crowns
from app.engine.database.plugin import Change, EventWrites, Lookup
from app.engine.database.tables import matches
from app.engine.database.writer import Work, inserting
from app.engine.rules.commands import Command
from app.engine.rules.inputs import Books
from app.engine.rules.state import AnyShow
from app.people.store import contestants
from app.people.tables import merges
from app.records.store.standings import Reign, reign_of


def must_read(show: AnyShow, command: Command) -> bool:
    return bracket_in(show) is not None and not all(map(show.person, people_needed(show, command)))


def reads(connection: Connection, lookup: Lookup, books: Books) -> Books:
    show, command, _ = lookup
    if isinstance(command, SetBracket):
        if command.names:
            return Books(members_named=members_named(connection, show, command.names))
        return with_members(connection, lookup, books)
    return replace(
        books, people={**books.people, **contestants.find_all(connection, show.id, people_needed(show, command))}
    )


def _drawn(change: Change, event: BracketSet) -> Iterator[Work]:
    show_id = change.after.id
    yield from (partial(contestants.save, show_id, change.entry.seq, person) for person in event.people)
    yield from (partial(members.make_contestant, show_id, person.id) for person in event.people if person.joined)


def _corrected(change: Change, event: TieSettled | Withdrawn) -> Iterator[Work]:
    if (was := bracket_in(change.before)) and tree.champion(was) is not None:
        yield partial(_uncrown, change.after.id)


def _crowned(change: Change, event: Crowned) -> Iterator[Work]:
    _, _, after, entry = change
    if bracket := bracket_in(after):
        who, wins = bracket.entrants[event.entrant].id, bracket.results.count(event.entrant)
        row = {"show_id": after.id, "seq": entry.seq, "at": entry.at, "contestant": who, "wins": wins}
        yield inserting(crowns, row)


WRITES: EventWrites = {BracketSet: _drawn, TieSettled | Withdrawn: _corrected, Crowned: _crowned}


def _uncrown(show_id: str, connection: Connection) -> None:
    latest = connection.scalar(select(func.max(crowns.c.seq)).where(crowns.c.show_id == show_id))
    connection.execute(crowns.delete().where(crowns.c.show_id == show_id, crowns.c.seq == latest))


def listed(connection: Connection, show_id: str, before_seq: int, limit: int) -> list[Reign]:
    """The latest first."""
    query = select(crowns).where(crowns.c.show_id == show_id, crowns.c.seq < before_seq)
    reigns = []
    for row in connection.execute(query.order_by(crowns.c.seq.desc()).limit(limit)).all():
        person = contestants.find(connection, show_id, who := _merged_into(connection, show_id, row.contestant))
        assert person
        won = select(func.max(matches.c.number)).filter_by(show_id=show_id, winner=who)
        last_match = connection.scalar(won.where(matches.c.last_seq <= row.seq))
        reigns.append(reign_of(person, row.wins, last_match or 0, row.seq, row.at, "bracket"))
    return reigns


def _merged_into(connection: Connection, show_id: str, contestant: str) -> str:
    standing = select(merges.c.kept).filter_by(show_id=show_id, undone_at=None)
    while kept := connection.scalar(standing.filter_by(contestant=contestant)):
        contestant = kept
    return contestant
