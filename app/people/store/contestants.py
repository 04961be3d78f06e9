"""Contestants' rows, and what an entry of the log changes in them."""

import unicodedata
from collections.abc import Collection, Iterator
from functools import partial

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, select

from app.engine.database import prepared
from app.engine.database.log import to_json
from app.engine.database.plugin import Change, EventWrites, Lookup
from app.engine.database.writer import Work
from app.engine.rules import events as e
from app.engine.rules import names
from app.engine.rules.inputs import Books
from app.engine.rules.lifecycle import credited
from app.engine.rules.seats import SEATS
from app.engine.rules.state import Namesake, Person
from app.people.rules.events import Merged
from app.people.tables import contestants

decode_person = msgspec.json.Decoder(Person).decode

_INSERT = contestants.insert()
_UPDATE = contestants.update().where(contestants.c.show_id == bindparam("show"), contestants.c.id == bindparam("whose"))
_ON_A_STREAK = select(contestants).where(contestants.c.show_id == bindparam("show"), contestants.c.streak > 0)


def folded(text: str) -> str:
    """Without letter case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def plain_name(name: str) -> str:
    """The same for two ways in which one person might give their name."""
    return folded(names.likeness(names.plain(name)))


def find(connection: Connection, show_id: str, contestant: str) -> Person | None:
    query = select(contestants.c.person).where(contestants.c.show_id == show_id, contestants.c.id == contestant)
    saved = connection.scalar(query)
    return decode_person(saved) if saved else None


def find_all(connection: Connection, show_id: str, ids: Collection[str]) -> dict[str, Person]:
    query = select(contestants.c.person).where(contestants.c.show_id == show_id, contestants.c.id.in_(ids))
    return {person.id: person for person in map(decode_person, connection.scalars(query))} if ids else {}


def reads(connection: Connection, lookup: Lookup, books: Books) -> Books:
    return Books(find_all(connection, lookup.show.id, lookup.named))


def save(show_id: str, seq: int, person: Person, connection: Connection) -> None:
    values = {
        "name": person.name,
        "plain_name": plain_name(person.name),
        "streak": person.streak,
        "ranked": person.computer is None and (person.matches_played > 0 or person.in_ledger),
        "winnings": person.winnings,
        "matches_won": person.matches_won,
        "person": to_json(person),
    }
    if not prepared.run(connection, _UPDATE, {"show": show_id, "whose": person.id, **values}):
        prepared.run(connection, _INSERT, {"show_id": show_id, "id": person.id, "first_seq": seq, **values})


def forget(show_id: str, contestant: str, connection: Connection) -> None:
    connection.execute(contestants.delete().where(contestants.c.show_id == show_id, contestants.c.id == contestant))


def end_streaks(show_id: str, playing: Collection[str], connection: Connection) -> None:
    """Of everybody but those who are `playing`."""
    for row in connection.execute(_ON_A_STREAK, {"show": show_id}).all():
        if (person := decode_person(row.person)).id not in playing:
            save(show_id, row.first_seq, replace(person, streak=0), connection)


def namesake(connection: Connection, show_id: str, name: str) -> Namesake | None:
    """Of those who have played under this name, whoever has the most matches."""
    c = contestants.c
    query = select(c.person).where(c.show_id == show_id, c.plain_name == plain_name(name), c.ranked)
    found = map(decode_person, connection.scalars(query.order_by(c.first_seq)))
    person = max(found, key=lambda person: person.matches_played, default=None)
    return Namesake(person.id, person.name, person.matches_played) if person and person.matches_played else None


def _saving(change: Change, *people: Person | None) -> list[Work]:
    return [partial(save, change.after.id, change.entry.seq, person) for person in people if person]


def _finalised(change: Change, event: e.Finalised) -> Iterator[Work]:
    yield from _saving(change, event.people.a, event.people.b)
    if event.ends_streaks:
        playing = [person.id for seat in SEATS if (person := change.before.seats[seat])]
        yield partial(end_streaks, change.after.id, playing)


WRITES: EventWrites = {
    e.Joined | e.Seated | e.Corrected: lambda change, event: _saving(change, event.person),
    e.Finalised: _finalised,
}

_SCORING = (e.Awarded, e.Undone, e.Corrected, Merged)


def totals_in_play(change: Change) -> list[Work]:
    """Only if the leaderboard may have moved. Most entries leave it alone, and so cost one insert."""
    game, before, after, entry = change
    phase = after.play.phase
    if after.match and (
        not before.match
        or (phase in game.results.scoring_phases and phase != before.play.phase)
        or any(isinstance(event, _SCORING) for event in entry.events)
    ):
        return _saving(change, *(credited(game, after, seat) for seat in SEATS))
    return []
