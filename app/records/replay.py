"""A match again, step by step, as the board showed it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection
from typing_extensions import TypedDict

from app.engine.database import log
from app.engine.rules.events import Entry
from app.engine.rules.evolve import apply, cleared
from app.engine.rules.format import AnyFormat
from app.engine.rules.parts import Review
from app.engine.rules.review import Choice, Miss, Outlook
from app.engine.rules.seats import PUBLIC, SEATS
from app.engine.rules.seen import ViewContext
from app.engine.rules.state import AnyShow, Screens
from app.engine.rules.views import Views
from app.people.store import contestants
from app.records.store import matches

ASIDES = frozenset({"paused", "resumed", "adjusted", "early", "reopened", "clip_replayed"})
"""Happenings that are no step of a match."""

_PLAIN_SCREENS = Screens(show_code=False, muted=True)


class ReplayStep(TypedDict):
    """`view` is the board's after the step, and its `recent` holds the step's own happenings alone.

    A step that the host took back is `undone`, as is the undo. `outlook`, `choice` and `misses` need a final match.
    """

    seq: int
    at: float
    undone: bool
    view: dict[str, Any]
    outlook: Outlook | None
    choice: Choice | None
    misses: list[Miss]


@dataclass
class _Step:
    before: AnyShow
    entry: Entry
    after: AnyShow
    undone: bool = False


def steps(
    connection: Connection, game: AnyFormat, now: AnyShow, number: int, after: int, limit: int
) -> list[ReplayStep]:
    """The steps of a match that come after entry `after`. `now` is the show as its room has it."""
    if now.match and now.match.number == number:
        first, last, review = now.match.first_seq, now.seq, None
    else:
        first, final = matches.span(connection, now.id, number)
        last, review = final - 1, game.review
    start = log.load(connection, game, now.id, until=first - 1)
    seated = (start.seats[seat] for seat in SEATS)
    today = (contestants.find(connection, now.id, person.id) for person in seated if person)
    names = {person.id: person.name for person in today if person}
    played = _played(game, start, log.entries(connection, game, now.id, first - 1, last), names)
    return [_shown(game, now, step, review) for step in [step for step in played if step.entry.seq > after][:limit]]


def _renamed(show: AnyShow, names: dict[str, str]) -> AnyShow:
    """A name that the host has since corrected must not come back in a replay."""
    for seat in SEATS:
        if (person := show.seats[seat]) and (name := names.get(person.id, person.name)) != person.name:
            show = replace(show, seats=show.seats.put(seat, replace(person, name=name)))
    return show


def _played(game: AnyFormat, show: AnyShow, entries: Iterable[Entry], names: dict[str, str]) -> list[_Step]:
    played: list[_Step] = []
    undoable: list[int] = []  # For each step that undo could still take back, its place in `played`.
    show = _renamed(show, names)
    for entry in entries:
        before = replace(show, recent=())
        history = before.match.history if before.match else ()
        show = _renamed(apply(game, before, entry), names)
        depth = len(show.match.history) if show.match else 0
        if depth > len(history):
            undoable.append(len(played))
        elif depth < len(history):
            for step in played[undoable[depth] :]:
                step.undone = True
            del undoable[depth:]
        if happenings := tuple(happening for happening in show.recent if happening["kind"] not in ASIDES):
            played.append(_Step(before, entry, replace(show, recent=happenings), undone=depth < len(history)))
    return played


def _shown(game: AnyFormat, now: AnyShow, step: _Step, review: Review[Any, Any] | None) -> ReplayStep:
    entry = step.entry
    in_play = now.match is not None and entry.seq >= now.match.first_seq
    show = replace(
        cleared(game, step.after), code="", title=now.title, look=now.look, screens=_PLAIN_SCREENS, paused_at=None
    )
    stood = () if step.undone else entry.events
    choices = (review.choice(step.before, event) for event in stood) if review else ()
    misses = (review.miss(step.before, event) for event in stood) if review else ()
    return {
        "seq": entry.seq,
        "at": entry.at,
        "undone": step.undone,
        "view": Views(game, show, ViewContext(hindsight=not in_play)).view_for(PUBLIC),
        "outlook": review.outlook(show) if review else None,
        "choice": next((choice for choice in choices if choice), None),
        "misses": [miss for miss in misses if miss],
    }
