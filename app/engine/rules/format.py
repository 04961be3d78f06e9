"""What a game must provide to run on Tossup's rooms, log, undo, records and screens."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from app.engine.rules.action import Action
from app.engine.rules.events import SHOW_EVENTS, Entry, Event
from app.engine.rules.inputs import DealKind
from app.engine.rules.kinds import CONTROL_KINDS, MATCH_KINDS, Kind
from app.engine.rules.menu import CasualMode, Preset, RunningTime, ScoreList
from app.engine.rules.parts import Autoplay, Clocks, Prizes, Questions, Results, Review, ViewFields
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seen import Part
from app.engine.rules.state import Happening, Play, Rules, Show
from app.words.message import Message

T = TypeVar("T")

Move = dict[str, Any]
"""A command as the host would send it, with nothing in it that the board has not shown."""


@dataclass(frozen=True, eq=False)
class Proof:
    """How an audit tells a match, so that `tossup verify` can play it again by the rules."""

    move: Callable[..., Move]
    """Takes the steps that one command caused, and gives the command that causes them again."""
    result: Callable[[Mapping[str, Any]], Part] = lambda record: {}
    """What the audit states of the match's record, besides the winner."""
    actions: tuple[Action, ...] = ()
    """For moves that a clock decided. Only a replay has them, in place of any of the same name."""
    deals: tuple[DealKind, ...] = ()
    """Those that it has besides the plain one."""
    first_die_plus: Mapping[str | None, int] = field(default_factory=dict)
    """What `throw` adds to the first die, by an audit's `operation`."""


@dataclass(frozen=True, eq=False)
class Format(Generic[Rules, Play]):
    name: str
    title: str
    blurb: Message
    """One line, for whoever is choosing a game."""
    rules: type[Rules]
    """A `HouseRules`, each field with a default."""
    play: type[Play]
    """A frozen Struct with a `phase`. Made with no arguments, it is in the `LOBBY`. A match ends in `MATCH_OVER`."""
    events: tuple[type[Event], ...]
    actions: tuple[Action, ...]
    """Its own commands, `start` among them."""
    evolve: Callable[[Show[Rules, Play], Event, Entry], Play]
    """Takes its own events, and `Finalised`, which must lead to the lobby."""
    narrate: Callable[[Show[Rules, Play], Event], Happening | None]
    """A public happening for one of its events, given the show just after it. A step must have one."""
    views: ViewFields[Rules, Play]
    results: Results[Rules, Play]
    clocks: Clocks[Rules, Play] = field(default_factory=Clocks)
    questions: Questions[Rules, Play] = field(default_factory=Questions)
    prizes: Prizes[Rules, Play] = field(default_factory=Prizes)
    autoplay: Autoplay[Rules, Play] = field(default_factory=Autoplay)
    review: Review[Rules, Play] | None = None
    proof: Proof | None = None
    """Without one, its audits hold only the dice."""
    warm_up: Callable[[], Iterable[None]] = lambda: ()
    """Fills its tables of odds, yielding after each short slice."""
    casual_modes: tuple[CasualMode, ...] = ()
    """The ways to play it with no host. With none, it needs one."""
    score_lists: tuple[ScoreList, ...] = ()
    presets: tuple[Preset, ...] = ()
    running_times: tuple[RunningTime, ...] = ()
    happenings: tuple[Kind, ...] = ()
    """The kinds that `narrate` gives, for cues."""
    pages: Path | None = None
    """The folder of its console, player and board. None is static/games/NAME."""
    result_of: Callable[[Show[Rules, Play], Event], str | None] = lambda show, event: None
    """For an event of a command, the `result` of its ack as things stand. `PENDING` holds the ack back."""
    parts: tuple[object, ...] = ()
    """What it gives to features, each of which declares the type that it looks for."""
    plugins: tuple[RulesPlugin, ...] = ()
    """Given by whoever builds the server, lowest feature first."""
    _found: dict[type, list[Any]] = field(default_factory=dict, init=False, repr=False)

    def part(self, kind: type[T]) -> T | None:
        return next(iter(self.parts_of(kind)), None)

    def parts_of(self, kind: type[T]) -> list[T]:
        """The game's parts of that type, and then the features'."""
        if kind not in self._found:
            parts = (*self.parts, *(part for plugin in self.plugins for part in plugin.parts))
            self._found[kind] = [part for part in parts if isinstance(part, kind)]
        return self._found[kind]

    @cached_property
    def all_events(self) -> tuple[type[Event], ...]:
        return (*SHOW_EVENTS, *(event for plugin in self.plugins for event in plugin.events), *self.events)

    @cached_property
    def all_happenings(self) -> tuple[Kind, ...]:
        of_features = (kind for plugin in self.plugins for kind in plugin.happenings)
        return (*MATCH_KINDS, *of_features, *CONTROL_KINDS, *self.happenings)


PENDING = "pending"

AnyFormat = Format[Any, Any]
