"""The audience's connected phones. Each is sent what has changed in its view, in the gaps between commands."""

from dataclasses import dataclass

from app.audience.view_types import MemberView
from app.audience.views import Edition, Member
from app.engine.clock import Alarm
from app.engine.room.room import Room
from app.engine.rules.layers import View
from app.engine.rules.seats import Actor
from app.engine.screens import close_codes
from app.engine.screens.crowd_sender import CrowdSender
from app.engine.screens.screen import Outlet, frame_of
from app.engine.screens.studio import SETTLE_MS

SLICE = 16
PING_MS = 20_000

_CHANGE_QUIETLY = ("seq", "count")
"""A change to these alone is not worth a frame to every phone. They go with the next."""


@dataclass(slots=True, eq=False)
class Phone:
    actor: Actor
    member: Member
    outlet: Outlet
    among: "Phones"
    shared: View | None = None
    you: MemberView | None = None
    """This and `shared` are what it has been sent."""
    pinged: int = 0

    def answer(self, reply: bytes) -> None:
        """Sends a command's reply behind whatever it changed."""
        if frame := self.among.frame_for(self):
            self.outlet.send_together(frame, reply)
        else:
            self.outlet.send(reply)

    def leave(self) -> None:
        self.among.remove(self)


class Phones:
    def __init__(self, room: Room) -> None:
        self.members: dict[str, Member] = {}
        """Those who have a phone connected to this node."""
        self._by_member: dict[str, list[Phone]] = {}
        self._clock, self._studio = room.clock, room.studio
        self._sender = CrowdSender(self._by_member, room.give_way, SLICE)
        self._edition: Edition | None = None
        self._encoded: dict[int, tuple[object, bytes]] = {}
        """The start of this edition's frame, by what a phone has had. Each is made once, for all who need it."""
        self._pings = 1
        self._next_ping = Alarm(room.clock, self._ping)

    def of(self, member: str) -> list[Phone]:
        """Oldest first."""
        return list(self._by_member.get(member, ()))

    def add(self, phone: Phone) -> None:
        member = self.members[phone.member.id] = phone.member
        self._by_member.setdefault(member.id, []).append(phone)
        self._studio.in_audience.add(member.id)
        self._serve(phone)
        self._next_ping.set_by(self._clock.now() + PING_MS)
        self._tell_host(member)

    def remove(self, phone: Phone) -> None:
        id = phone.member.id
        if phone in (phones := self._by_member.get(id, [])):
            phones.remove(phone)
            if not phones:
                del self.members[id], self._by_member[id]
                self._studio.in_audience.remove(id)
            self._tell_host(phone.member)

    def _tell_host(self, member: Member) -> None:
        """Who in the line has a phone connected."""
        if member.winnings is not None:
            self._studio.schedule_presence_check(SETTLE_MS)

    def close(self, member: str, code: int, reason: str) -> None:
        for phone in self.of(member):
            self.remove(phone)
            phone.outlet.close(code, reason)

    def publish(self, edition: Edition, *, quietly: bool) -> None:
        """`quietly` is for one with nothing in it that is worth a frame, which spares a look at every phone."""
        self._edition, self._encoded = edition, {}
        if not quietly:
            self._sender.send_soon(self.refresh)

    def refresh(self, member: str, but: Outlet | None = None) -> None:
        """`but` is a socket that has just been answered. If it is one of these, it is up to date."""
        for phone in self.of(member):
            if phone.outlet is not but:
                self._serve(phone)

    def stop(self) -> None:
        self._next_ping.stop()
        self._sender.stop()
        for member in list(self.members):
            self.close(member, *close_codes.RESTARTING)

    def _ping(self) -> None:
        if self.members:
            self._pings += 1
            self._sender.send_soon(self.refresh)
            self._next_ping.set(self._clock.now() + PING_MS)

    def _serve(self, phone: Phone) -> None:
        if frame := self.frame_for(phone):
            phone.outlet.send(frame)  # Each builds on the last, so none may be dropped.
        if phone.pinged != self._pings:
            phone.pinged = self._pings
            ping = {"type": "ping", "n": 0, "offset_ms": None, "at": self._clock.now(), "every_ms": PING_MS}
            phone.outlet.send(frame_of(ping))

    def frame_for(self, phone: Phone) -> bytes | None:
        """What brings it up to date, if it is behind."""
        assert self._edition
        you = self._edition.you(phone.member)
        own = b"" if you == phone.you else b'"you":' + frame_of(you)
        phone.you = you
        if shared := self._changes(phone.shared, self._edition.shared):
            phone.shared = self._edition.shared
        fields = b",".join(filter(None, (shared, own)))
        return b'{"type":"audience_changes","changes":{%b}}' % fields if fields else None

    def _changes(self, had: View | None, now: View) -> bytes:
        if (encoded := self._encoded.get(id(had))) is None:
            changes = {name: value for name, value in now.items() if had is None or had[name] != value}
            worth_sending = any(name not in _CHANGE_QUIETLY for name in changes)
            # `had` is kept, so that nothing else can come to have its id.
            encoded = self._encoded[id(had)] = (had, frame_of(changes)[1:-1] if worth_sending else b"")
        return encoded[1]
