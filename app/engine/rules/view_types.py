"""The shapes of the fields that every format's views share. Games and features declare their own."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired

from msgspec.structs import fields
from pydantic import GetPydanticSchema
from typing_extensions import TypedDict

from app.engine.rules.seats import Seat
from app.engine.rules.state import Level, Look, Namesake, Screens
from app.words.message import Message


def shaped_like(struct: Any) -> GetPydanticSchema:
    """Annotates the `asdict` of a Struct, so that the API's schema lists its fields."""
    make: Any = TypedDict
    view = make(f"{struct.__name__}View", {field.name: field.type for field in fields(struct)})
    view.__doc__ = struct.__doc__
    return GetPydanticSchema(lambda source, handler: handler(view))


LookView = Annotated[dict[str, Any], shaped_like(Look)]
ScreensView = Annotated[dict[str, Any], shaped_like(Screens)]
NamesakeView = Annotated[dict[str, Any], shaped_like(Namesake)]

ScreenKind = Literal["host", "contestant", "podium", "board", "overlay", "other"]


class HappeningView(TypedDict):
    """Something public that happened, from which screens play their moments and sounds."""

    seq: int
    kind: str
    at: float
    text: str
    message: Message
    seat: NotRequired[Seat]
    name: NotRequired[str]
    dice: NotRequired[Sequence[int]]
    outcome: NotRequired[str]
    numbers: NotRequired[Sequence[int]]
    rows: NotRequired[Sequence[int]]
    amount: NotRequired[int]
    margin_ms: NotRequired[float | None]
    dead_heat: NotRequired[bool]
    choice: NotRequired[int | None]


class FairnessView(TypedDict):
    """`rolls` counts the match's so far, and `void` numbers those of them that were undone."""

    commitment: str
    salted: Sequence[Seat]
    rolls: int
    void: Sequence[int]


class CountdownView(TypedDict):
    """While the show is paused, `ends_at` less `paused_at` is what is left."""

    ends_at: float
    seconds: float


class PersonView(TypedDict):
    contestant: str
    name: str
    computer: Level | None


class SteadyFields(TypedDict):
    show: str
    format: str
    title: str
    episode: str
    rehearsal: bool
    archived: bool
    casual: bool
    again: Sequence[Seat]
    """In a casual game, who has agreed to the next match."""
    left: Sequence[Seat]
    """And who has gone."""
    paused: bool
    paused_at: float | None
    roll_ms: int
    """How long dice are in the air."""
    look: LookView
    screens: ScreensView


class ProgressFields(TypedDict):
    seq: int
    recent: Sequence[HappeningView]


class MatchFields(TypedDict):
    match: int | None
    fairness: FairnessView


class CommonFields(SteadyFields, ProgressFields, MatchFields):
    pass


class ViewerFields(TypedDict):
    step: str
    actions: Sequence[str]


class WaitingView(TypedDict):
    """`played_before` is somebody who had played under this name when they joined, for the host to `merge`."""

    contestant: str
    name: str
    played_before: NamesakeView | None


class DeviceView(TypedDict):
    """A connected screen. `delay_ms` is one way, and null until measured."""

    id: str
    kind: ScreenKind
    label: str
    seat: Seat | None
    status: Literal["connected", "asleep", "gone"]
    delay_ms: float | None
    sound_blocked: bool


class SeatLinkView(TypedDict):
    """The best of a seat's devices; `none` if it has not had one. `checked_at` is its last trial press."""

    status: Literal["connected", "asleep", "gone", "none"]
    delay_ms: float | None
    allowance_ms: float | None
    """How far back a press from this seat can be believed, before the `max_lag_ms` cap."""
    checked_at: float | None


class PresenceView(TypedDict):
    a: SeatLinkView
    b: SeatLinkView
    devices: Sequence[DeviceView]
    waiting: Sequence[str]
    """The contestants in line whose phones are connected."""
    spectators: int


class ConsoleFields(TypedDict):
    role: Literal["host", "operator", "presenter"]
    code: str


class UndoFields(TypedDict):
    undo: str | None
    """What `undo` would take back."""
    undo_message: Message | None
    answer_known_to: Literal["board", "audience"] | None
    """Who was shown the answer, if `undo` would take back its whole question. An empty audience does not count."""


class LineFields(TypedDict):
    line: Sequence[WaitingView]
    line_open: bool


class NodeFields(TypedDict):
    """What the node tells a console, apart from the show."""

    presence: PresenceView
    storage_fault: Message | None
    """Why nothing can be saved just now."""
    storage_fault_text: str | None


class HostFields(ConsoleFields, UndoFields, LineFields, NodeFields):
    pass


class YouView(TypedDict):
    """`place` counts from 1 in the line. With neither a seat nor a place, they have played and left."""

    seat: Seat | None
    contestant: str | None
    name: str | None
    place: int | None


class ContestantFields(TypedDict):
    role: Literal["contestant"]
    you: YouView


class BoardFields(TypedDict):
    role: Literal["board"]
    code: str | None


class OfficeView(ViewerFields):
    """`recent` is always empty."""

    role: Literal["writer", "treasurer"]
    show: str
    seq: int
    format: str
    title: str
    episode: str
    phase: str
    match: int | None
    rehearsal: bool
    casual: bool
    look: LookView
    recent: Sequence[HappeningView]
    questions_left: NotRequired[int]
