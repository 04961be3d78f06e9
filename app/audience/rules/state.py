"""The audience's settings and its latest polls."""

from msgspec import Struct
from msgspec.structs import replace

from app.audience.rules.view_types import CalledBy, PollKind
from app.engine.rules.material import Translation
from app.engine.rules.plugin import Slice
from app.engine.rules.seats import Seat


class Poll(Struct, frozen=True):
    """It opens, closes, and then ends: with its result out, or void."""

    id: int
    """The `seq` of the entry that opened it."""
    kind: PollKind
    text: str
    choices: tuple[str, ...]
    opens_at: float
    topic: int = 0
    """Which question it is about. See `Asking`."""
    seat: Seat | None = None
    delay_ms: int = 0
    answer: int | None = None
    """A secret until the result is out."""
    buzzed_at: float | None = None
    closed_at: float | None = None
    ended_at: float | None = None
    void: bool = False
    held: bool = False
    """See `Asking`."""
    explanation: str = ""
    second: Translation | None = None
    """Its answer and both explanations are secrets, as `answer` is."""
    loading_ms: int = 0
    """See `Asking`."""
    solution: str = ""
    """See `Asking`."""
    pauses: tuple[tuple[float, float], ...] = ()
    """When each that is over began and ended."""
    round: int = 0
    """The quiz round that it is a question of: the id of that round's first poll."""

    @property
    def is_opinion(self) -> bool:
        """Whether it has no right answer. The game names such a kind."""
        return self.kind not in ("question", "verdict", "qualifier")

    @property
    def is_out(self) -> bool:
        return self.ended_at is not None and not self.void

    def taken_ms(self, at: float, paused_at: float | None) -> float:
        """How long a vote that came `at` was thought about. `paused_at` is the start of a pause that is not over."""
        began, seen = self.opens_at + self.loading_ms, at - self.delay_ms
        taken = seen - began
        for start, end in self.pauses if paused_at is None else (*self.pauses, (paused_at, seen)):
            # A pause that a match left behind stops nothing in the lobby.
            if self.kind != "qualifier" or start >= self.opens_at:
                taken -= max(min(end, seen) - max(start, began), 0)
        return max(taken, 0)

    def takes_vote_at(self, at: float) -> bool:
        return self.closed_at is None or at < self.closed_at + self.delay_ms


class Settings(Struct, frozen=True):
    open: bool | None = None
    """None is a show from before there was an audience, which is open while its line is."""
    own_names: bool = True
    delay_seconds: int = 0
    meter: bool = False
    votes: bool = False
    leaders: bool = False

    def off_board(self) -> "Settings":
        return replace(self, votes=False, leaders=False)


class Called(Struct, frozen=True):
    member: str
    name: str
    by: CalledBy


class Audience(Struct, frozen=True):
    settings: Settings = Settings()
    question: Poll | None = None
    """The latest poll for points."""
    opinion: Poll | None = None
    """The latest with no right answer, which can be open while the question's result is still to come."""
    scored_topic: int = 0
    """The latest question whose result has been out. No undo asks the room that one, or an earlier one, again."""
    scored_steps: int | None = None
    """How many steps of this match could be undone when that question was settled."""
    called: Called | None = None
    teams: tuple[str, ...] = ()

    @property
    def polls(self) -> list[Poll]:
        return [poll for poll in (self.question, self.opinion) if poll]

    @property
    def latest(self) -> Poll | None:
        question, opinion = self.question, self.opinion
        return opinion if opinion and (question is None or opinion.id > question.id) else question

    def poll(self, id: int) -> Poll | None:
        question, opinion = self.question, self.opinion
        return question if question and question.id == id else opinion if opinion and opinion.id == id else None


STATE = Slice("audience", Audience, Audience())
audience_of, with_audience = STATE.of, STATE.put
