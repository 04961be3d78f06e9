"""The shapes of High Rollers' views, one for each role."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from app.engine.rules.question_view import QuestionView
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
from app.games.high_rollers.state import Phase, Stage, WonBy
from app.questions.rules import NamedRoundView
from app.words.message import Message


class PrizeView(TypedDict):
    name: str
    value: int | None
    cash: bool
    sponsor: str | None
    picture: str | None


class RowView(TypedDict):
    numbers: Sequence[int]
    prizes: Sequence[PrizeView]
    held_by: Seat | None
    hot: bool
    """Under `hot_row`, whether it was dealt so that one roll can clear it."""


class SeatView(PersonView):
    """`bank` is the value of the rows that they hold in this game."""

    games: int
    markers: int
    bank: int
    winnings: int
    streak: int


class SeatsView(TypedDict):
    a: SeatView | None
    b: SeatView | None


class BuzzView(TypedDict):
    seat: Seat
    margin_ms: float | None
    dead_heat: bool


class OutcomeView(TypedDict):
    """How the game or the Big Numbers ended. In the Big Numbers, `won_by` is `cleared` or null."""

    won_by: WonBy | None
    prizes: Sequence[PrizeView]
    amount: int
    retires: bool


class OddsView(TypedDict):
    """Chances from 0 to 1, with best play. In the Big Numbers, `win` is the champion's for the jackpot."""

    bad_roll: float
    win: dict[Seat, float]
    if_rolled: float | None
    if_passed: float | None
    advice: Literal["roll", "pass"] | None
    options: Sequence[float]
    """The chooser's chance after each of the view's `options`."""


class RulesFields(TypedDict):
    rules: dict[str, Any]
    games_to_win: int


class GameFields(TypedDict):
    stage: Stage | None
    game: int | None
    rows: Sequence[RowView]
    jackpot: int


class SeatFields(TypedDict):
    seats: SeatsView
    match_winner: Seat | None


class TossupFields(TypedDict):
    question: QuestionView | None
    revealed: bool
    opens_at: float | None
    named_round: NamedRoundView | None
    buzz: BuzzView | None


class PhaseFields(TypedDict):
    phase: Phase
    turn: Seat | None
    board: Sequence[int]
    dice: Sequence[int] | None
    options: Sequence[Sequence[int]]
    selected: Sequence[int]
    winner: Seat | None
    outcome: OutcomeView | None
    held: bool
    """Whether the board is loading the question's media. `opens_at` comes forward when it has."""
    final_tossup: bool
    """Whether the toss-up that is next, or on air, decides the game."""
    may_buzz: Sequence[Seat]
    """The seats whose buzzers are live, from `opens_at`."""
    rebound: bool
    """Whether `turn` is answering a question that the other seat missed."""
    countdown: CountdownView | None
    time_up: bool
    """Whether the countdown has run out on an answer that is not yet judged."""


class PublicFields(RulesFields, GameFields, SeatFields, TossupFields, PhaseFields):
    pass


class HostQuestionFields(TypedDict):
    question: QuestionView | None


class WarningFields(TypedDict):
    questions_left: int
    warnings: Sequence[str]
    warning_messages: Sequence[Message]


class AdviceFields(TypedDict):
    next_question: QuestionView | None
    option_rows: Sequence[Sequence[int]]
    """For each of `options`, the rows (from 0) that it would clear."""
    odds: OddsView | None


class SeatExtras(TypedDict):
    locked_until: float | None


class BoardExtras(TypedDict):
    odds: OddsView | None


class HighRollersHostView(CommonFields, ViewerFields, PublicFields, HostFields, WarningFields, AdviceFields):
    pass


class HighRollersContestantView(CommonFields, ViewerFields, PublicFields, ContestantFields, SeatExtras):
    pass


class HighRollersBoardView(CommonFields, ViewerFields, PublicFields, BoardFields, BoardExtras):
    pass
