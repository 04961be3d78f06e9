"""Getting each state to every screen: the studio at once, and the crowd in the gaps."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from app.engine.rules.seats import Actor, Seat
from app.engine.rules.state import AnyShow
from app.engine.rules.views import Layers
from app.engine.screens.crowd_sender import CrowdSender, GiveWay
from app.engine.screens.screen import Screen
from app.engine.screens.state_frames import StateFrames

STUDIO_BOARDS = 8
"""How many screens on the board's key are served as the studio's own, labelled ones first. The rest are spectators."""
CROWD_SLICE = 8


class _Holder(Struct):
    """Whoever has one key: their screens, oldest first, and their view as of an edition."""

    screens: dict[Screen, None] = {}
    view: Layers | None = None
    edition: int = 0


class Fanout:
    def __init__(self, layers_for: Callable[[Actor, Layers | None], Layers], give_way: GiveWay) -> None:
        self.studio: list[Screen] = []
        self.crowd: dict[Screen, None] = {}
        self._by_actor: dict[Actor, _Holder] = {}
        self._layers_for = layers_for
        self._sender = CrowdSender(self.crowd, give_way, CROWD_SLICE)
        self._edition = 1
        self._frames = StateFrames()

    def __bool__(self) -> bool:
        return bool(self.studio or self.crowd)

    def __iter__(self) -> Iterator[Screen]:
        return iter([*self.studio, *self.crowd])

    def held_by(self, actor: Actor) -> list[Screen]:
        """Oldest first."""
        return list(holder.screens) if (holder := self._by_actor.get(actor)) else []

    def count(self, actor: Actor) -> int:
        return len(holder.screens) if (holder := self._by_actor.get(actor)) else 0

    def add(self, screen: Screen, show: AnyShow) -> None:
        self._by_actor.setdefault(screen.actor, _Holder()).screens[screen] = None
        if screen.actor.role == "board" and screen.label and (ousted := self.board_to_oust):
            self._unplace(ousted)
            self._place(ousted, in_studio=False)
        self._place(screen, self._belongs_in_studio(screen, show))
        self._offer(screen)
        screen.measure()

    def remove(self, screen: Screen) -> None:
        screen.stop()
        self._unplace(screen)
        if holder := self._by_actor.get(screen.actor):
            holder.screens.pop(screen, None)
            if not holder.screens:
                del self._by_actor[screen.actor]

    @property
    def has_room_for_board(self) -> bool:
        return sum(screen.actor.role == "board" for screen in self.studio) < STUDIO_BOARDS

    @property
    def board_to_oust(self) -> Screen | None:
        """Who must give up a place for a labelled board, such as the studio's TV reconnecting behind a crowd."""
        plain = [screen for screen in self.studio if screen.actor.role == "board" and not screen.label]
        return plain[-1] if plain and not self.has_room_for_board else None

    def _belongs_in_studio(self, screen: Screen, show: AnyShow) -> bool:
        if screen.actor.role == "board":
            return self.has_room_for_board
        return screen.actor.may("backstage") or show.seat_of(screen.actor) is not None

    def _place(self, screen: Screen, in_studio: bool) -> None:
        screen.in_studio = in_studio
        if in_studio:
            self.studio.append(screen)
        else:
            self.crowd[screen] = None

    def _unplace(self, screen: Screen) -> None:
        self.crowd.pop(screen, None)
        if screen.in_studio and screen in self.studio:
            self.studio.remove(screen)

    def reseat(self, show: AnyShow) -> None:
        """Moves contestants' phones into the studio as they sit, and out as they leave."""
        for actor, holder in self._by_actor.items():
            if actor.contestant:
                seated = show.seat_of(actor) is not None
                for screen in [screen for screen in holder.screens if screen.in_studio != seated]:
                    self._unplace(screen)
                    self._place(screen, seated)
                    screen.measure()

    def lags_ms(self, show: AnyShow, seat: Seat, now: float) -> list[float]:
        return [
            lag_ms
            for screen in self.studio
            if (lag_ms := screen.device.lag_ms) is not None
            and show.seat_of(screen.actor) == seat
            and screen.status(now) != "gone"
        ]

    def _offer(self, screen: Screen) -> None:
        screen.outlet.offer(self._frame_for(screen))

    def _frame_for(self, screen: Screen) -> bytes:
        """It must be offered."""
        holder = self._by_actor[screen.actor]
        if holder.view is None or holder.edition != self._edition:
            holder.view, holder.edition = self._layers_for(screen.actor, holder.view), self._edition
        # A state that waits may be replaced by the next, so it must not build on the one before.
        frame = self._frames.since(None if screen.outlet.stalled else screen.had, holder.view)
        screen.had, screen.shown = holder.view if screen.small else None, self._edition
        return frame

    def publish(self) -> None:
        self._edition += 1
        self._frames.forget()
        # All are made before any is sent, so that both seats' leave together.
        for outlet, frame in [(screen.outlet, self._frame_for(screen)) for screen in self.studio]:
            outlet.offer(frame)
        if self.crowd:
            self._sender.send_soon(self._offer_if_behind)
        else:
            self._frames.forget()

    def _offer_if_behind(self, screen: Screen) -> None:
        if screen.shown != self._edition:
            self._offer(screen)

    def publish_to_hosts(self) -> None:
        self._publish_to([screen for screen in self.studio if screen.actor.may("backstage")])

    def publish_to_line(self) -> None:
        """To the contestants who have no seat."""
        self._publish_to([screen for screen in self.crowd if screen.actor.contestant])

    def _publish_to(self, screens: list[Screen]) -> None:
        self._frames.forget()
        for screen in screens:
            self._by_actor[screen.actor].edition = 0
        for screen in screens:
            self._offer(screen)

    def stop(self) -> None:
        self._sender.stop()
