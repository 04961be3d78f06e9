"""Running a show over HTTP, from a script or a control panel."""

import operator
from functools import reduce
from typing import Annotated, Any
from weakref import WeakKeyDictionary

from fastapi import Path, Query, Request

from app.engine.room.request import body_hash
from app.engine.room.room import Room
from app.engine.room.wiring import Wiring
from app.engine.rules.commands import Command
from app.engine.rules.decide import parse
from app.engine.rules.layers import View
from app.engine.rules.refusal import Malformed, Refused
from app.engine.rules.seats import Actor
from app.engine.rules.views import view_schemas
from app.server import falling_dice, limits, messages, second_press
from app.server.access import Anyone, Visit, Watcher
from app.server.context import Context, ContextDep, address_of
from app.server.idempotency import IdempotencyKey
from app.server.members import members_of
from app.server.plugin import Feature
from app.server.routing import Router
from app.server.status import flat_status
from app.server.wire import Json

_last_pressed: WeakKeyDictionary[Room, dict[Actor, dict[str, tuple[str, float]]]] = WeakKeyDictionary()


def _body(schema: dict[str, Any], *, required: bool) -> dict[str, Any]:
    return {"requestBody": {"required": required, "content": {"application/json": {"schema": schema}}}}


def _identified(body: Any, key: str | None) -> Any:
    """The header stands in for a command's own id."""
    return {"id": key, **body} if key and isinstance(body, dict) else body


async def _carry_out(request: Request, context: Context, visit: Visit, command: Command) -> Json:
    room, actor = visit
    context.limiter.spend(limits.command_rate(actor), (room.show.id, actor))
    if room.show.casual:
        context.limiter.spend(limits.CASUAL_COMMANDS, address_of(request))
    ack = await room.do(actor, command)
    view = ack.view() if ack.view else await _view(visit)
    return Json({**view, "result": ack.result} if ack.result else view)


async def _view(visit: Visit) -> View:
    room, actor = visit
    return await members_of(room).view_for(actor) if actor.role == "member" else room.studio.view_for(actor)


async def get_state(visit: Anyone) -> Json:
    """The view for this key."""
    return Json(await _view(visit))


async def send_command(request: Request, context: ContextDep, visit: Anyone, key: IdempotencyKey = None) -> Json:
    """Answers with the view once the command is saved. After a seat's `buzz`, it also has the press's `result`."""
    return await _carry_out(request, context, visit, parse(visit.room.game, _identified(request.scope["json"], key)))


async def press_button(
    request: Request,
    context: ContextDep,
    visit: Anyone,
    type: Annotated[str, Path()],
    debounce_ms: Annotated[int, Query(ge=0, le=60_000)] = 300,
    key: IdempotencyKey = None,
) -> Json:
    """A fixed URL for a control-panel button. The same command again within `debounce_ms` is ignored.

    One that ends the match is refused as `press_again`, and done if it is pressed again within 5 s.
    """
    room, actor = visit
    fields = {} if request.scope["json"] is None else request.scope["json"]
    if not isinstance(fields, dict) or fields.get("type", type) != type:
        raise Malformed(messages.fields_expected())
    command = parse(room.game, _identified({**fields, "type": type}, key))
    await second_press.require(visit, command, debounce_ms)
    pressed = _last_pressed.setdefault(room, {}).setdefault(actor, {})
    body, now = body_hash(command), room.clock.now()
    last_body, last_at = pressed.get(type, ("", 0))
    if last_body == body and 0 <= now - last_at < debounce_ms and command.id is None:
        await room.do(actor, None)  # The first press may still be on its way to disk.
        return await get_state(visit)
    pressed[type] = (body, now)
    try:
        return await _carry_out(request, context, visit, command)
    except Refused:
        pressed.pop(type, None)
        raise


async def get_status(visit: Watcher) -> dict[str, str | int]:
    """Flat strings and numbers for button labels, drawn from this key's view. Every field is always there.

    While dice are in the air, the answer waits until they land.
    """
    status = flat_status(*visit)
    await falling_dice.landed(visit.room)
    return status


def router_for(wiring: Wiring[Feature]) -> Router:
    of_features = (view for feature in wiring.features for view in feature.views)
    view: Any = reduce(operator.or_, (*view_schemas(wiring.games.values()), *of_features))
    command = _body({"$ref": "#/components/schemas/Command"}, required=True)
    fields = _body({"type": "object"}, required=False)
    router = Router(tags=["Play"], prefix="/shows/{show_id}")
    router.get("/state", response_model=view)(get_state)
    router.post("/commands", response_model=view, openapi_extra=command)(send_command)
    router.post("/commands/{type}", response_model=view, openapi_extra=fields)(press_button)
    router.get("/status")(get_status)
    return router
