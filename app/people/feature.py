"""Contestants: joining and merging."""

from app.people import routes, tables
from app.people.rules.plugin import RULES
from app.people.store import contestants
from app.server.plugin import Feature

PEOPLE = Feature(
    rules=RULES,
    routers=[routes.router],
    tables=[tables.contestants, tables.merges],
    writes=contestants.WRITES,
    entry_writes=contestants.totals_in_play,
    reads=contestants.reads,
)
