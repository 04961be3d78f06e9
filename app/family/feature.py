"""Play now for a family: up to eight phones, and seats that rotate."""

from app.family import store
from app.family.rules.plugin import RULES
from app.server.plugin import Feature

FAMILY = Feature(rules=RULES, writes=store.WRITES)
