"""The champion's prize, as the budget and the forecast count it."""

from msgspec.structs import replace

from app.brackets.rules import results, tree
from app.brackets.rules.events import PurseScaled
from app.brackets.rules.state import Bracket, bracket_in
from app.engine.rules.parts import Exposure
from app.engine.rules.state import AnyShow
from app.money.rules.state import Promise


def _cost(bracket: Bracket | None) -> Exposure:
    if bracket is None or (prize := bracket.prize) is None:
        return Exposure()
    return Exposure(things=prize.amount) if prize.thing else Exposure(cash=prize.amount)


def _at_stake(show: AnyShow) -> Exposure:
    if (bracket := bracket_in(show)) is None or bracket.prize is None:
        return Exposure()
    upcoming = results.seated_tie(show) or tree.next_tie(bracket)
    number = bracket.playing if show.match or upcoming is None else upcoming.number
    if number is None:
        return Exposure()
    after = replace(bracket, results=tree.with_result(bracket, number, tree.ties(bracket)[number].a))
    return Exposure() if tree.champion(after) is None else _cost(bracket)


def _is_last_match(show: AnyShow) -> bool:
    bracket = bracket_in(show)
    return bracket is not None and sum(tie.winner is None and not tie.is_bye for tie in tree.ties(bracket)) == 1


PROMISE = Promise(
    lambda show: _cost(results.under_way(show)),
    _at_stake,
    _is_last_match,
    PurseScaled,
    reads="slices.bracket seats match.number",
)
