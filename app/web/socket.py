"""One websocket, from hello to goodbye."""

import asyncio
from functools import partial
from typing import Any

from pydantic import ValidationError
from starlette.websockets import WebSocket

from app.games.fields import explain
from app.games.refusal import Malformed, Refused
from app.games.show.decide import parse
from app.live import metrics
from app.live.request import Ack, Request
from app.live.room import Room, new_id
from app.live.screen import Screen
from app.store.log import to_json
from app.web import limits
from app.web.access import Visit, admit
from app.web.context import Context, address_of
from app.web.frames import Hello, Pong, Report, ScreenInfo
from app.web.mailbox import RECONNECT, Mailbox
from app.web.wire import read_json

BAD_KEY = 4401
TOO_FAST = 4429
NO_HELLO = 4408

_CLOSE_CODES = {"too_fast": TOO_FAST, "not_confirmed": RECONNECT, "no_hello": NO_HELLO}


class SocketApp:
    """Plain ASGI, because a show has thousands of these and each layer of a framework costs every one memory."""

    def __init__(self, context: Context) -> None:
        self._context = context

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        mailbox = Mailbox(send)
        metrics.SOCKETS.inc()
        try:
            if greeted := await self._greet(scope, receive, mailbox):
                await self._serve(*greeted, receive, mailbox)
        except Refused as refusal:
            mailbox.close(_CLOSE_CODES.get(refusal.code, BAD_KEY), refusal.detail)
            await mailbox.flush()
        finally:
            metrics.SOCKETS.dec()
            mailbox.abandon()

    async def _greet(self, scope: Any, receive: Any, mailbox: Mailbox) -> tuple[Room, Screen] | None:
        context, clock = self._context, self._context.node.clock
        address = address_of(WebSocket(scope, receive, receive))
        # Past the limit a socket still gets in if it is prompt, so silent ones cannot shut the host out.
        crowded = context.limiter.enabled and context.ungreeted[address] >= limits.MAX_UNGREETED_PER_ADDRESS
        context.ungreeted[address] += 1
        waiting = asyncio.ensure_future(receive())
        timer = clock.call_at(clock.now() + limits.HELLO_MS / (5 if crowded else 1), waiting.cancel)
        try:
            await asyncio.wait([waiting])
        finally:
            timer.cancel()
            context.ungreeted[address] -= 1
            if not context.ungreeted[address]:
                del context.ungreeted[address]
        if waiting.cancelled():
            raise Refused("no_hello", "No hello came in time.")
        message = waiting.result()
        if message["type"] != "websocket.receive":
            return None
        try:
            hello = Hello.model_validate(read_json(message.get("text") or ""))
        except (ValidationError, Malformed):
            raise Malformed('The first frame must be {"type": "hello", "key": KEY}.') from None
        visit = await admit(context, scope["path_params"]["show_id"], hello.key, address)
        self._make_room(visit)
        info = hello.screen or ScreenInfo(id=new_id())
        return visit.room, Screen(visit.actor, mailbox, clock, info.id, info.kind, info.label)

    def _make_room(self, visit: Visit) -> None:
        if not self._context.limiter.enabled:
            return
        studio = visit.room.studio
        if visit.actor.role == "board":
            if self._context.spectators >= limits.MAX_SPECTATORS and not studio.audience.has_room_for_board:
                raise Refused("too_fast", "This server has as many spectators as it takes.")
            return
        # The newest wins: a phone that changed network must not be kept out by its own dead sockets.
        most = limits.MAX_SOCKETS_PER_HOST if visit.actor.hosts else limits.MAX_SOCKETS_PER_SEAT
        for screen in studio.audience.held_by(visit.actor)[: 1 - most]:
            studio.expel(screen, TOO_FAST, f"This key is open on more than {most} screens.")

    async def _serve(self, room: Room, screen: Screen, receive: Any, mailbox: Mailbox) -> None:
        context, clock = self._context, room.clock
        bucket = limits.Bucket(limits.command_rate(screen.actor), clock.now())
        room.studio.enter(screen)
        watching = screen.actor.role == "board" and not screen.in_studio
        context.spectators += watching
        try:
            while (message := await receive())["type"] == "websocket.receive":
                now = clock.now()
                if mailbox.closing or _take(room, screen, message.get("text"), now):
                    continue
                if context.limiter.enabled and not bucket.take(now):
                    raise limits.TooFast(bucket.rate)
        finally:
            context.spectators -= watching
            room.studio.leave(screen)


def _take(room: Room, screen: Screen, text: str | None, now: float) -> bool:
    """Acts on one frame. Returns whether we asked for it, in which case it counts against no limit."""
    frame = None
    try:
        if text is None:
            raise Malformed("Send JSON as text frames, not binary ones.")
        frame = read_json(text)
        kind = frame.get("type") if isinstance(frame, dict) else None
        if kind == "pong":
            pong = Pong.model_validate(frame)
            return screen.pong(pong.n, pong.t, now)
        if kind == "report":
            report = Report.model_validate(frame)
            screen.report(report.hidden, report.sound_blocked)
            if screen.in_studio:
                room.studio.call_roll(0)
        else:
            command = parse(room.game, frame)
            room.submit(Request(screen.actor, command, now, partial(_reply, screen, command.id), screen.device.measure))
    except (Refused, ValidationError) as error:
        sent_id = frame.get("id") if isinstance(frame, dict) else None
        refusal = error if isinstance(error, Refused) else Malformed(explain(error.errors()))
        _reply(screen, sent_id if isinstance(sent_id, str | int) else None, refusal)
    return False


def _reply(screen: Screen, command_id: str | int | None, outcome: Ack | Refused) -> None:
    frame: dict[str, object]
    if isinstance(outcome, Refused):
        frame = {"type": "refused", "id": command_id, "code": outcome.code, "detail": outcome.detail}
    else:
        frame = {"type": "ack", "id": command_id, "seq": outcome.seq}
        if outcome.result:
            frame["result"] = outcome.result
    screen.outlet.send(to_json(frame))
