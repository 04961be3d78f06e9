"""The frames that come in on a socket, and the replies to them."""

from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from app.engine.room.request import Ack, Request
from app.engine.room.room import Room
from app.engine.rules.decide import parse
from app.engine.rules.fields import Body, DeviceTime, OptionalLabel, explain
from app.engine.rules.refusal import Malformed, Refused
from app.engine.rules.view_types import ScreenKind
from app.engine.screens.screen import Screen, frame_of
from app.server import messages
from app.server.members import MemberSocket
from app.server.wire import read_json


class ScreenInfo(Body):
    """How the host's list of screens should name this one."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
    kind: ScreenKind = "other"
    label: Annotated[OptionalLabel, Field(max_length=40)] = ""


class Hello(BaseModel):
    model_config = ConfigDict(strict=True)

    type: Literal["hello"]
    key: Annotated[str, Field(max_length=200)]
    screen: ScreenInfo | None = None
    state: Literal["small"] | None = None
    """After the first state, send only what changes."""
    audience: Literal["small"] | None = None
    """From a contestant: send the audience view, as to a member, and no states."""
    crowd: bool | Literal["small"] = False
    """From a console or a board: send `crowd` frames too, or for the crew just what changes, if that is shorter."""


class Pong(Body):
    type: Literal["pong"]
    n: int
    t: DeviceTime


class Report(Body):
    """Sent when a page is hidden or shown, its browser blocks or allows sound, or it has `loaded` some media."""

    type: Literal["report"]
    hidden: bool = False
    sound_blocked: bool = False
    loaded: Annotated[str, Field(max_length=64)] | None = None


def read_hello(data: bytes) -> Hello:
    try:
        return Hello.model_validate(read_json(data))
    except (ValidationError, Malformed):
        raise Malformed(messages.hello_expected(frame='{"type": "hello", "key": KEY}')) from None


def take_frame(room: Room, sender: Screen | MemberSocket, text: bytes | None, now: float) -> bool:
    """Acts on one frame. Returns whether we asked for it, in which case it counts against no limit."""
    frame, screen = None, sender if isinstance(sender, Screen) else None  # A member's clock is never measured.
    try:
        if text is None:
            raise Malformed(messages.text_frames())
        frame = read_json(text)
        kind = frame.get("type") if isinstance(frame, dict) else None
        if kind not in ("pong", "report"):
            command = parse(room.game, frame)
            reply, measure = partial(_reply, sender, command.id), screen.device.measure if screen else None
            room.submit(Request(sender.actor, command, now, reply, measure, outlet=sender.outlet))
        elif screen and kind == "pong":
            pong = Pong.model_validate(frame)
            return screen.pong(pong.n, pong.t, now)
        elif screen:
            report = Report.model_validate(frame)
            screen.report(report.hidden, report.sound_blocked)
            screen.loaded = report.loaded
            if screen.in_studio:
                room.studio.schedule_presence_check(0)
    except (Refused, ValidationError) as error:
        sent_id = frame.get("id") if isinstance(frame, dict) else None
        refusal = error if isinstance(error, Refused) else Malformed(explain(error.errors()))
        _reply(sender, sent_id if isinstance(sent_id, str | int) else None, refusal)
    return False


def _reply(sender: Screen | MemberSocket, command_id: str | int | None, outcome: Ack | Refused) -> None:
    frame: dict[str, object]
    if isinstance(outcome, Refused):
        frame = {
            "type": "refused",
            "id": command_id,
            "code": outcome.code,
            "detail": outcome.detail,
            "message": outcome.message,
        }
    else:
        frame = {"type": "ack", "id": command_id, "seq": outcome.seq}
        if outcome.result:
            frame["result"] = outcome.result
    sender.answer(frame_of(frame))
