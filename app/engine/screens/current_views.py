"""What each role sees just now: the saved state, and all that screens show which is not in the log."""

from collections.abc import Callable

from msgspec.structs import replace

from app.engine import warmup
from app.engine.database.store import Store
from app.engine.rules.board import Board
from app.engine.rules.format import AnyFormat
from app.engine.rules.layers import View
from app.engine.rules.seats import Actor, Pair, Seat
from app.engine.rules.seen import ViewContext
from app.engine.rules.state import AnyShow
from app.engine.rules.view_types import PresenceView
from app.engine.rules.views import Layers, Views
from app.engine.screens.presence import Presence


class CurrentViews:
    def __init__(self, game: AnyFormat, show: AnyShow, store: Store, add_to: Callable[[ViewContext], None]) -> None:
        self._game, self.show, self._store, self._add_to = game, show, store, add_to
        self.presence, self._fault = Presence().view(show), store.fault
        self.selected: dict[Seat, tuple[int, Board]] = {}
        """With the step that each was made in."""
        self._views: Views | None = None
        self._earlier: Views | None = None
        self._streamed: Views | None = None

    def view_for(self, actor: Actor) -> View:
        return self.layers_for(actor).whole()

    def layers_for(self, actor: Actor, earlier: Layers | None = None) -> Layers:
        views = self._views or self._made()
        if self._streamed and self.is_behind(actor):
            return views.late_layers_for(actor, self._streamed)
        return views.layers_for(actor, earlier)

    def follow_node(self, presence: PresenceView) -> bool:
        """Takes in who is connected, and whether storage works. Returns whether consoles have news."""
        if presence == self.presence and self._store.fault is self._fault:
            return False
        self.presence, self._fault = presence, self._store.fault
        if views := self._views:
            context = replace(views.context, presence=presence, storage_fault=self._fault)
            self._views = Views(self._game, self.show, context, views)
        return True

    def is_behind(self, actor: Actor) -> bool:
        """Whether this is a contestant with no seat, who can vote, and so sees play as late as the audience does."""
        return self._streamed is not None and actor.role == "contestant" and self.show.seat_of(actor) is None

    def move_to(self, show: AnyShow) -> None:
        self.show, self._views, self._earlier = show, None, self._views or self._earlier

    def stream(self, show: AnyShow | None) -> bool:
        """Returns whether that is news."""
        if moved := show is not (self._streamed and self._streamed.show):
            self._streamed = Views(self._game, show, ViewContext(), self._streamed) if show else None
        return moved

    @property
    def odds_came_late(self) -> bool:
        return self._views is not None and not self._views.context.odds_ready and warmup.is_warm()

    def _made(self) -> Views:
        context = ViewContext(odds_ready=warmup.is_warm(), presence=self.presence, storage_fault=self._store.fault)
        if self.selected and any(selected := (self._selection("a"), self._selection("b"))):
            context.selected = Pair(*selected)
        self._add_to(context)
        self._views, self._earlier = Views(self._game, self.show, context, self._earlier), None
        return self._views

    def _selection(self, seat: Seat) -> Board:
        step, numbers = self.selected.get(seat, (None, ()))
        return numbers if step == self.show.step_for(seat) else ()
