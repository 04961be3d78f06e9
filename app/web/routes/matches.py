"""Matches and their audits. Any key may read them, so they hold nothing that the board has not shown."""

from collections.abc import Sequence
from typing import Any, NotRequired

from fastapi import APIRouter

from app.games.refusal import NotFound
from app.games.seats import Seat
from app.games.show.records import Audit, MatchFields, audit, match_record
from app.games.show.state import AnyShow
from app.store import records_matches
from app.web.access import Anyone
from app.web.paging import Page, Paging
from app.web.record_queries import LAST_NUMBER, ContestantFilter, Order, final_matches
from app.web.wire import Json

router = APIRouter(tags=["Records"])


class MatchRecord(MatchFields):
    """`games`, and any further fields, are the format's own. `jackpot` is as the match left it."""

    winner: Seat | None
    games: Sequence[dict[str, Any]]
    big_numbers: NotRequired[dict[str, Any] | None]
    jackpot: NotRequired[int]


def _is_in_play(show: AnyShow, number: int) -> bool:
    if not 1 <= number <= show.matches_started:
        raise NotFound(f"There is no such match. Matches count from 1, and this show has {show.matches_started}.")
    return number > final_matches(show)


@router.get("/shows/{show_id}/matches", response_model=Page[MatchRecord])
async def list_matches(
    visit: Anyone, window: Paging, contestant: ContestantFilter = None, order: Order = "oldest"
) -> Json:
    """The match in play is among them, with `final` false."""
    room, show, newest = visit.room, visit.room.show, order == "newest"
    if newest:
        numbers = range(1, LAST_NUMBER if window.after is None else window.number())
    else:
        numbers = range(window.number() + 1, LAST_NUMBER)
    final = range(numbers.start, min(numbers.stop, final_matches(show) + 1))
    found = []
    if final:
        found = await room.store.read(records_matches.between, show.id, final, contestant, newest, window.fetch)
    if show.match and show.match.number in numbers and (contestant is None or show.seat_holding(contestant)):
        found.insert(0 if newest else len(found), match_record(room.game, show))
    return Json(window.page(found, lambda record: record["number"]))


@router.get("/shows/{show_id}/matches/{number}", response_model=MatchRecord)
async def get_match(visit: Anyone, number: int) -> Json:
    room, show = visit.room, visit.room.show
    if _is_in_play(show, number):
        return Json(match_record(room.game, show))
    return Json(await room.store.read(records_matches.one, show.id, number))


@router.get("/shows/{show_id}/matches/{number}/audit", response_model=Audit)
async def get_audit(visit: Anyone, number: int) -> Json:
    """Every roll, with what it takes to check them. `seed` is null until the match is final."""
    room, show = visit.room, visit.room.show
    if _is_in_play(show, number):
        return Json(audit(show))
    return Json(await room.store.read(records_matches.audit, show.id, number))
