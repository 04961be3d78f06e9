"""The parts of a `Format`, by purpose. Each has defaults, so a game names only what it has."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from msgspec.structs import replace

from app.engine.rules.autoplay.scene import Intent, Scene, Skill
from app.engine.rules.events import Event
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Prize, Question
from app.engine.rules.review import Choice, Miss, Outlook
from app.engine.rules.seats import Seat
from app.engine.rules.seen import Part, Seen, Viewer, ViewPart
from app.engine.rules.state import MATCH_OVER, Person, Play, Rules, Show

Restart = Literal["undo", "resume", "recover"]

LATE_CALL_MS = 1_000
"""A call this overdue means that a server was stalled or cut off, and may have missed the other press."""


class Ending(NamedTuple):
    """What making the match final, as it stands, does to the seats."""

    leaving: tuple[Seat, ...] = ()
    retired: Seat | None = None
    has_champion: bool = False
    """Whether its winner is now the show's one champion."""


class Score(NamedTuple):
    """A result for an all-time list."""

    list_name: str
    seat: Seat
    total: int
    rank: str


@dataclass(frozen=True)
class ViewFields(Generic[Rules, Play]):
    """What the game adds to views. Nothing reaches a screen unless it is named here."""

    parts: tuple[ViewPart, ...]
    """Those for everyone have at least the fields of `basic_view`."""
    status: Callable[[Show[Rules, Play]], Mapping[str, str | int]] = lambda show: {}
    """Flat fields for control-panel labels."""
    seen_by: Callable[[Show[Rules, Play], Seat | None], Show[Rules, Play]] = lambda show, seat: show
    """The show less what only the host may know yet, for a seat or (None) anyone else. All else is drawn from it.

    While it gives a copy, the other seats' live picks are held back too.
    """
    types: tuple[type, ...] = ()
    """The host's, a contestant's and the board's, as TypedDicts, for the API's schema. Features add their fields."""

    def field(self, name: str, viewer: Viewer, seen: Seen) -> Any:
        """As the game alone gives it. None if it has no such field."""
        made = (part.make(seen) for part in self.parts if part.viewer == viewer)
        return next((fields[name] for fields in made if name in fields), None)


class Race(NamedTuple):
    """Open buzzers. Once one seat has pressed, the deadline is the call, and the other is `awaited`."""

    opens_at: float
    max_lag_ms: float
    awaited: Seat | None


@dataclass(frozen=True)
class Clocks(Generic[Rules, Play]):
    deadline: Callable[[Show[Rules, Play]], float | None] = lambda show: None
    tick: Callable[[Show[Rules, Play], Inputs], Sequence[Event]] = lambda show, inputs: ()
    """What happens once the deadline has come. It must move or clear the deadline."""
    restart: Callable[[Show[Rules, Play], Inputs, Restart], Sequence[Event]] = lambda show, inputs, why: ()
    racing: Callable[[Show[Rules, Play]], bool] = lambda show: False
    """Whether milliseconds count just now, so that commands should come with their `stalled_ms`."""
    race: Callable[[Show[Rules, Play]], Race | None] = lambda show: None


def _played(show: object, seat: Seat, person: Person) -> Person:
    return replace(person, matches_played=person.matches_played + 1)


@dataclass(frozen=True)
class Results(Generic[Rules, Play]):
    record: Callable[[Show[Rules, Play]], Part]
    """The match so far, for the records: `winner`, `games` and whatever else it has."""
    credit: Callable[[Show[Rules, Play], Seat, Person], Person] = _played
    """A seated person's totals with this match counted, money aside."""
    ending: Callable[[Show[Rules, Play]], Ending] = lambda show: Ending()
    scores: Callable[[Show[Rules, Play]], Sequence[Score]] = lambda show: ()
    """What a match that has run its course adds to the all-time lists."""
    scoring_phases: Collection[str] = (MATCH_OVER,)
    """The leaderboard is brought up to date on reaching one of these."""
    record_types: tuple[type, ...] = ()
    """TypedDicts of the further fields of its records, for the API's schema."""


@dataclass(frozen=True)
class Questions(Generic[Rules, Play]):
    asked: bool = False
    need_choices: Callable[[Show[Rules, Play]], bool] = lambda show: False
    """Whether only questions with choices will do."""
    on_air: Callable[[Show[Rules, Play]], Question | None] = lambda show: None
    """The latest that was asked, while screens may still show it."""
    awaited: Callable[[Show[Rules, Play]], str | None] = lambda show: None
    """The media that play is waiting for. The game is sent `MediaLoaded` once the boards have it."""
    undo_steps: Callable[[Show[Rules, Play], bool], int] = lambda show, has_audience: 1
    """How far undo goes, so that nobody plays a question whose answer the board or the audience has shown."""
    after_undo: Callable[[Show[Rules, Play], Show[Rules, Play]], Sequence[Event]] = lambda before, after: ()


class Exposure(NamedTuple):
    """Satoshis that no course of play can pass. Things count at their stated value."""

    cash: int = 0
    things: int = 0


@dataclass(frozen=True)
class Prizes(Generic[Rules, Play]):
    offered: bool = False
    opening_jackpot: Callable[[Rules], int | None] = lambda rules: None
    minimum: Callable[[Rules], int] = lambda rules: 0
    """The desk warns of a prize worth less."""
    drawn: Callable[[Show[Rules, Play]], Collection[int | None]] = lambda show: ()
    """The ids of the listed prizes that have been put into play."""
    exposure: Callable[[Show[Rules, Play], Callable[[int], Prize]], Exposure] = lambda show, default_prize: Exposure()
    """The most that the next match, or the rest of this one, could award. The budget rests on it, in every view."""
    exposure_reads: str = "seq"
    """As a `ViewPart` declares it."""


class Attendance:
    """Whether the people in the seats are still playing. A game's autopilot may have a way to tell."""

    deserted = False
    inactive: frozenset[str] = frozenset()

    def follow(self, show: Show[Any, Any]) -> None:
        """Sees each state of the show that autopilot plans from."""


@dataclass(frozen=True)
class Autoplay(Generic[Rules, Play]):
    computer: Callable[[Scene[Rules, Play], Seat, Skill], Iterable[Intent]] | None = None
    hosts: Callable[[Rules], bool] = lambda rules: False
    """Whether these house rules have `autopilot` host the show."""
    autopilot: Callable[[Scene[Rules, Play]], Iterable[Intent]] = lambda scene: ()
    """During a match. The lobby is the same in every game."""
    attendance: type[Attendance] = Attendance
    beats_ms: Mapping[str, float] = field(default_factory=dict)
    """How long the board takes over each kind of happening, which the server waits for."""


@dataclass(frozen=True)
class Review(Generic[Rules, Play]):
    """How a replay judges a final match. `choice` and `miss` take the show as it stood before the event."""

    outlook: Callable[[Show[Rules, Play]], Outlook]
    choice: Callable[[Show[Rules, Play], Event], Choice | None] = lambda show, event: None
    miss: Callable[[Show[Rules, Play], Event], Miss | None] = lambda show, event: None
