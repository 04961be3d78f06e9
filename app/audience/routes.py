"""The audience: coming in, and reading its polls and points."""

import re
from functools import partial
from operator import itemgetter
from typing import Annotated

from fastapi import Path, Query, Request
from pydantic import Field, ValidationError
from sqlalchemy import Connection
from starlette.responses import Response
from typing_extensions import TypedDict

from app.audience import chat, membership, summary
from app.audience.crowd import crowd_of
from app.audience.rules import messages, teams
from app.audience.rules.state import audience_of
from app.audience.store import members, polls, scores
from app.audience.store import teams as team_rows
from app.audience.view_types import AudienceView, CrowdView, ListedMember, PollResultView, TeamView
from app.engine.database import keys
from app.engine.rules.fields import Body, Name, RowId, Token
from app.engine.rules.refusal import Forbidden, Malformed, NotFound
from app.people.rules.known_names import known_as
from app.questions.files.export import CSV_TYPE, csv_bytes
from app.server import limits, room_codes
from app.server.access import Anyone, Backstage, Operator, Watcher, require
from app.server.context import Context, ContextDep, address_of
from app.server.idempotency import IdempotencyKey, first_time
from app.server.members import members_of
from app.server.paging import LAST_NUMBER, Page, Paging
from app.server.routing import Router
from app.server.shortcuts import Shortcut
from app.server.wire import Json, read_json

router = Router(tags=["Audience"])

_COLUMNS = ("rank", "name", "points", "team", "alias", "held", "hidden", "member")
_TEXT = r"^[^\x00]*$"
Episode = Annotated[str | None, Query(max_length=200, pattern=_TEXT, description="Without it, the current one.")]


class NewMember(Body):
    code: Annotated[Token, Field(description="The room code in any letter case, or the token of its QR code.")]
    name: Name | None = None
    team: Name | None = Field(None, description="Without it, the smallest. It is ignored while there are no teams.")


class ChatVotes(Body):
    poll: RowId
    votes: Annotated[list[chat.ChatVote], Field(max_length=chat.MAX_VOTES)]


class Counted(TypedDict):
    counted: int


class Membership(TypedDict):
    show: str
    member: str
    name: str
    key: str


@router.post("/audience", status_code=201, response_model=Membership)
async def join_audience(
    request: Request, context: ContextDep, joiner: NewMember, once_key: IdempotencyKey = None
) -> Json:
    """No key. `name` comes back as it goes on air, with a number after it if another member has it.

    It is a made-up one if none is given, if it seems rude, or if the host allows only made-up ones.
    A name on the roster is the same member every time, with a new key.
    """
    address = address_of(request)
    show_id = await room_codes.show_for(context, joiner.code, address)
    context.limiter.spend(limits.MEMBER_JOINS, address)
    once = await first_time(request, context, once_key, await request.body())
    crowd = await crowd_of(await context.node.rooms.get(show_id))
    show = crowd.room.show
    team = teams.named(show, joiner.team) if joiner.team and audience_of(show).teams else None
    if known := known_as(crowd.room.game, crowd.room.show, joiner.name):
        newcomer, before = await membership.welcome_known(crowd, *known)
    else:
        newcomer, before = membership.welcome(crowd, joiner.name), None
    newcomer, key = newcomer._replace(team=team), keys.new_key()
    answer: Membership = {"show": show_id, "member": newcomer.id, "name": newcomer.name, "key": key}
    on_air = audience_of(crowd.room.show).settings.own_names and not newcomer.held

    saved, enrolled = membership.expecting(crowd, key), newcomer

    def add(connection: Connection) -> None:
        nonlocal enrolled
        [enrolled] = membership.enrol(crowd, [newcomer], connection)
        members.add_key(newcomer, key, connection)
        if before and before.winnings is not None:
            members.make_contestant(show_id, newcomer.id, connection)
        answer["name"] = enrolled.name if on_air else newcomer.alias

    await membership.save(crowd, [add, once.receipt(201, lambda connection: answer)], 0 if before else 1)
    if not known:
        saved(enrolled)
    return Json(answer, 201)


async def _join(request: Request, context: Context, path: re.Match[str]) -> Json | None:
    if "idempotency-key" in request.headers:
        return None
    try:
        joiner = NewMember.model_validate(read_json(await request.body()))
    except (ValidationError, Malformed):
        return None
    return await join_audience(request, context, joiner)


JOINING = Shortcut("POST", re.compile("/api/v1/audience"), _join)


@router.get("/shows/{show_id}/audience")
async def list_audience(
    visit: Backstage,
    window: Paging,
    episode: Episode = None,
    search: Annotated[str, Query(max_length=100, pattern=_TEXT)] = "",
    to_check: Annotated[bool, Query(description="Only those whose name is held, and who are not hidden.")] = False,
    team: Annotated[str | None, Query(max_length=100, pattern=_TEXT, description="Only this team's.")] = None,
) -> Page[ListedMember]:
    """Host, operator or presenter. Best first."""
    room, listing = visit.room, (await crowd_of(visit.room)).listing
    wanted = (room.show.episode if episode is None else episode, search, to_check, team)

    async def best(limit: int) -> list[ListedMember]:
        return await room.store.read(scores.everyone, room.show.id, *wanted, 0, limit)

    if skip := window.number():
        everyone = await listing.get(wanted, partial(best, LAST_NUMBER))
        return window.page_by_place(everyone[skip : skip + window.fetch])
    listing.forget()
    return window.page_by_place(await best(window.fetch))


def _sheet(connection: Connection, show_id: str, episode: str) -> bytes:
    everyone = scores.everyone(connection, show_id, episode, "", False, None, 0, LAST_NUMBER)
    return csv_bytes(_COLUMNS, map(itemgetter(*_COLUMNS), everyone))


@router.get("/shows/{show_id}/audience.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_audience(visit: Backstage, episode: Episode = None) -> Response:
    """Host, operator or presenter. Every member, best first. No cell can run as a formula."""
    await crowd_of(visit.room)
    show = visit.room.show
    sheet = await visit.room.store.read(_sheet, show.id, show.episode if episode is None else episode)
    return Response(sheet, media_type=CSV_TYPE, headers={"Content-Disposition": 'attachment; filename="audience.csv"'})


@router.get("/shows/{show_id}/audience/view", response_model=AudienceView)
async def get_audience_view(visit: Anyone) -> Json:
    """A member's view, which they also get from `/state` until their key is a contestant's."""
    return Json(await members_of(visit.room).view_for(visit.actor))


@router.get("/shows/{show_id}/audience/summary")
async def get_audience_summary(visit: Watcher, episode: Episode = None) -> CrowdView:
    """What a `crowd` frame has."""
    room, actor = visit
    await crowd_of(room)
    show, read = room.show, room.store.read if actor.in_crew else room.store.read_for_anyone
    episode = show.episode if episode is None else episode
    found = await read(summary.read, room.game, show, episode, None, room.studio.in_audience)
    return summary.crowd_view(found, show, actor, room.clock.now())


@router.get("/shows/{show_id}/teams")
async def list_teams(visit: Anyone, window: Paging, episode: Episode = None) -> Page[TeamView]:
    """Any key. Best first."""
    room, actor = visit
    await crowd_of(room)
    show, read = room.show, room.store.read if actor.in_crew else room.store.read_for_anyone
    episode = show.episode if episode is None else episode
    return window.page_of(await read(team_rows.standings, show.id, episode, audience_of(show).teams))


@router.post("/shows/{show_id}/votes")
async def cast_chat_votes(visit: Operator, sent: ChatVotes) -> Counted:
    """Host or operator. Votes from a stream's chat. A `user` is one member for the whole show."""
    at = visit.room.clock.now()
    await visit.room.refresh()
    return {"counted": await chat.count(await crowd_of(visit.room), sent.poll, sent.votes, at)}


@router.get("/shows/{show_id}/polls")
async def list_polls(visit: Anyone, window: Paging) -> Page[PollResultView]:
    """A member, or any key that may see the board. Those whose result is out, latest first."""
    room, actor = visit
    if actor.role != "member":
        require(actor, "watch")
    await crowd_of(room)
    found = await room.store.read_for_anyone(polls.scored, room.show.id, window.number_or(LAST_NUMBER), window.fetch)
    results = [summary.result_view(poll, tally, room.clock.now()) for poll, tally in found]
    return window.page(results, lambda result: result["id"])


@router.get("/shows/{show_id}/polls/{poll}")
async def get_poll(visit: Anyone, poll: Annotated[int, Path(ge=0, le=2**31 - 1)]) -> PollResultView:
    """Host, operator or presenter. Once its result is out, a member too, or any key that may see the board."""
    room, actor = visit
    if actor.role != "member":
        require(actor, "watch")
    crowd = await crowd_of(room)
    saved, tally = await room.store.read_to_admit(polls.find, room.show.id, poll) or (None, None)
    if (known := crowd.timeline.poll(poll) if saved is None or saved.ended_at is None else saved) is None:
        raise NotFound(messages.no_such_poll())
    if tally is None:
        if not actor.may("backstage"):
            raise Forbidden(messages.result_not_out())
        tally = await room.store.read_to_admit(polls.tally, room.show.id, known)
    return summary.result_view(known, tally, room.clock.now())
