"""The one way that a feature follows a room, and takes part in what it does."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from app.engine.database.plugin import Change
from app.engine.database.writer import Work
from app.engine.room.request import Request
from app.engine.rules.commands import Command
from app.engine.rules.events import Event
from app.engine.rules.inputs import Inputs
from app.engine.rules.seen import ViewContext
from app.engine.rules.state import AnyShow

logger = logging.getLogger(__name__)


class Observer:
    """Override what you need, in the order that a command meets them. Play waits for each, so be quick."""

    def takes(self, request: Request) -> bool:
        """True to answer a command itself, or to `enqueue` it later. The room then does nothing with it."""
        return False

    async def supply(self, show: AnyShow, command: Command, inputs: Inputs) -> None:
        """Fills in what the rules need from this feature to decide the command."""

    def writes(self, change: Change) -> Sequence[Work]:
        """What to save with the entry. It may yet be refused or decided afresh, so change nothing here."""
        return ()

    async def prepare(self, show: AnyShow, happened: Sequence[Event]) -> bool:
        """Before a state is shown, and with no events before a command. Returns whether views must be made again."""
        return False

    def add_to_views(self, context: ViewContext) -> None:
        """Fills in what views show of this feature that is not in the log."""

    def saved(self, change: Change, *, here: bool) -> None:
        """Once for each entry, in order, after the screens are sent it. Never for the past that a room loads.

        The sender's own screen waits for this, as its state goes out with its ack.
        `here` is whether this node wrote it. `change.after` may already be behind the room's show.
        """

    def screens_changed(self) -> None:
        """One may have come, gone or reported, here or on another node."""

    def interrupted(self) -> None:
        """Players could not be heard for a time, and the room is doing what a restart would."""

    def closed(self) -> None:
        """The room has left memory. Stop every `Alarm`."""


Kind = TypeVar("Kind", bound=Observer)


class Observers:
    """Those of one room. A fault in writing or hearing is logged, and play goes on without what it would have done."""

    def __init__(self, show_id: str) -> None:
        self._show_id = show_id
        self._set(())

    def add(self, observer: Observer) -> None:
        self._set((*self._all, observer))

    def _set(self, observers: tuple[Observer, ...]) -> None:
        """Every command passes each of these hooks, so it is spared the observers that leave one as it is."""

        def overriding(hook: Callable[..., object]) -> list[Observer]:
            return [observer for observer in observers if getattr(type(observer), hook.__name__) is not hook]

        self._all = observers
        self._taking, self._supplying = overriding(Observer.takes), overriding(Observer.supply)
        self._writing, self._preparing = overriding(Observer.writes), overriding(Observer.prepare)
        self._adding, self._hearing = overriding(Observer.add_to_views), overriding(Observer.saved)

    def find(self, kind: type[Kind]) -> Kind | None:
        """None, too, once the room has closed."""
        return next((observer for observer in self._all if isinstance(observer, kind)), None)

    def take(self, request: Request) -> bool:
        return any(observer.takes(request) for observer in self._taking)

    async def supply(self, show: AnyShow, command: Command, inputs: Inputs) -> None:
        for observer in self._supplying:
            await observer.supply(show, command, inputs)

    async def prepare(self, show: AnyShow, happened: Sequence[Event]) -> bool:
        changed = False
        for observer in self._preparing:
            changed |= await observer.prepare(show, happened)
        return changed

    def add_to_views(self, context: ViewContext) -> None:
        for observer in self._adding:
            observer.add_to_views(context)

    def writes(self, change: Change) -> list[Work]:
        work: list[Work] = []
        for observer in self._writing:
            try:
                if own := observer.writes(change):
                    work.append(partial(_apart, own, self._show_id))
            except Exception:
                logger.exception("observer failed", extra={"show": self._show_id})
        return work

    def tell(self, news: Callable[[Observer], None], among: Sequence[Observer] | None = None) -> None:
        for observer in self._all if among is None else among:
            try:
                news(observer)
            except Exception:
                logger.exception("observer failed", extra={"show": self._show_id})

    def saved(self, change: Change, *, here: bool) -> None:
        self.tell(lambda observer: observer.saved(change, here=here), self._hearing)

    def screens_changed(self) -> None:
        self.tell(lambda observer: observer.screens_changed())

    def close(self) -> None:
        self.tell(lambda observer: observer.closed())
        self._set(())


def _apart(own: Sequence[Work], show_id: str, connection: Connection) -> None:
    """One observer's work is saved whole or not at all. Only a failing database takes the command down with it."""
    try:
        with connection.begin_nested():
            for work in own:
                work(connection)
    except OperationalError:
        raise
    except Exception:
        logger.exception("observer's write failed", extra={"show": show_id})
