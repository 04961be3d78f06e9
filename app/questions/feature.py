"""The question bank, and the files that go in and out of it."""

from app.questions import bulk, tables
from app.questions.queue import QuestionQueue
from app.questions.routes import bank, files
from app.questions.rules import RULES
from app.questions.store import deck
from app.server.plugin import Feature

QUESTIONS = Feature(
    rules=RULES,
    routers=[bank.router, files.router],
    tables=[tables.banks, tables.imports, tables.questions],
    writes=deck.WRITES,
    chores=[lambda context: bulk.sweep(context.node.store, context.node.clock.now())],
    observers=lambda context, room: [QuestionQueue(room)],
)
