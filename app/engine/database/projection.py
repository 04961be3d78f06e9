"""What each entry of the log changes in the tables, to be saved in the same transaction."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from app.engine.database import keys, log, shows, tables
from app.engine.database.plugin import Change, StorePlugin
from app.engine.database.writer import Work, inserting
from app.engine.rules import events as e
from app.engine.rules.lifecycle import credited
from app.engine.rules.records import audit, match_record
from app.engine.rules.seats import SEATS, Actor

SNAPSHOT_EVERY = 500
"""Entries, for a lobby that stays busy with no match to make final."""
LINE_PER_SNAPSHOT = 25
"""A long line is most of a snapshot, so for every so many people in it, one more match goes without."""


_Step = tuple[Callable[..., Iterable[Work]], int | None]
"""With the place in the entry of the event that it takes, if it takes one."""


class Projection:
    """The last feature writes first, so that each finds the rows of those that it imports as they were."""

    def __init__(self, features: Sequence[StorePlugin]) -> None:
        self._writers = (*reversed(features), _ENGINE)
        self._steps = lru_cache(maxsize=1024)(self._steps_for)

    def writes(self, change: Change) -> list[Work]:
        events = change.entry.events
        work: list[Work] = []
        for write, place in self._steps(tuple(map(type, events))):
            work += write(change) if place is None else write(change, events[place])
        return work

    def _steps_for(self, kinds: tuple[type[e.Event], ...]) -> list[_Step]:
        steps: list[_Step] = []
        for writer in self._writers:
            for place, kind in enumerate(kinds):
                steps += [(write, place) for taken, write in writer.writes.items() if issubclass(kind, taken)]
            if writer.entry_writes:
                steps.append((writer.entry_writes, None))
        return steps


def _snapshot(change: Change) -> list[Work]:
    _, before, after, entry = change
    due = after.match is None and (
        (before.match and before.match.number % (1 + len(after.line) // LINE_PER_SNAPSHOT) == 0)
        or entry.seq % SNAPSHOT_EVERY == 0
        or any(event.needs_snapshot for event in entry.events)
    )
    return [partial(log.save_snapshot, after)] if due else []


def _final_match(change: Change, event: e.Finalised) -> list[Work]:
    game, show, entry = change.game, replace(change.before, jackpot=change.after.jackpot), change.entry
    assert show.match
    record = match_record(game, show, event, entry.at)
    seated = {seat: person for seat in SEATS if (person := credited(game, show, seat))}
    winner = seated.get(record["winner"])
    row = {
        "show_id": show.id,
        "number": event.match,
        "first_seq": show.match.first_seq,
        "last_seq": entry.seq,
        **{str(seat): person.id for seat, person in seated.items()},
        "winner": winner.id if winner else None,
        "retired": seated[event.retired].id if event.retired else None,
        "streak": winner.streak if winner else 0,
        "ended_at": entry.at,
        "episode": show.episode,
        "record": log.to_json(record),
        "audit": log.to_json(audit(show, event)),
    }
    return [inserting(tables.matches, row)]


def _revoke(change: Change, event: e.Dismissed) -> list[Work]:
    return [partial(keys.revoke, change.after.id, Actor("contestant", event.contestant))]


def _retitle(change: Change, event: e.LookSet) -> list[Work]:
    return [partial(shows.change, change.after.id, {"title": event.title})]


def _recode(change: Change, event: e.CodeReplaced) -> list[Work]:
    return [partial(shows.change, change.after.id, {"code": event.code})]


_ENGINE = StorePlugin(
    writes={e.Finalised: _final_match, e.Dismissed: _revoke, e.LookSet: _retitle, e.CodeReplaced: _recode},
    entry_writes=_snapshot,
)
