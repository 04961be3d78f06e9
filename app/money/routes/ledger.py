"""What was won, and what has been paid. The `pay`, `unpay`, `adjust` and `void` commands write it."""

import time
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

from fastapi import Depends, Query, Response
from sqlalchemy import Connection
from typing_extensions import TypedDict

from app.engine.rules.currency import SAT, written
from app.engine.rules.state import AnyShow
from app.money.rules.currency import can_owe
from app.money.store import ledger, payouts
from app.money.store.ledger import Episode, LedgerEntry, Selection
from app.money.store.payouts import Balance, Payout
from app.questions.files.export import CSV_TYPE, csv_bytes
from app.server.access import Bookkeeper
from app.server.kept_list import KeptList
from app.server.paging import LAST_NUMBER, ContestantFilter, EpisodeFilter, Page, Paging, final_matches
from app.server.routing import Router
from app.server.wire import Json

router = Router(tags=["Payouts"])

CSV_HEADER = (
    "id", "contestant", "name", "match", "kind", "description", "amount", "cash", "status", "at", "paid_at", "reference"
)  # fmt: skip
TRAIL_HEADER = ("opposite", "unpaid")
CURRENCY_HEADER = ("currency", "amount_text")


class Payouts(TypedDict):
    """`totals` is of the whole show or the `episode`, whatever the page and the other filters."""

    items: Sequence[Payout]
    next: str | None
    totals: Balance


async def _episode(visit: Bookkeeper, episode: EpisodeFilter = None) -> Episode | None:
    return None if episode is None else Episode.of(visit.room.show, episode)


OfEpisode = Annotated[Episode | None, Depends(_episode)]


async def _selection(
    visit: Bookkeeper,
    episode: OfEpisode,
    contestant: ContestantFilter = None,
    match: Annotated[int | None, Query(ge=1, le=LAST_NUMBER)] = None,
    paid: Annotated[bool | None, Query(description="False leaves out void entries too.")] = None,
) -> Selection:
    return Selection(contestant, match, paid, episode, not can_owe(visit.room.show))


Selected = Annotated[Selection, Depends(_selection)]


@router.get("/shows/{show_id}/ledger", response_model=Page[LedgerEntry])
async def list_ledger(visit: Bookkeeper, window: Paging, wanted: Selected) -> Json:
    """Host or treasurer. Oldest first."""
    show, read = visit.room.show, visit.room.store.read
    found = await read(ledger.entries, show.id, final_matches(show), wanted, window.number(), window.fetch)
    return Json(window.page(found, lambda entry: entry["id"]))


def _utc(at_ms: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(at_ms / 1000))


def _cells(entry: LedgerEntry) -> tuple[object, ...]:
    paid = entry["paid"]
    return (
        entry["id"],
        entry["contestant"],
        entry["name"],
        entry["match"],
        entry["kind"],
        entry["description"],
        entry["amount"],
        "yes" if entry["cash"] else "no",
        entry["status"],
        _utc(entry["at"]),
        _utc(paid["at"]) if paid else None,
        paid["reference"] if paid else None,
    )


def _cells_with_trail(entry: LedgerEntry) -> tuple[object, ...]:
    marks = (f"{_utc(mark['at'])}: {mark['reason']} ({mark['paid']['reference']})" for mark in entry["unpaid"])
    return (*_cells(entry), entry["opposite"], "; ".join(marks))


def _sheet(connection: Connection, show: AnyShow, wanted: Selection, trail: bool) -> bytes:
    header, cells = (CSV_HEADER + TRAIL_HEADER, _cells_with_trail) if trail else (CSV_HEADER, _cells)
    entries, look = ledger.stream(connection, show.id, final_matches(show), wanted, 0, None), show.look
    if look.currency == SAT:
        return csv_bytes(header, map(cells, entries))
    rows = ((*cells(entry), look.currency, written(look, entry["amount"], look.language)) for entry in entries)
    return csv_bytes(header + CURRENCY_HEADER, rows)


@router.get("/shows/{show_id}/ledger.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export_ledger(visit: Bookkeeper, wanted: Selected, trail: bool = False) -> Response:
    """Host or treasurer. Every entry, with times in UTC. No cell can run as a formula. `trail` adds two columns.

    A show that is not in satoshis has two more: its `currency`, and the `amount_text`.
    """
    sheet = await visit.room.store.read(_sheet, visit.room.show, wanted, trail)
    return Response(sheet, media_type=CSV_TYPE, headers={"Content-Disposition": 'attachment; filename="ledger.csv"'})


class KeptPayouts(KeptList[tuple[list[Payout], Balance]]):
    """Everybody's, and their totals."""


@router.get("/shows/{show_id}/payouts", response_model=Payouts)
async def list_payouts(
    visit: Bookkeeper, window: Paging, episode: OfEpisode, unsettled: bool = False, contestant: ContestantFilter = None
) -> Json:
    """Host or treasurer. Who is owed what, the latest winner first. `unsettled` leaves out the settled."""
    room, show, before = visit.room, visit.room.show, window.number_or(LAST_NUMBER)

    async def read() -> tuple[list[Payout], Balance]:
        found = await room.store.read(payouts.payouts, show.id, final_matches(show), None, episode)
        found = found if can_owe(show) else list(map(payouts.in_points, found))
        return found, payouts.totals(found)

    # The ledger changes only with an entry of the log, so a kept list is never out of date.
    if (kept := room.observers.find(KeptPayouts)) and not window.after:
        kept.forget()
    everyone, totals = await (kept.get((show.seq, episode), read) if kept else read())
    listed: Iterator[Payout] = islice(everyone, bisect(everyone, -before, key=lambda p: -p["last_entry"]), None)
    if contestant:
        listed = (p for p in listed if p["contestant"] == contestant)
    if unsettled:
        listed = (p for p in listed if p["unpaid_entries"] or p["pending"] or p["things_pending"])
    page = window.page(list(islice(listed, window.fetch)), lambda payout: payout["last_entry"])
    return Json({**page, "totals": totals})
