"""A quiz round as a part of every game's rules."""

from functools import partial

from app.audience.rules.parts import MemberField, SharedFields
from app.audience.rules.quiz_types import QuizFields
from app.engine.rules.action import Action, Interlude, anytime, in_lobby, servers_own
from app.engine.rules.commands import Next, Undo
from app.engine.rules.format import AnyFormat
from app.engine.rules.parts import Exposure
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seen import ViewPart
from app.engine.rules.state import LOBBY, AnyShow
from app.money.rules.state import Promise
from app.quiz.rules import commands as c
from app.quiz.rules import decisions, events, evolve, messages, views
from app.quiz.rules.state import STATE, quiz_of


def _actions(game: AnyFormat) -> list[Action]:
    start = partial(decisions.start, game)
    return [
        Action(c.StartQuiz, start, phases=(LOBBY,), offered=lambda show, seat: game.questions.asked),
        in_lobby(c.EndQuiz, decisions.end, offered=lambda show, seat: quiz_of(show) is not None),
        servers_own(c.QuizTick, decisions.tick),
    ]


_ROUND = Interlude(
    is_on=lambda show: quiz_of(show) is not None,
    actions=(
        Action(Next, decisions.move_on),
        anytime(Undo, decisions.undo, offered=lambda show, seat: bool((q := quiz_of(show)) and q.stage == "asking")),
    ),
    bars=("start", "start_quiz", "qualify", "end_qualifier", "set_currency"),
    why=messages.under_way(),
)


def _prizes(show: AnyShow) -> Exposure:
    prizes = quiz.plan.prizes if (quiz := quiz_of(show)) and quiz.stage != "podium" else ()
    return Exposure(*(sum(prize.value or 0 for prize in prizes if prize.cash is cash) for cash in (True, False)))


RULES = RulesPlugin(
    state=STATE,
    events=events.QUIZ_EVENTS,
    actions=_actions,
    review=decisions.review,
    evolve=evolve.evolve,
    narrate=views.narrate,
    happenings=views.KINDS,
    views=(
        ViewPart("everyone", lambda seen: views.fields(seen.show), "slices.quiz slices.audience paused_at", QuizFields),
    ),
    parts=(
        _ROUND,
        Promise(_prizes, _prizes, is_last_match=lambda show: True, firm=True, reads="slices.quiz"),
        SharedFields(partial(views.fields, on_phones=True)),
        MemberField("podium", views.own_places),
    ),
)
