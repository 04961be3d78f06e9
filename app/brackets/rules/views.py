"""What screens are told of a bracket: its tree, and its news."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any

from msgspec.structs import asdict
from typing_extensions import TypedDict

from app.audience.rules.view_types import BracketTurn
from app.brackets.rules import events, results, tree
from app.brackets.rules.state import NOBODY, Bracket, Purse, bracket_in
from app.engine.rules.events import Event
from app.engine.rules.kinds import Kind
from app.engine.rules.names import unlike
from app.engine.rules.narration import happened
from app.engine.rules.seen import Seen
from app.engine.rules.state import AnyShow, Happening
from app.engine.rules.view_types import shaped_like
from app.words.message import crew_message, message

_drawn = message("bracket.drawn", "The bracket is drawn.")
_through = message("bracket.through", "{name} goes through.")
_ruled = message("bracket.ruled", "The host puts {name} through.")
_nobody = message("bracket.nobody", "Nobody goes through.")
_again = message("bracket.again", "There is no winner yet, so the pair play again.")
_withdrawn = message("bracket.withdrawn", "{name} withdraws from the bracket.")
_back = message("bracket.back", "{name} is back in the bracket.")
_crowned = message("bracket.crowned", "{name} is the champion!")

KINDS = (
    Kind("bracket_drawn", crew_message("kind.bracket_drawn", "A bracket is drawn")()),
    Kind("bracket_result", crew_message("kind.bracket_result", "The bracket has a new result")()),
    Kind("champion", crew_message("kind.champion", "The bracket has its champion")()),
)


class TieView(TypedDict):
    """Names. A side is null until it is known, and for a bye."""

    a: str | None
    b: str | None
    winner: str | None


class BracketView(TypedDict):
    rounds: Sequence[Sequence[TieView]]
    champion: str | None


class TiePlace(TypedDict):
    """Indexes into `rounds`."""

    round: int
    match: int


PurseView = Annotated[dict[str, Any], shaped_like(Purse)]


class BracketStatus(TypedDict):
    """`current` is the pair in the seats, and `next` the one after. `void` are those from which nobody went on."""

    current: TiePlace | None
    next: TiePlace | None
    void: Sequence[TiePlace]
    withdrawn: Sequence[str]
    matches_left: int
    prize: PurseView | None


class BracketFields(TypedDict):
    bracket: BracketView | None
    bracket_status: BracketStatus | None


class TurnFields(TypedDict):
    bracket_turn: BracketTurn | None


@lru_cache(maxsize=256)
def names(bracket: Bracket) -> dict[int | None, str]:
    """No two alike, so that a `winner` is never in doubt."""
    told: dict[int | None, str] = {}
    for seed, entrant in enumerate(bracket.entrants):
        told[seed] = unlike(entrant.name, list(told.values()))
    return told


@lru_cache(maxsize=256)
def _tree(bracket: Bracket) -> BracketView:
    name, ties = names(bracket).get, tree.ties(bracket)
    rounds: list[list[TieView]] = [[] for _ in range(ties[-1].round + 1)]
    for tie in ties:
        rounds[tie.round].append({"a": name(tie.a), "b": name(tie.b), "winner": name(tie.winner)})
    return {"rounds": rounds, "champion": name(ties[-1].winner)}


def _place(tie: tree.Tie) -> TiePlace:
    return {"round": tie.round, "match": tie.place}


def _to_play(show: AnyShow, bracket: Bracket) -> tuple[tree.Tie | None, list[tree.Tie]]:
    """The tie in the seats, and the others that are left, in order."""
    current = results.seated_tie(show)
    return current, [tie for tie in tree.ties(bracket) if tie.winner is None and not tie.is_bye and tie != current]


def fields(seen: Seen) -> BracketFields:
    show = seen.show
    if (bracket := bracket_in(show)) is None:
        return {"bracket": None, "bracket_status": None}
    current, later = _to_play(show, bracket)
    prize = bracket.prize
    status: BracketStatus = {
        "current": _place(current) if current else None,
        "next": next((_place(tie) for tie in later if tie.is_ready), None),
        "void": [_place(tie) for tie in tree.ties(bracket) if tie.winner == NOBODY],
        "withdrawn": [names(bracket)[seed] for seed in bracket.withdrawn],
        "matches_left": len(later) + (current is not None),
        "prize": asdict(prize) if prize else None,
    }
    return {"bracket": _tree(bracket), "bracket_status": status}


def own_turn(seen: Seen) -> TurnFields:
    sitter = seen.show.seats[seen.seat] if seen.seat else None
    return {"bracket_turn": turn_of(seen.show, sitter.id if sitter else seen.actor.contestant)}


def turns(show: AnyShow) -> dict[str, BracketTurn | None]:
    """Of every entrant, by their id."""
    bracket = bracket_in(show)
    return {entrant.id: turn_of(show, entrant.id) for entrant in bracket.entrants} if bracket else {}


def turn_of(show: AnyShow, contestant: str | None) -> BracketTurn | None:
    if (bracket := bracket_in(show)) is None:
        return None
    seeds = [seed for seed, entrant in enumerate(bracket.entrants) if entrant.id == contestant]
    if not seeds:
        return None
    current, later = _to_play(show, bracket)
    for before, tie in enumerate([current, *later] if current else later):
        if seeds[0] in (tie.a, tie.b):
            opponent = names(bracket).get(tie.b if tie.a == seeds[0] else tie.a)
            return {"standing": "in", "matches_before": before, "opponent": opponent}
    return {"standing": "champion" if tree.champion(bracket) in seeds else "out", "matches_before": 0, "opponent": None}


def narrate(show: AnyShow, event: Event) -> Happening | None:
    bracket = bracket_in(show)
    entrants = bracket.entrants if bracket else ()
    match event:
        case events.BracketSet():
            return happened("bracket_drawn", _drawn(), amount=event.prize.amount if event.prize else 0)
        case events.TieSettled(winner=None):
            return happened("bracket_result", _again())
        case events.TieSettled(winner=int(seed)) if seed != NOBODY:
            words, name = _ruled if event.by_host else _through, entrants[seed].name
            return happened("bracket_result", words(name=name), name=name)
        case events.TieSettled():
            return happened("bracket_result", _nobody())
        case events.Withdrawn():
            words, name = _withdrawn if event.withdrawn else _back, entrants[event.entrant].name
            return happened("bracket_result", words(name=name), name=name)
        case events.Crowned():
            name = entrants[event.entrant].name
            prize = bracket.prize if bracket and event.award is not None else None
            return happened("champion", _crowned(name=name), name=name, amount=prize.amount if prize else 0)
    return None
