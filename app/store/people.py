"""Contestants' rows, and the look-ups that a room makes before it decides."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, bindparam, select

from app.games.show.state import Person
from app.store.log import to_json
from app.store.tables import contestants, ledger, top_scores

decode_person = msgspec.json.Decoder(Person).decode

_INSERT = contestants.insert()
_UPDATE = contestants.update().where(contestants.c.show_id == bindparam("show"), contestants.c.id == bindparam("whose"))


def find(connection: Connection, show_id: str, contestant: str) -> Person | None:
    query = select(contestants.c.person).where(contestants.c.show_id == show_id, contestants.c.id == contestant)
    saved = connection.scalar(query)
    return decode_person(saved) if saved else None


def save(show_id: str, seq: int, person: Person, connection: Connection) -> None:
    values = {
        "name": person.name,
        "ranked": person.computer is None and (person.matches_played > 0 or person.in_ledger),
        "winnings": person.winnings,
        "matches_won": person.matches_won,
        "person": to_json(person),
    }
    if not connection.execute(_UPDATE, {"show": show_id, "whose": person.id, **values}).rowcount:
        connection.execute(_INSERT, {"show_id": show_id, "id": person.id, "first_seq": seq, **values})


def rename_scores(show_id: str, person: Person, connection: Connection) -> None:
    theirs = (top_scores.c.show_id == show_id, top_scores.c.contestant == person.id)
    connection.execute(top_scores.update().where(*theirs).values(name=person.name))


def forget(show_id: str, contestant: str, connection: Connection) -> None:
    connection.execute(contestants.delete().where(contestants.c.show_id == show_id, contestants.c.id == contestant))


def unpayable(connection: Connection, show_id: str, entries: Sequence[int]) -> dict[int, str]:
    query = select(ledger.c.id, ledger.c.paid_at).where(ledger.c.show_id == show_id, ledger.c.id.in_(entries))
    paid_at = {row.id: row.paid_at for row in connection.execute(query)}
    return {
        entry: "already_paid" if entry in paid_at else "unknown_entry"
        for entry in entries
        if entry not in paid_at or paid_at[entry] is not None
    }
