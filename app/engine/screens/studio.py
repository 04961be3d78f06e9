"""A room's screens: who is there, and what passes between them without being saved."""

from collections.abc import Callable

from app.engine.clock import Alarm, Clock
from app.engine.rules import commands, events
from app.engine.rules.seats import BOARD, PUBLIC, Actor, Seat
from app.engine.rules.state import AnyShow
from app.engine.screens import close_codes, peers
from app.engine.screens.crowd_sender import GiveWay
from app.engine.screens.current_views import CurrentViews
from app.engine.screens.fanout import Fanout
from app.engine.screens.presence import Presence, roster_of
from app.engine.screens.screen import Screen, frame_of
from app.words.message import english, message

_write_failed = message("write_failed", "A command was not confirmed as saved: {cause}. Play goes on when that clears.")

PRESENCE_CHECK_MS = 1_000
SETTLE_MS = 250
"""After a screen comes or goes: a crowd arriving makes one update for the host, and a seat is measured by then."""


class Studio:
    def __init__(
        self, views: CurrentViews, clock: Clock, others: peers.Peers, give_way: GiveWay, on_change: Callable[[], None]
    ) -> None:
        self._views, self._clock, self._peers, self._on_change = views, clock, others, on_change
        self.view_for, self.is_behind = views.view_for, views.is_behind
        self.fanout = Fanout(views.layers_for, give_way)
        self.in_audience: set[str] = set()
        """Whose phones are connected here as members, and so are not among the screens."""
        self.presence = Presence()
        self._presence_check = Alarm(clock, self._check_presence)

    def stream(self, show: AnyShow | None) -> None:
        """Says how far the audience's phones have got. None is for a show with no delay."""
        if self._views.stream(show):
            self.fanout.publish_to_line()

    def show(self, show: AnyShow) -> None:
        """Puts a saved state on every screen."""
        reseated = show.seats is not self._views.show.seats
        self._views.move_to(show)
        if reseated:
            self.fanout.reseat(show)
            self._count_heads()
        self.fanout.publish()

    def lag_ms(self, seat: Seat) -> float | None:
        lags = self.fanout.lags_ms(self._views.show, seat, self._clock.now()) + self.presence.remote_lags_ms(seat)
        return max(lags, default=None)

    def enter(self, screen: Screen) -> None:
        self.fanout.add(screen, self._views.show)
        self.schedule_presence_check(0 if screen.in_studio else SETTLE_MS)

    def leave(self, screen: Screen) -> None:
        self.fanout.remove(screen)
        self.schedule_presence_check(0 if screen.in_studio else SETTLE_MS)

    def expel(self, screen: Screen, code: int, reason: str) -> None:
        self.leave(screen)
        screen.outlet.close(code, reason)

    def follow_keys(self, event: events.Event) -> bool:
        """Cuts off the sockets of a key that `event` cancels. Returns whether it is that kind of event."""
        if isinstance(event, events.KeyReplaced):
            cancelled = [screen for screen in self.fanout if screen.actor.name in (event.holder, *event.others)]
        elif isinstance(event, events.Dismissed):
            cancelled = self.fanout.held_by(Actor("contestant", event.contestant))
        elif handed := event.hands_key():
            cancelled = self._hand_over(*handed)
        else:
            return False
        for screen in cancelled:
            self.expel(screen, *close_codes.KEY_REPLACED)
        return True

    def _hand_over(self, holder: str, contestant: str) -> list[Screen]:
        """Makes the holder's screens the contestant's. Returns those that the contestant had."""
        actor = Actor("contestant", contestant)
        replaced = self.fanout.held_by(actor)
        for screen in self.fanout.held_by(Actor("contestant", holder)):
            self.fanout.remove(screen)
            screen.actor = actor
            self.fanout.add(screen, self._views.show)
        return replaced

    def show_transient(self, command: commands.Transient, seat: Seat | None) -> None:
        """Shows an accepted command that is not saved."""
        show = self._views.show
        if isinstance(command, commands.Select):
            seat = seat or command.seat or show.play.turn
            self.announce(peers.Selected(seat, show.step_for(seat), tuple(sorted(command.numbers))))
        elif isinstance(command, commands.Signal):
            self.announce(peers.Signalled(command.signal, command.screen or show.screens.sound_on, command.cue))
        elif seat:
            self.announce(peers.Checked(seat))

    def announce(self, news: peers.AnyPeerMessage) -> None:
        self.receive("", news)
        self._peers.publish(self._views.show.id, news)

    def receive(self, node: str, news: peers.AnyPeerMessage) -> None:
        now = self._clock.now()
        match news:
            case peers.Selected():
                self._views.selected[news.seat] = (news.step, news.numbers)
                self.show(self._views.show)
            case peers.Checked():
                self.presence.checked(self._views.show, news.seat, now)
                self.update_hosts()
            case peers.Signalled():
                for screen in self.fanout.studio:
                    if news.target in (screen.id, screen.kind):
                        screen.outlet.send(frame_of({"type": "signal", "signal": news.signal, "cue": news.cue}))
            case peers.WriteFailed():
                told = _write_failed(cause=news.cause)
                notice = {"type": "notice", "code": "not_confirmed", "detail": english(told), "message": told}
                for screen in self.fanout.studio:
                    if screen.actor.may("backstage"):
                        screen.outlet.send(frame_of(notice))
            case peers.Present():
                self.schedule_presence_check(0 if self.presence.receive(node, news.roster, now) else PRESENCE_CHECK_MS)
                self.update_hosts()

    def schedule_presence_check(self, within_ms: float) -> None:
        """Makes sure that the list of screens is looked at again that soon."""
        self._presence_check.set_by(self._clock.now() + within_ms)

    def stop(self) -> None:
        self._presence_check.stop()
        self.fanout.stop()

    def _check_presence(self) -> None:
        self.presence.drop_silent(self._clock.now())
        if self._count_heads():
            self.fanout.publish_to_hosts()
        if self._views.odds_came_late:
            self.show(self._views.show)
        if self.fanout or self.presence.relay_ms or self.presence.local.waiting:
            measuring = any(screen.measuring for screen in self.fanout.studio)
            self.schedule_presence_check(SETTLE_MS if measuring else PRESENCE_CHECK_MS)

    def _count_heads(self) -> bool:
        """Returns whether the host's picture of who is connected has changed."""
        fanout, had_screens = self.fanout, self.presence.local.devices
        line = (person.id for person in self._views.show.line)
        waiting = [id for id in line if id in self.in_audience or fanout.count(Actor("contestant", id))]
        boards = fanout.count(BOARD) + fanout.count(PUBLIC)
        spectators = boards - sum(screen.actor == BOARD for screen in fanout.studio)
        self.presence.local = roster_of(self._views.show, fanout.studio, waiting, spectators, self._clock.now())
        if fanout or had_screens or waiting:
            self._peers.publish(self._views.show.id, peers.Present(self.presence.local))
        return self._redraw_presence()

    def _redraw_presence(self) -> bool:
        self._on_change()
        return self._views.follow_node(self.presence.view(self._views.show))

    def update_hosts(self) -> None:
        if self._redraw_presence():
            self.fanout.publish_to_hosts()
