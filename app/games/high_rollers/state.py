"""High Rollers' match as it stands."""

from typing import Literal

from msgspec import Struct

from app.engine.rules.board import Board, Dice
from app.engine.rules.inputs import DealKind
from app.engine.rules.material import Prize, Question
from app.engine.rules.seats import Pair, Seat
from app.engine.rules.state import Show
from app.games.high_rollers.house_rules import Rules

Phase = Literal["lobby", "ready", "tossup", "answering", "control", "rolling", "choosing", "game_over", "match_over"]
Stage = Literal["game", "sudden_death", "big_numbers"]
Outcome = Literal["good", "double", "bad_double", "insured", "bad"]
"""Of a roll. `double` gains a marker, `insured` spends one, and `bad_double` does both."""
WonBy = Literal["cleared", "bad_roll", "final_tossup", "forfeit"]
Stack = tuple[Prize, ...]

QUESTIONING = ("ready", "tossup", "answering")
ONLY_THE_ONE: Board = (1,)


class Call(Struct, frozen=True):
    seat: Seat
    pressed_at: float
    margin_ms: float | None = None
    dead_heat: bool = False


class Tossup(Struct, frozen=True):
    question: Question
    step: int
    """The step that seats saw while it was open, which a second press still carries."""
    asked_at: float
    opens_at: float
    remote: bool
    """Whether a seat had a measured device, which would need time to come back after a fault."""
    reopened: bool = False
    held_from: float | None = None
    """While the board is loading its media: when the buzzers would otherwise have opened."""
    presses: Pair[float | None] = Pair(None, None)
    doubts_ms: Pair[float] = Pair(0.0, 0.0)
    """How much quicker each press may have been than is believed, through the server's own delays."""
    call_at: float | None = None
    call: Call | None = None
    answer_by: float | None = None
    rebound: bool = False
    settled: bool = False
    shown: bool = True
    revealed: bool = False
    known: bool = False
    """Its answer was revealed, before an undo."""
    aired: int = 0
    """The `seq` that first asked it, which a reopening leaves alone."""


class Stock(Struct, frozen=True):
    """The prizes on each row, and how far the show has got through its list and the defaults."""

    stacks: tuple[Stack, ...] = ((), (), ())
    drawn: frozenset[int] = frozenset()
    defaults_drawn: int = 0


class RollRecord(Struct, frozen=True):
    n: int
    seat: Seat
    dice: Dice
    entered: bool
    passed: bool
    outcome: Outcome
    removed: Board = ()


class TossupRecord(Struct, frozen=True):
    """Has no answer in it: anyone with the board's key can read the records."""

    text: str
    seat: Seat
    correct: bool
    margin_ms: float | None
    dead_heat: bool


class GameRecord(Struct, frozen=True):
    number: int | None
    stage: Stage
    rows: tuple[Board, ...]
    tossups: tuple[TossupRecord, ...] = ()
    rolls: tuple[RollRecord, ...] = ()
    winner: Seat | None = None
    won_by: WonBy | None = None
    prizes: Stack = ()
    amount: int = 0


class Tally(Struct, frozen=True):
    tossups_won: int = 0
    buzzes: int = 0
    buzz_ms_total: int = 0


class Play(Struct, frozen=True):
    phase: Phase = "lobby"
    stock: Stock = Stock()
    stock_before_game: Stock | None = None
    """What `abandon` puts back while a game is unfinished."""
    game: GameRecord | None = None
    earlier_games: tuple[GameRecord, ...] = ()
    board: Board = ()
    held_by: tuple[Seat | None, ...] = (None, None, None)
    turn: Seat | None = None
    passed: bool = False
    dice: Dice | None = None
    markers: Pair[int] = Pair(0, 0)
    games_won: Pair[int] = Pair(0, 0)
    match_winner: Seat | None = None
    tossup: Tossup | None = None
    locked_until: Pair[float] = Pair(0.0, 0.0)
    tallies: Pair[Tally] = Pair(Tally(), Tally())

    @property
    def is_over(self) -> bool:
        return self.phase == "match_over"

    @property
    def current(self) -> GameRecord:
        assert self.game, "only asked during a match"
        return self.game

    @property
    def asked(self) -> Tossup:
        assert self.tossup, "only asked while a question stands"
        return self.tossup

    @property
    def mover(self) -> Seat:
        assert self.turn, "only asked while it is somebody's turn"
        return self.turn


HighRollers = Show[Rules, Play]


def rows_of(deal: Board) -> tuple[Board, ...]:
    return tuple(deal[at : at + 3] for at in (0, 3, 6))


def hot_rows(rows: tuple[Board, ...]) -> tuple[int, ...]:
    """Those that one roll of two dice can clear, from 0."""
    return tuple(index for index, row in enumerate(rows) if sum(row) <= 12)


HOT_DEAL = DealKind("hot", lambda deal: bool(hot_rows(rows_of(deal))))
