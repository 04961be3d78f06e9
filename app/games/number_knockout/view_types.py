"""The shapes of Number Knockout's views, one for each role."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from app.engine.rules.seats import Seat
from app.engine.rules.view_types import (
    BoardFields,
    CommonFields,
    ContestantFields,
    CountdownView,
    HostFields,
    PersonView,
    ViewerFields,
)
from app.games.number_knockout.classroom.view_types import MissView
from app.games.number_knockout.state import EndedBy, Phase, Rank, Status, WonBy
from app.words.message import Message


class KnockoutSeatView(PersonView):
    """`scores` and `ended_by` have an item for each round that this player has finished."""

    board: Sequence[int]
    scores: Sequence[int]
    ended_by: Sequence[EndedBy]
    total: int
    rank: Rank | None
    status: Status
    selected: Sequence[int]
    countdown: CountdownView | None
    entering_ms: float


class KnockoutSeatsView(TypedDict):
    a: KnockoutSeatView | None
    b: KnockoutSeatView | None


class RankLimitsView(TypedDict):
    """The highest total that earns each."""

    champion: int
    contender: int


class KnockoutOddsView(TypedDict):
    """With best play: the chance that the next roll is bad, and the score expected at the end of the match."""

    bad_roll: float | None
    expected_score: float


class KnockoutAnswerView(TypedDict):
    """`expected_points` is for the round, after taking `numbers` off."""

    numbers: Sequence[int]
    expected_points: float | None


class KnockoutHostOddsView(KnockoutOddsView):
    best: Sequence[int] | None


class RulesFields(TypedDict):
    rules: dict[str, Any]
    rank_limits: RankLimitsView | None


class PlayFields(TypedDict):
    phase: Phase
    round: int | None
    turn: Seat | None
    dice: Sequence[int] | None
    open_roll: int | None
    seats: KnockoutSeatsView
    winner: Seat | None
    won_by: WonBy | None
    counts_for_top_scores: bool


class PublicFields(RulesFields, PlayFields):
    pass


class HostExtras(TypedDict):
    roll_total: int | None
    answers: dict[Seat, Sequence[KnockoutAnswerView]]
    """Every right entry of each seat that owes one, best first."""
    odds: dict[Seat, KnockoutHostOddsView] | None
    warnings: Sequence[str]
    warning_messages: Sequence[Message]


class SeatExtras(TypedDict):
    missed: MissView | None
    """In a class, the roll that they have just missed."""


class BoardExtras(TypedDict):
    odds: dict[Seat, KnockoutOddsView] | None


class KnockoutHostView(CommonFields, ViewerFields, PublicFields, HostFields, HostExtras):
    pass


class KnockoutContestantView(CommonFields, ViewerFields, PublicFields, ContestantFields, SeatExtras):
    pass


class KnockoutBoardView(CommonFields, ViewerFields, PublicFields, BoardFields, BoardExtras):
    pass
