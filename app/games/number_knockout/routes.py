"""Number Knockout's Top Scores, and a class's reports."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from app.audience import names
from app.audience.store import members, own_parts
from app.engine.database import log
from app.engine.rules.fields import Body, Token
from app.engine.rules.format import AnyFormat
from app.engine.rules.refusal import Malformed, NotFound, Refused
from app.engine.rules.state import AnyShow
from app.games.number_knockout.classroom import progress, progress_sheet, register
from app.games.number_knockout.classroom.view_types import ClassReport, ProgressView
from app.games.number_knockout.format import NUMBER_KNOCKOUT
from app.games.number_knockout.messages import answers_lost, no_class, not_final
from app.games.number_knockout.odds import Operation
from app.games.number_knockout.state import ROUNDS
from app.questions.files.export import CSV_TYPE, csv_bytes
from app.records.store import matches, top_scores
from app.roster.rules import ever_listed
from app.server import messages
from app.server.access import Backstage, Host, limit_public, require_admin
from app.server.context import ContextDep
from app.server.idempotency import IdempotencyKey, first_time
from app.server.paging import LAST_NUMBER, Page, Paging, final_matches
from app.server.routing import Router

router = Router(tags=["Top Scores"])

# The cursor holds the place itself, so it still works once the entry before it has been removed.
_CURSOR = re.compile(r"([0-9]{1,4})_([0-9]{1,16}(?:\.[0-9]{1,20})?)_([0-9a-f-]{1,60})")


class TopScoreView(TypedDict):
    id: str
    name: str
    total: int
    rank: str
    at: float


def _place(cursor: str) -> top_scores.Place:
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise Malformed(messages.bad_cursor())
    return int(parts[1]), float(parts[2]), parts[3]


@router.get("/top-scores", dependencies=[Depends(limit_public)])
async def list_top_scores(
    context: ContextDep, window: Paging, operation: Operation = "addition", best: bool = False
) -> Page[TopScoreView]:
    """No key. The Main Event's lowest totals of all time, the earlier first among equals.

    With `best`, each name is listed once.
    """
    after = _place(window.after) if window.after else None
    read = top_scores.best_of_each_name if best else top_scores.lowest_first
    found = await context.node.store.read(read, operation, after, window.fetch)
    listed: list[TopScoreView] = [
        {"id": s.id, "name": s.name, "total": s.total, "rank": s.rank, "at": s.at} for s in found
    ]
    return window.page(listed, lambda score: f"{score['total']}_{score['at']!r}_{score['id']}")


@router.delete("/top-scores/{score_id}", status_code=204, dependencies=[Depends(require_admin)])
async def remove_top_score(
    context: ContextDep, score_id: Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,64}$")], whole_name: bool = False
) -> None:
    """Admin only. With `whole_name`, all of that name's entries go, from every list. Shows keep their records."""
    store = context.node.store
    show_id = await store.read(top_scores.show_of, score_id)
    remove = partial(top_scores.remove, score_id)
    if whole_name:
        remove = partial(top_scores.remove_names, await store.read(top_scores.names_like, score_id))
    await store.save(show_id, remove)


MatchNumber = Annotated[int, Path(ge=0, le=LAST_NUMBER)]
CLASS_HEADER = (
    "Place", "Name", "Total", "Round 1", "Round 2", "Round 3", "Misses",
    "Missed in round", "Sum", "Makes", "First try", "Second try", "A right answer", "Outcome",
)  # fmt: skip


def _report(
    connection: Connection, game: AnyFormat, live: AnyShow, number: int, connected: Collection[str]
) -> ClassReport:
    show = live
    if 0 < number <= final_matches(live):
        last = matches.span(connection, live.id, number)[1]
        show, connected = log.load(connection, game, live.id, last - 1), ()
    if not (
        show.match and show.match.number == number and show.format == NUMBER_KNOCKOUT.name and show.rules.for_class
    ):
        raise NotFound(no_class(number=number))
    if own_parts.are_lost(connection, show.id, number):
        raise NotFound(answers_lost())
    attendees = own_parts.attendees(connection, show, connected)
    return {"match": number, "operation": show.rules.operation, "pupils": register.pupils(show, attendees)}


def _added(numbers: Sequence[int]) -> str:
    return " + ".join(map(str, numbers))


def _class_rows(report: ClassReport) -> Iterator[list[object]]:
    sign = " + " if report["operation"] == "addition" else " − "  # With a hyphen, a spreadsheet would see a date.
    for pupil in report["pupils"]:
        scores = [*pupil["scores"], *[None] * ROUNDS][:ROUNDS]
        who: list[object] = [pupil["place"], pupil["name"], pupil["total"], *scores, len(pupil["misses"])]
        if not pupil["misses"]:
            yield [*who, *[None] * (len(CLASS_HEADER) - len(who))]
        for miss in pupil["misses"]:
            tries = [*map(_added, miss["tried"]), None, None][:2]
            asked = [miss["round"], sign.join(map(str, miss["dice"])), miss["total"]]
            yield [*who, *asked, *tries, _added(miss["right"]), miss["outcome"]]


@router.get("/shows/{show_id}/matches/{number}/class", tags=["Audience"])
async def get_class_report(visit: Backstage, number: MatchNumber) -> ClassReport:
    """Host, operator or presenter. Each pupil's scores and misses in a class's match, in play or final."""
    room = visit.room
    return await room.store.read(_report, room.game, room.show, number, frozenset(room.studio.in_audience))


@router.get(
    "/shows/{show_id}/matches/{number}/class.csv",
    tags=["Audience"],
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def export_class_report(visit: Backstage, number: MatchNumber) -> Response:
    """The same, with a row for each miss, or one for a pupil who has none. No cell can run as a formula."""
    sheet = csv_bytes(CLASS_HEADER, _class_rows(await get_class_report(visit, number)))
    saved_as = {"Content-Disposition": f'attachment; filename="class-{number}.csv"'}
    return Response(sheet, media_type=CSV_TYPE, headers=saved_as)


class Swap(Body):
    member: Token
    other: Token


@router.post("/shows/{show_id}/matches/{number}/class/swap", tags=["Audience"])
async def swap_answers(
    request: Request, context: ContextDep, visit: Host, number: MatchNumber, swap: Swap, once_key: IdempotencyKey = None
) -> dict[str, int]:
    """Host only. For a pupil who tapped the wrong name: in one final match, each gets the other's answers."""
    room, show = visit.room, visit.room.show
    once = await first_time(request, context, once_key, await request.body())
    if not 0 < number <= final_matches(show):
        raise Refused("not_final", not_final(number=number))
    listed, work = {person.member: person.name for person in ever_listed(show)}, []
    for id in (swap.member, swap.other):
        if id in listed:  # They may never yet have tapped their own name.
            alias = names.made_up(len(listed), show.look.language)
            work.append(partial(members.add, members.Newcomer(show.id, id, listed[id], alias, room.clock.now())))
        elif not await room.store.read(members.find, show.id, id):
            raise NotFound(messages.no_such_contestant())
    answer, exchange = {"match": number}, partial(own_parts.swap, show.id, number, swap.member, swap.other)
    await room.store.save(show.id, *work, exchange, once.receipt(200, lambda connection: answer))
    return answer


@router.get("/shows/{show_id}/progress", tags=["Audience"])
async def get_progress(visit: Host) -> ProgressView:
    """Host only. Each pupil in each class match that is final."""
    room = visit.room
    final = final_matches(room.show) if room.show.format == NUMBER_KNOCKOUT.name else 0
    return await room.store.read(progress.read, room.game, room.show, final)


@router.get(
    "/shows/{show_id}/progress.csv",
    tags=["Audience"],
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def export_progress(
    visit: Host, utc_offset: Annotated[int, Query(ge=-840, le=840, description="In minutes, for the dates.")] = 0
) -> Response:
    """The same, with a row for each pupil and match. No cell can run as a formula."""
    sheet = csv_bytes(progress_sheet.HEADER, progress_sheet.rows(await get_progress(visit), utc_offset))
    return Response(sheet, media_type=CSV_TYPE, headers={"Content-Disposition": 'attachment; filename="progress.csv"'})
