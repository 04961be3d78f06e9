"""The budget, and what higher features tell it that they have promised."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from app.engine.rules.events import Event
from app.engine.rules.material import Prize
from app.engine.rules.parts import Exposure
from app.engine.rules.plugin import Slice
from app.engine.rules.state import AnyShow


class Fit(Struct, frozen=True):
    scale: float
    """What cash prizes are multiplied by, as they are drawn."""
    unscaled: dict[str, float]
    """The house rules' amounts at a scale of 1, so that rounding never builds up."""


class Budget(Struct, frozen=True):
    limit: int | None = None
    default_prizes: bool = True
    cash: int = 0
    """Awarded in final matches and by adjustments, less what was voided."""
    things: int = 0
    """Likewise, at their stated value."""
    accepted: int = 0
    """The highest cost past the limit that has been agreed to since the last final match."""
    matches_left: int | None = None
    """Of those that `fit_budget` was asked for."""
    fit: Fit | None = None


STATE = Slice("budget", Budget, Budget())
budget_of, with_budget = STATE.of, STATE.put


def scale_of(show: AnyShow) -> float | None:
    return fit.scale if (fit := budget_of(show).fit) else None


class Outlay(NamedTuple):
    """Cash, as things stand in the lobby."""

    standing: int
    """What is on screen, to be won."""
    added: int
    """The most by which the next match could raise the sum of that and what has been won."""


class Scalable(NamedTuple):
    """A game's part, for fitting its prizes to a budget."""

    rules: tuple[str, ...]
    """The house rules that are amounts."""
    outlay: Callable[[Any, Callable[[int], Prize], bool], Outlay]
    """Takes the show, the default prizes, and whether no match follows the next."""


class Promise(NamedTuple):
    """A feature's part, for a prize of its own that the budget and the forecast must count."""

    whole: Callable[[AnyShow], Exposure]
    """All that it has promised and is yet to award."""
    at_stake: Callable[[AnyShow], Exposure]
    """What of that the match in play, or else the next, would settle."""
    is_last_match: Callable[[AnyShow], bool]
    """Whether just one match is left before it is awarded."""
    changed: Callable[[int], Event] | None = None
    """The event that makes it another amount of cash, if `fit_budget` may scale it."""
    firm: bool = False
    """Whether it will be awarded with no further match, so that the budget counts it as spent already."""
    reads: str = "seq"
    """All that `at_stake` reads, as a `ViewPart` declares it."""
