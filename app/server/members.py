"""What the socket and the command routes need of the feature that keeps a show's audience."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

from app.engine.database.errors import NotConfirmed
from app.engine.room import messages
from app.engine.room.observers import Observer
from app.engine.room.room import Room
from app.engine.rules.layers import View
from app.engine.rules.seats import Actor
from app.engine.screens.screen import Outlet
from app.server.context import Context


class MemberSocket(Protocol):
    actor: Actor
    outlet: Outlet

    def answer(self, reply: bytes) -> None: ...

    def leave(self) -> None: ...


class Members(Observer, ABC):
    """Each method may raise `Refused`."""

    @abstractmethod
    async def ready(self) -> None:
        """Waits until the audience's points, and its delay, have caught up with the log."""

    @abstractmethod
    async def view_for(self, actor: Actor) -> View: ...

    @abstractmethod
    async def connect(self, context: Context, actor: Actor, outlet: Outlet) -> MemberSocket:
        """Starts sending `audience_changes` frames."""

    @abstractmethod
    def send_summaries(self, actor: Actor, outlet: Outlet, *, small: bool) -> Callable[[], object]:
        """Starts sending `crowd` frames, once `ready`. Returns what stops them."""


def members_of(room: Room) -> Members:
    if (members := room.observers.find(Members)) is None:  # type: ignore[type-abstract]
        raise NotConfirmed(messages.closing())
    return members
