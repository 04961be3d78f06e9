"""Writing the ledger. Each write is `Work`, once given all but its connection."""

from collections.abc import Iterator, Sequence
from functools import partial

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, Update, func, select

from app.engine.database import prepared
from app.engine.database.log import to_json
from app.engine.database.plugin import Change, EventWrites
from app.engine.database.writer import Work
from app.engine.rules import events as e
from app.engine.rules.refusal import Refused
from app.engine.rules.state import AnyShow, Award
from app.money.rules.events import Paid, Reversal, Unpaid, Voided
from app.money.store import cautions, claims
from app.money.tables import ledger
from app.words.message import crew_message

_paid_before = crew_message("money.paid_before", "That has been marked paid already. Look at it again.")
_never_paid = crew_message("money.never_paid", "That would record more as paid back than was ever paid.")
_claimed_back = crew_message(
    "money.claimed_back", "They have a claim open, so nothing is paid back. The correction comes off their claim."
)

_ENTER = ledger.insert()


def _awarded(change: Change, event: e.Awarded) -> Iterator[Work]:
    after = change.after
    winner = after.person(event.award.contestant)
    if after.match and winner and not winner.computer and not after.casual:
        yield partial(enter, after, change.entry.at, event.award, after.match.number)


def _undone(change: Change, event: e.Undone) -> Iterator[Work]:
    was, now = change.before.match, change.after.match
    if was and now and (undone := [award.id for award in was.awards if award not in now.awards]):
        yield partial(strike, change.after.id, undone)


def _adjusted(change: Change, event: e.Adjusted) -> Iterator[Work]:
    if event.award:
        yield partial(enter, change.after, change.entry.at, event.award, event.match)


def _voided(change: Change, event: Voided) -> list[Work]:
    return [partial(reverse, change.after, change.entry.at, reversal) for reversal in event.reversals]


WRITES: EventWrites = {
    e.Awarded: _awarded,
    e.Undone: _undone,
    e.Adjusted: _adjusted,
    Voided: _voided,
    Paid: lambda change, event: [partial(mark_paid, change.after.id, change.entry.at, event)],
    Unpaid: lambda change, event: [partial(mark_unpaid, change.after.id, change.entry.at, event)],
    e.KeyReplaced: lambda change, event: [partial(cautions.doubt, change.after.id, event.holder, "new_key")],
}


def _changing(show_id: str, ids: Sequence[int]) -> Update:
    return ledger.update().where(ledger.c.show_id == show_id, ledger.c.id.in_(ids))


def enter(show: AnyShow, at: float, award: Award, match: int | None, connection: Connection) -> None:
    episode = show.episode if match is None else None
    row = {**asdict(award), "show_id": show.id, "match": match, "episode": episode, "at": at}
    prepared.run(connection, _ENTER, row)


def strike(show_id: str, ids: Sequence[int], connection: Connection) -> None:
    """For awards that were undone before their match was final."""
    connection.execute(ledger.delete().where(ledger.c.show_id == show_id, ledger.c.id.in_(ids)))


def _cash_by_owner(connection: Connection, show_id: str, ids: Sequence[int]) -> dict[str, int]:
    c = ledger.c
    sums = select(c.contestant, func.sum(c.amount)).where(c.show_id == show_id, c.id.in_(ids), c.cash)
    return {owner: int(amount) for owner, amount in connection.execute(sums.group_by(c.contestant))}


def _check_was_paid(connection: Connection, show_id: str, contestant: str) -> None:
    c = ledger.c
    paid = (c.show_id == show_id, c.contestant == contestant, c.cash, c.paid_at.is_not(None))
    if (connection.scalar(select(func.sum(c.amount)).where(*paid)) or 0) < 0:
        raise Refused("not_paid", _never_paid())


def mark_paid(show_id: str, at: float, event: Paid, connection: Connection) -> None:
    """Every payment comes this way, so none is overwritten, and nothing is paid back that was never paid."""
    owed = _changing(show_id, event.entries).where(ledger.c.paid_at.is_(None))
    if connection.execute(owed.values(paid_at=at, reference=event.reference)).rowcount < len(event.entries):
        raise Refused("already_paid", _paid_before())
    for owner, amount in _cash_by_owner(connection, show_id, event.entries).items():
        if amount < 0:
            if claims.listed(connection, show_id, contestant=owner, statuses=claims.OPEN, limit=1):
                raise Refused("claim_open", _claimed_back())
            _check_was_paid(connection, show_id, owner)


def mark_unpaid(show_id: str, at: float, event: Unpaid, connection: Connection) -> None:
    named = select(ledger).where(ledger.c.show_id == show_id, ledger.c.id.in_(event.entries))
    for row in connection.execute(named).all():
        mistake = {"at": at, "reason": event.reason, "paid": {"at": row.paid_at, "reference": row.reference}}
        trail = to_json([*msgspec.json.decode(row.unpaid or "[]"), mistake])
        connection.execute(_changing(show_id, [row.id]).values(paid_at=None, reference=None, unpaid=trail))
    for owner, amount in _cash_by_owner(connection, show_id, event.entries).items():
        if amount > 0:
            _check_was_paid(connection, show_id, owner)
    claims.follow_unpaid(show_id, event.entries, connection)


def reverse(show: AnyShow, at: float, reversal: Reversal, connection: Connection) -> None:
    """The opposite entry counts in the same match or episode as the one that it takes back."""
    first, second = reversal.entry, reversal.award.id
    enter(show, at, reversal.award, reversal.match, connection)
    voided = _changing(show.id, [first]).values(opposite=second).returning(ledger.c.episode)
    episode = connection.execute(voided).scalar_one()
    connection.execute(_changing(show.id, [second]).values(opposite=first, episode=episode))
