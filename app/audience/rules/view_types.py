"""What the host's and the board's views say of the audience."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from app.engine.rules.seats import Seat

PollKind = Literal["question", "verdict", "roll_or_pass", "qualifier"]
CalledBy = Literal["leader", "quickest", "draw"]


class SecondAskedView(TypedDict):
    """A poll's question in its second language."""

    language: str
    text: str
    choices: Sequence[str]


class AskedView(TypedDict):
    """A verdict's choices are Right and Wrong, and a roll-or-pass's Roll and Pass. `seat` is who those are about."""

    id: int
    kind: PollKind
    text: str
    choices: Sequence[str]
    open: bool
    seat: NotRequired[Seat]
    delayed: NotRequired[bool]
    second: NotRequired[SecondAskedView]


class PollView(AskedView):
    """`answer` is the right choice's index, and null until the result is out."""

    answer: int | None
    opens_at: NotRequired[float]
    """If it waits for the board to load its media: when phones show it, and speed is counted from."""
    void: NotRequired[bool]
    """It was skipped, or its match was stopped, so it has no result."""


class CalledView(TypedDict):
    """Whom the latest `call_up` picked."""

    member: str
    name: str
    by: CalledBy


class AudienceSettingsView(TypedDict):
    """`meter`, `votes` and `leaders` say what the host has put on the board."""

    open: bool
    own_names: bool
    delay_seconds: int
    meter: bool
    votes: bool
    leaders: bool
    called: CalledView | None
    teams: Sequence[str]


class SettingsFields(TypedDict):
    audience: AudienceSettingsView


class BoardPollFields(TypedDict):
    """The board has a poll's answer from `crowd` frames."""

    poll: AskedView | None


class HostPollFields(TypedDict):
    poll: PollView | None
    undo_past_result: bool
    """Whether `undo` would go back into a question whose answer the audience has been told."""


class BracketTurn(TypedDict):
    """How an entrant stands. `matches_before` theirs counts one that is in play."""

    standing: Literal["in", "out", "champion"]
    matches_before: int
    opponent: str | None
