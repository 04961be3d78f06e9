"""A round of questions that the whole audience answers, with prizes by place."""

from app.quiz import routes, store
from app.quiz.pacing import QuizPacer
from app.quiz.rules.plugin import RULES
from app.server.plugin import Feature

QUIZ = Feature(
    rules=RULES,
    routers=[routes.router],
    writes=store.WRITES,
    reads=store.reads,
    must_read=store.must_read,
    observers=lambda context, room: [QuizPacer(room)],
)
