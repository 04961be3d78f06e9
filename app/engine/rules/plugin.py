"""How a feature plugs into the rules of every game. app/slides/rules.py is the smallest example.

A `Format` carries the plugins, lowest feature first. A command passes through them in this order:

1. Its `Action` decides it.
2. Each `review`, highest feature first, so that the budget is checked against all that the others added.
3. The entry is folded: for each event `cleared` if it takes the board, `evolve`, and then the engine's own fold.
4. Each `follow_up` adds what the new state calls for.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from app.engine.rules.action import Action
from app.engine.rules.commands import Command
from app.engine.rules.events import Entry, Event
from app.engine.rules.inputs import Inputs
from app.engine.rules.kinds import Kind
from app.engine.rules.seen import Game, ViewPart
from app.engine.rules.state import AnyShow, Happening

T = TypeVar("T")


@dataclass(frozen=True)
class Slice(Generic[T]):
    """A feature's share of a show's state."""

    name: str
    type: Any
    """What a snapshot's JSON is read as."""
    empty: T

    def of(self, show: AnyShow) -> T:
        value: T = show.slices.get(self.name, self.empty)
        return value

    def put(self, show: AnyShow, value: T) -> AnyShow:
        return replace(show, slices={**show.slices, self.name: value})


@dataclass(frozen=True)
class RulesPlugin:
    state: Slice[Any] | None = None
    events: tuple[type[Event], ...] = ()
    """Each is a `FeatureEvent`, or is `Corrected`."""
    actions: Callable[[Game], Sequence[Action]] = lambda game: ()
    review: Callable[[Game, AnyShow, Command, Sequence[Event], Inputs], Sequence[Event]] | None = None
    """Sees what any command would cause. Refuses it, or gives those events with any of its own."""
    evolve: Callable[[AnyShow, Event, Entry], AnyShow] | None = None
    """Takes every event but a game's own, before the engine has folded it."""
    cleared: Callable[[AnyShow], AnyShow] | None = None
    """Takes down whatever it has put in front of the show."""
    follow_up: Callable[[Game, AnyShow, AnyShow, Entry], tuple[Entry, AnyShow]] | None = None
    """Takes the show before and after a new entry. Gives the entry with any events of its own, and the show then."""
    narrate: Callable[[AnyShow, Event], Happening | None] | None = None
    """A public happening for one of its events, given the show just before it."""
    happenings: tuple[Kind, ...] = ()
    """The kinds that `narrate` gives, for cues."""
    views: tuple[ViewPart, ...] = ()
    copied: Callable[[AnyShow], Sequence[Event]] = lambda show: ()
    """The events that give a new show this one's set-up."""
    parts: tuple[object, ...] = ()
    """What it gives to lower features, which declare the types and find them with `Format.parts_of`."""
