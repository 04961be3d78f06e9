"""What an entry of the log changes in the records."""

from collections.abc import Iterable, Iterator
from functools import partial

from app.engine.database.plugin import Change, EventWrites
from app.engine.database.writer import Work, inserting
from app.engine.rules import events as e
from app.engine.rules.format import AnyFormat
from app.engine.rules.seats import SEATS, Seat
from app.engine.rules.state import MATCH_OVER, AnyShow
from app.money.store import claims
from app.people.rules.events import Merged, Unmerged
from app.records import tables
from app.records.store import merges, top_scores


def _jackpot(change: Change, event: e.Finalised | e.JackpotSet) -> Iterator[Work]:
    """An entry makes one point, for its first cause, though a fit to the budget may set the jackpot again."""
    _, before, after, entry = change
    first, match, cause = next(_jackpot_causes(before, entry), (None, None, None))
    if first is event and after.jackpot is not None:
        point = {"seq": entry.seq, "at": entry.at, "match": match, "amount": after.jackpot, "cause": cause}
        yield inserting(tables.jackpots, {"show_id": after.id, **point})


def _jackpot_causes(before: AnyShow, entry: e.Entry) -> Iterator[tuple[e.Event, int | None, str]]:
    for event in entry.events:
        match event:
            case e.Finalised() if before.match:
                won = any(award.kind == "jackpot" for award in before.match.awards)
                yield event, event.match, "won" if won else "match"
            case e.JackpotSet(cause="rules" | "adjusted"):
                yield event, None, event.cause


def _finalised(change: Change, event: e.Finalised) -> Iterator[Work]:
    if change.before.match and not (event.abandoned or change.before.casual):
        yield from _top_scores(change.game, change.before, change.entry)


def _merged(change: Change, event: Merged) -> Iterator[Work]:
    yield partial(merges.merge, change.before, change.entry, event)
    yield partial(claims.follow_entries, change.after.id, event.contestant, event.person.id, change.entry.at)


def _unmerged(change: Change, event: Unmerged) -> Iterator[Work]:
    yield partial(merges.unmerge, change.after.id, change.entry, event)
    yield partial(claims.follow_entries, change.after.id, event.kept.id, event.person.id, change.entry.at)


WRITES: EventWrites = {
    e.Finalised | e.JackpotSet: _jackpot,
    e.Finalised: _finalised,
    e.Adjusted: lambda change, event: [partial(top_scores.rename, change.after.id, event.person)],
    Merged: _merged,
    Unmerged: _unmerged,
}


def casual_scores(change: Change) -> Iterable[Work]:
    """Listed as the match ends, because its players may never come back to make it final."""
    game, before, after, entry = change
    if not (after.casual and after.match) or after.play.phase == before.play.phase:
        return ()
    if after.play.phase == MATCH_OVER:
        return _top_scores(game, after, entry)
    undone = before.play.phase == MATCH_OVER  # By the admin.
    return [partial(top_scores.remove, _score_id(after, seat)) for seat in SEATS if undone]


def _score_id(show: AnyShow, seat: Seat) -> str:
    return f"{show.id}-{show.matches_started}-{seat}"


def _top_scores(game: AnyFormat, show: AnyShow, entry: e.Entry) -> Iterator[Work]:
    for score in () if show.rehearsal else game.results.scores(show):
        if not (person := show.sitter(score.seat)).computer:
            place = {"board": score.list_name, "total": score.total, "rank": score.rank, "at": entry.at}
            whose = {"show_id": show.id, "contestant": person.id, "name": person.name}
            yield inserting(tables.top_scores, {"id": _score_id(show, score.seat), **whose, **place})
