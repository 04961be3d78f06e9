"""A bracket as a part of every game's rules."""

from functools import partial

from app.audience.rules.commands import Vote
from app.audience.rules.parts import MemberField
from app.brackets.rules import commands as c
from app.brackets.rules import decisions, events, evolve, purse, results, views
from app.brackets.rules.state import STATE, bracket_in
from app.engine.rules.action import Action, in_lobby
from app.engine.rules.autoplay.scene import AUTOPILOT, AnyScene, Intent
from app.engine.rules.format import AnyFormat
from app.engine.rules.lobby import Matchmaker
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seen import ViewPart

TREE_MS = 8_000
"""For the room to read the bracket, before autopilot seats the next pair."""


def _actions(game: AnyFormat) -> list[Action]:
    action = partial(in_lobby, offered=lambda show, seat: bracket_in(show) is not None, listed_before=Vote)
    return [
        action(c.SetBracket, decisions.set_bracket, offered=None),
        action(c.ClearBracket, decisions.clear_bracket),
        action(c.SeatNext, decisions.seat_next, offered=lambda show, seat: results.under_way(show) is not None),
        action(c.Withdraw, decisions.withdraw),
        action(c.SetWinner, decisions.set_winner),
    ]


def _next_pair(scene: AnyScene) -> list[Intent] | None:
    if results.under_way(scene.show) is None:
        return None
    if results.seated_tie(scene.show):
        return []
    return [Intent(scene.settled_at() + TREE_MS, AUTOPILOT, c.SeatNext(step=scene.step()))]


RULES = RulesPlugin(
    state=STATE,
    events=events.BRACKET_EVENTS,
    actions=_actions,
    review=decisions.review,
    evolve=evolve.evolve,
    narrate=views.narrate,
    happenings=views.KINDS,
    views=(
        ViewPart("everyone", views.fields, "slices.bracket seats", views.BracketFields),
        ViewPart("contestant", views.own_turn, "slices.bracket seats", views.TurnFields),
    ),
    parts=(purse.PROMISE, Matchmaker(_next_pair), MemberField("bracket_turn", views.turns)),
)
