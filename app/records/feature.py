"""Matches, standings, replays and audits."""

from app.records import tables
from app.records.routes import graphics, matches, standings
from app.records.store import books, projection
from app.server.plugin import Feature

RECORDS = Feature(
    routers=[graphics.router, matches.router, standings.router],
    routers_for=[matches.router_for],
    tables=[tables.jackpots, tables.top_scores],
    writes=projection.WRITES,
    entry_writes=projection.casual_scores,
    reads=books.reads,
)
