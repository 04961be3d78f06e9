"""The part of a `Format` that lets the audience play along."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from app.audience.rules.view_types import PollKind
from app.engine.rules.commands import Command
from app.engine.rules.events import Event
from app.engine.rules.format import AnyFormat
from app.engine.rules.material import Translation
from app.engine.rules.seats import Seat
from app.engine.rules.state import MATCH_OVER, AnyShow, Play, Rules, Show

Own = dict[str, Any]
"""What a game keeps for one member in one match, as JSON. It starts empty, and is not saved in the log."""


class Asking(Struct, frozen=True):
    """Something that the game, as it stands, puts to the room."""

    kind: PollKind
    text: str
    choices: tuple[str, ...]
    topic: int = 0
    """For a question, a number that undo leaves alone and each new one raises, such as the `seq` that aired it."""
    seat: Seat | None = None
    opens_at: float | None = None
    """When speed is counted from, if that is later than now."""
    buzzed_at: float | None = None
    open: bool = True
    answer: int | None = None
    """Once the question is settled."""
    revealed: bool = False
    held: bool = False
    """Whether it waits for the board. Phones show nothing of it until `opens_at`, which may yet move."""
    explanation: str = ""
    second: Translation | None = None
    loading_ms: int = 0
    """How long phones have to fetch its picture, before speed is counted."""
    solution: str = ""
    """The question's own answer, where the room votes on something else, once the host has revealed it."""


class OwnAction(NamedTuple):
    """A command that a member plays on their own part. `decide` is pure, gives the new part, and may refuse."""

    command: type[Command]
    decide: Callable[[Any, Own, Any, float], Own]
    """Takes the show, their part, the command and when it arrived."""


class Attendee(NamedTuple):
    """A member, with their own part. `on_air` is their name for the board, and None if they are hidden."""

    id: str
    name: str
    on_air: str | None
    own: Own
    joined_at: float
    """Or, for a member from before this match, when they turned up for it."""
    connected: bool
    """To this node."""


class Overview(NamedTuple):
    """All the members' own parts together, as the `play` of `crowd` frames."""

    public: Mapping[str, object]
    backstage: Mapping[str, object]
    """What the console gets on top."""
    due: Command | None = None
    """What the members' play now calls for. It is sent for the host, so it should have a `step`."""
    after_ms: float = 0
    """How long all of this must stay the same before `due` is sent."""


@dataclass(frozen=True)
class PlayAlong(Generic[Rules, Play]):
    question: Callable[[Show[Rules, Play]], Asking | None] = lambda show: None
    """For points. Its result is out when it is revealed, or at the first step of play after it is settled."""
    opinion: Callable[[Show[Rules, Play]], Asking | None] = lambda show: None
    """With no right answer. Its poll is open for as long as this gives it."""
    throws_out: tuple[type[Event], ...] = ()
    """The events that end a question with no result."""
    view: Callable[[Show[Rules, Play]], Mapping[str, object]] = lambda show: {}
    """The `play` of the audience view, from the show as the board knows it. It goes to every phone: keep it short."""
    own_view: Callable[[Show[Rules, Play], Own], Mapping[str, object] | None] = lambda show, own: None
    """The `play` of a member's `you`. It is given the whole show, so it must keep the game's secrets itself."""
    own_actions: tuple[OwnAction, ...] = ()
    overview: Callable[[Show[Rules, Play]], Callable[[Any, Sequence[Attendee]], Overview] | None] = lambda show: None
    """What makes one from the show and its members, while there is any need to read them all."""
    most_members: Callable[[Show[Rules, Play]], int | None] = lambda show: None
    """Of those who have joined or played today."""


@cache
def play_along_of(game: AnyFormat) -> PlayAlong[Any, Any]:
    return game.part(PlayAlong) or PlayAlong()


def members_are_playing(game: AnyFormat, show: AnyShow) -> bool:
    return show.play.phase != MATCH_OVER and play_along_of(game).overview(show) is not None


class MemberField(NamedTuple):
    """A feature's part, for a field of its own in a member's `you`."""

    name: str
    values: Callable[[AnyShow], Mapping[str, object]]
    """By member. The others go without the field."""


class SharedFields(NamedTuple):
    """A feature's part, for fields of its own in the audience view. It is given the show as the phones have it."""

    values: Callable[[AnyShow], Mapping[str, object]]
