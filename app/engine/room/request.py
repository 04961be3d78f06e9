"""A command on its way through a room, and what comes back."""

import hashlib
from collections.abc import Callable, Sequence

from msgspec import Struct

from app.engine.database.writer import Work
from app.engine.rules.commands import Command
from app.engine.rules.events import Event
from app.engine.rules.format import PENDING, AnyFormat
from app.engine.rules.layers import View
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import Actor
from app.engine.rules.state import AnyShow
from app.engine.screens.device_clock import Measure
from app.engine.screens.screen import Outlet

MAX_HELD_ACKS = 64


class Ack(Struct, frozen=True):
    seq: int
    result: str | None = None
    view: Callable[[], View] | None = None
    """From an observer that took the command: what to show its sender, in place of their role's view."""


Reply = Callable[[Ack | Refused], object]


class Request(Struct, eq=False):
    actor: Actor
    command: Command | None
    """None only asks the room to catch up with the log."""
    arrived_at: float
    reply: Reply
    measure: Measure | None = None
    """Of the sender's device, as the command arrived."""
    work: Sequence[Work] = ()
    """Saved along with the command, if it is accepted."""
    stalled_ms: float = 0
    """How long it may have lain unread before `arrived_at`."""
    outlet: Outlet | None = None
    """Of the socket that sent it, which gets the new state and the reply in one write."""


def body_hash(command: Command) -> str:
    """Tells a resend from another command under the same id. A resend may carry a fresher `step`."""
    body = command.model_dump_json(exclude={"id", "step"}, exclude_defaults=True)
    return hashlib.blake2b(f"{command.type}{body}".encode(), digest_size=8).hexdigest()


class Acks:
    """A press waits for the call, so that its sender hears one result only."""

    def __init__(self, game: AnyFormat) -> None:
        self._game = game
        self._held: list[tuple[Request, Sequence[Event]]] = []

    def is_pending(self, show: AnyShow, caused: Sequence[Event]) -> bool:
        return any(self._game.result_of(show, event) == PENDING for event in caused)

    def answer(self, show: AnyShow, request: Request, caused: Sequence[Event]) -> None:
        result = next(filter(None, (self._game.result_of(show, event) for event in caused)), None)
        if result == PENDING and len(self._held) < MAX_HELD_ACKS:
            self._held.append((request, caused))
        else:
            request.reply(Ack(show.seq, result))

    def answer_held(self, show: AnyShow) -> None:
        """Those whose result is now known."""
        held, self._held = self._held, []
        for request, caused in held:
            self.answer(show, request, caused)

    def give_up(self, show: AnyShow) -> None:
        for request, _ in self._held:
            request.reply(Ack(show.seq, PENDING))
