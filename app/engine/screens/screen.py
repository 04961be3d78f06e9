"""One connected screen: who holds it, how to reach it, and how it is doing."""

from typing import Literal, Protocol

import msgspec

from app.engine.clock import Clock, Timer
from app.engine.rules.seats import Actor
from app.engine.rules.view_types import ScreenKind
from app.engine.rules.views import Layers
from app.engine.screens.device_clock import SAMPLES, DeviceClock

BURST_MS = 60
"""Between pings while a device is being measured."""
STUDIO_PING_MS = 1_000
CROWD_PING_MS = 10_000
ASLEEP_MS = 3_000
GONE_MS = 10_000
UNANSWERED_PINGS = 64

Status = Literal["connected", "asleep", "gone"]

frame_of = msgspec.json.Encoder().encode


class Outlet(Protocol):
    """A socket's sending side. Nothing here waits, so a stalled client delays nobody."""

    stalled: bool
    """Whether what is sent now has to wait."""

    def offer(self, state: bytes) -> None:
        """Replaces any state that has not gone out yet."""

    def send(self, frame: bytes) -> None: ...

    def send_together(self, *frames: bytes) -> None:
        """In one write."""

    def gather(self) -> None:
        """Keeps what is sent from now until `release`, for one write."""

    def release(self) -> None: ...

    def close(self, code: int, reason: str) -> None: ...


class Screen:
    __slots__ = (
        "_burst", "_clock", "_pings", "_sent", "_timer", "actor", "device", "had", "heard_at", "hidden", "id",
        "in_studio", "kind", "label", "loaded", "outlet", "shown", "small", "sound_blocked",
    )  # fmt: skip

    def __init__(self, actor: Actor, outlet: Outlet, clock: Clock, id: str, kind: ScreenKind, label: str) -> None:
        self.actor, self.outlet, self.id, self.kind, self.label = actor, outlet, id, kind, label
        self.device = DeviceClock()
        self.heard_at = clock.now()
        self.hidden = self.sound_blocked = self.in_studio = False
        self.loaded: str | None = None
        """The media that it is ready to show."""
        self.shown = 0
        """The fan-out's edition that it was last offered."""
        self.small = False
        """Whether it asked to be sent only what changes."""
        self.had: Layers | None = None
        """The view that those changes build on."""
        self._clock = clock
        self._sent: dict[int, float] = {}
        self._pings = self._burst = 0
        self._timer: Timer | None = None

    def answer(self, reply: bytes) -> None:
        self.outlet.send(reply)

    def status(self, now: float) -> Status:
        silent_ms = now - self.heard_at
        return "gone" if silent_ms > GONE_MS else "asleep" if self.hidden or silent_ms > ASLEEP_MS else "connected"

    @property
    def measuring(self) -> bool:
        return self._burst > 0

    def measure(self) -> None:
        """Pings in a quick burst, then steadily. A buzzer needs many samples; a countdown needs only a few."""
        buzzes = self.actor.role in ("a", "b", "contestant")
        self._burst = (SAMPLES if buzzes else 5) if self.in_studio else 0
        self.heard_at = self._clock.now()
        self.stop()
        self._ping()

    def measure_afresh(self) -> None:
        self._sent.clear()
        self.device.reset()
        self.measure()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _ping(self) -> None:
        now, measure = self._clock.now(), self.device.measure
        self._pings += 1
        self._sent[self._pings] = now
        self._sent.pop(self._pings - UNANSWERED_PINGS, None)
        self._burst = max(self._burst - 1, 0)
        steady_ms = STUDIO_PING_MS if self.in_studio else CROWD_PING_MS
        offset = round(measure.offset_ms, 3) if measure else None
        frame = {"type": "ping", "n": self._pings, "offset_ms": offset, "at": now, "every_ms": steady_ms}
        self.outlet.send(frame_of(frame))
        self._timer = self._clock.call_at(now + (BURST_MS if self._burst else steady_ms), self._ping)

    def pong(self, n: int, device_time: float, received_at: float) -> bool:
        """Returns whether it answered a ping of ours."""
        if (sent_at := self._sent.pop(n, None)) is None:
            return False
        self.heard_at = received_at
        if self.device.sample(sent_at, device_time, received_at):
            self.measure()
        return True

    def report(self, hidden: bool, sound_blocked: bool) -> None:
        woke = self.hidden and not hidden
        self.hidden, self.sound_blocked = hidden, sound_blocked
        if woke:  # Its clock may have stopped while it slept.
            self.measure_afresh()
