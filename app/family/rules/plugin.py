"""A family's game as a part of every game's rules."""

from functools import partial

from app.audience.rules.parts import MemberField
from app.engine.rules.action import Action, anytime, in_lobby, servers_own
from app.engine.rules.format import AnyFormat
from app.engine.rules.lobby import Matchmaker
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seats import Seat
from app.engine.rules.seen import ViewPart
from app.engine.rules.state import AnyShow
from app.family.rules import commands as c
from app.family.rules import decisions, rotation, views
from app.family.rules.events import FamilyMoved, FamilySet
from app.family.rules.state import STATE, family_of


def _is_family(show: AnyShow, seat: Seat | None) -> bool:
    return family_of(show) is not None


def _actions(game: AnyFormat) -> list[Action]:
    from_phones = partial(anytime, senders=("seat", "contestant"), offered=_is_family)
    return [
        servers_own(c.SetFamily, decisions.set_family),
        from_phones(c.TakeBreak, decisions.take_break),
        from_phones(c.CarryOn, partial(decisions.carry_on, game)),
        in_lobby(c.EndFamily, decisions.end_family, offered=_is_family),
    ]


RULES = RulesPlugin(
    state=STATE,
    events=(FamilySet, FamilyMoved),
    actions=_actions,
    review=decisions.review,
    evolve=decisions.evolve,
    views=(ViewPart("everyone", views.fields, "slices.family slices.roster line seats", views.FamilyFields),),
    parts=(Matchmaker(rotation.changes), MemberField("family", views.for_members)),
)
