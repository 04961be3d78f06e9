"""An elimination tournament over many matches of any game."""

from app.brackets import store, tables
from app.brackets.rules.plugin import RULES
from app.records.store.standings import OtherChampions
from app.server.plugin import Feature

BRACKETS = Feature(
    rules=RULES,
    tables=[tables.crowns],
    writes=store.WRITES,
    reads=store.reads,
    must_read=store.must_read,
    services=[lambda context: OtherChampions(store.listed)],
)
