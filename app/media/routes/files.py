"""Pictures, sounds and videos for questions, and the show's own sounds."""

import re
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import BackgroundTasks, Header, Path, Query, Request
from starlette.responses import Response, StreamingResponse
from typing_extensions import TypedDict

from app.engine.database.scratch import scratch_folder
from app.engine.room.room import Room
from app.engine.room.workers import in_worker
from app.engine.rules.material import MediaKind
from app.engine.rules.refusal import Forbidden, NotFound, Refused
from app.engine.rules.views import known_to
from app.media import probing
from app.media.delivery import Delivery, wanted_range
from app.media.rules import SoundName, SoundSet
from app.media.rush import PictureRush
from app.media.saving import store_file, sweep, written
from app.media.store import files
from app.media.store.files import Media
from app.server.access import Anyone, Host, Visit, Writer, enter, key_of
from app.server.bodies import file_body
from app.server.context import Context, ContextDep
from app.server.errors import problem
from app.server.routing import Router
from app.server.shortcuts import Shortcut
from app.words.message import crew_message, message

router = Router(tags=["Media"], prefix="/shows/{show_id}")

_not_asked = message("media_not_asked", "Only the crew can have this until its question is asked.")
_no_small_copy = message("media_no_small_copy", "Only a picture has a small copy.")
_not_a_sound = crew_message("media_not_a_sound", "That is not a sound. Use an MP3, M4A, Ogg, FLAC or WAV file.")
_beyond_the_end = message("media_beyond_the_end", "That range is beyond the end of the file.")

# An id names its content for ever. Private, because the answer took a key.
_HEADERS = {"Cache-Control": "private, max-age=86400, immutable", "Vary": "Authorization", "Accept-Ranges": "bytes"}
_UPLOAD = file_body(probing.MAX_MEDIA_BYTES)
_FILE: dict[str, Any] = {"content": {"image/*": {}, "audio/*": {}, "video/*": {}}}


class NewMedia(TypedDict):
    id: str
    kind: MediaKind


async def _stored(request: Request, room: Room, *, only_sound: bool = False) -> NewMedia:
    with room.store.bulk.importing(), scratch_folder() as folder:
        file = await in_worker(probing.checked, await written(request.stream(), folder))
        if only_sound and file.media.kind != "sound":
            raise Refused("unreadable", _not_a_sound())
        await store_file(room, file)
    return {"id": file.media.id, "kind": file.media.kind}


@router.post("/media", status_code=201, openapi_extra=_UPLOAD)
async def add_media(request: Request, visit: Writer) -> NewMedia:
    """Host or writer. The file is the body. A question takes its id as `media`; with none, it goes after a day."""
    return await _stored(request, visit.room)


async def _allowed(visit: Visit, delivery: Delivery, media_id: str, *, in_studio: bool) -> Media:
    room, actor = visit
    on_air = room.game.questions.on_air(known_to(room.game, room.show, actor))
    if on_air and on_air.media == media_id:
        # A question has no words while it waits for the board to load this.
        if not (on_air.text or actor.role == "board" or actor.may("questions")):
            raise Forbidden(_not_asked())
        return await (delivery.for_studio if in_studio else delivery.for_crowd)(room, files.find, media_id)
    if in_studio:
        file = await delivery.for_studio(room, files.find, media_id)
    else:
        file = await delivery.find_afresh(room, media_id)
    if not (file.public or actor.may("backstage") or actor.may("questions")):
        raise Forbidden(_not_asked())
    return file


@router.get(
    "/media/{media}",
    response_class=Response,
    responses={200: _FILE, 206: {"description": "The range", **_FILE}, 416: {"description": "No such range"}},
)
async def get_media(
    visit: Anyone,
    context: ContextDep,
    media_id: Annotated[str, Path(alias="media", pattern=r"^[A-Za-z0-9_-]{1,64}$")],
    size: Annotated[Literal["full", "small"], Query(description="`small` is a picture's copy for phones.")] = "full",
    screen: Annotated[str, Query(max_length=32, description="The id from its hello. The studio's go first.")] = "",
    byte_range: Annotated[str, Header(alias="Range")] = "",
) -> Response:
    """Host, writer, operator or presenter. Any other key, once its question is on the screens."""
    room, actor, delivery = visit.room, visit.actor, context.service(Delivery)
    seated = size == "small" and room.show.seat_of(actor) is not None
    in_studio = actor.in_crew or seated or room.studio.presence.has_screen(screen)
    file = await _allowed(visit, delivery, media_id, in_studio=in_studio)
    if size == "small":
        if file.kind != "picture":
            raise NotFound(_no_small_copy())
        read = delivery.for_studio if in_studio else delivery.for_crowd
        small = await read(room, files.piece, media_id, files.SMALL_COPY)
        if actor.contestant and (rush := room.observers.find(PictureRush)):
            rush.served(actor, room.clock.now())
        return Response(small, headers=_HEADERS | {"Accept-Ranges": "none"}, media_type="image/webp")
    part = wanted_range(byte_range, file.size)
    if part is not None and not part:
        return problem(Refused("bad_range", _beyond_the_end()), 416, {"Content-Range": f"bytes */{file.size}"})
    wanted = part or range(file.size)
    headers = _HEADERS | {"Content-Length": str(len(wanted))}
    if part:
        headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{file.size}"
    body = delivery.stream(room, media_id, wanted, in_studio=in_studio)
    return StreamingResponse(body, 206 if part else 200, headers, file.media_type)


_PHONES_QUERY = re.compile(rb"size=small(?:&screen=([\w-]{0,32}))?")


async def _get_small_picture(request: Request, context: Context, path: re.Match[str]) -> Response | None:
    if (query := _PHONES_QUERY.fullmatch(request.scope["query_string"])) is None:
        return None
    visit = await enter(request, context, await key_of(request), path[1])
    return await get_media(visit, context, path[2], "small", (query[1] or b"").decode())


SMALL_PICTURE = Shortcut("GET", re.compile(r"/api/v1/shows/(\w+)/media/([\w-]{1,64})", re.ASCII), _get_small_picture)


async def _set_sound(room: Room, sound: str, media_id: str | None, afterwards: BackgroundTasks) -> None:
    await room.note(SoundSet(sound, media_id), [partial(files.set_sound, room.show.id, sound, media_id)])
    afterwards.add_task(sweep, room.store, room.clock.now())


@router.put("/sounds/{sound}/media", openapi_extra=_UPLOAD)
async def replace_sound(request: Request, visit: Host, sound: SoundName, afterwards: BackgroundTasks) -> NewMedia:
    """Host only. The file is the body, and any key can fetch it. `lobby` and `thinking` are music beds."""
    file = await _stored(request, visit.room, only_sound=True)
    await _set_sound(visit.room, sound, file["id"], afterwards)
    return file


@router.delete("/sounds/{sound}/media", status_code=204)
async def restore_sound(visit: Host, sound: SoundName, afterwards: BackgroundTasks) -> None:
    """Host only. Goes back to the built-in sound, or to no bed."""
    await _set_sound(visit.room, sound, None, afterwards)
