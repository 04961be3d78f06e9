"""The budget: a limit on the cash that a show awards, which nothing may risk passing without a yes."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec.structs import replace
from typing_extensions import TypedDict

from app.engine.rules.commands import Command
from app.engine.rules.decide import offered
from app.engine.rules.events import Adjusted, Entry, Event, Finalised, Undone
from app.engine.rules.evolve import apply
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Prize
from app.engine.rules.narration import money
from app.engine.rules.parts import Exposure
from app.engine.rules.refusal import Refused
from app.engine.rules.seen import Seen
from app.engine.rules.state import AnyShow, Award
from app.money.rules import events as e
from app.money.rules import fitting
from app.money.rules.commands import SetBudget
from app.money.rules.events import BudgetSet, RiskAccepted
from app.money.rules.state import Budget, Promise, budget_of, with_budget
from app.words.message import crew_message, english

_over = crew_message(
    "budget.over", "The next match could pass the budget. Only the host can start it, by accepting that."
)
_would_pass = crew_message(
    "budget.would_pass", "This could bring the show’s cost to {most}, and its budget is {limit}."
)
_ask_host = crew_message("budget.ask_host", "This could pass the budget, so only the host can do it.")
_autopilot_stopped = crew_message(
    "budget.autopilot_stopped", "Autopilot has stopped, because the next match could pass the budget."
)

DefaultPrize = Callable[[int], Prize]


def _with(budget: Budget, awards: Iterable[Award]) -> Budget:
    for award in awards:
        if award.cash:
            budget = replace(budget, cash=budget.cash + award.amount)
        else:
            budget = replace(budget, things=budget.things + award.amount)
    return budget


def so_far(show: AnyShow) -> Budget:
    """The budget with the match in play counted. A computer's winnings cost nothing."""
    if show.match is None:
        return budget_of(show)
    computers = [person.id for person in (show.seats.a, show.seats.b) if person and person.computer]
    return _with(budget_of(show), (award for award in show.match.awards if award.contestant not in computers))


def evolve(show: AnyShow, event: Event, entry: Entry) -> AnyShow:
    """Keeps count of what the show has awarded, which comes to the same as its ledger."""
    budget = budget_of(show)
    match event:
        case Finalised():
            false_start = event.abandoned and not (show.match and show.match.awards)
            left = budget.matches_left - 1 if budget.matches_left and not false_start else budget.matches_left
            return with_budget(show, replace(so_far(show), accepted=0, matches_left=left))
        case e.FitAsked() | e.Fitted():
            return fitting.evolve(show, event)
        case Adjusted(award=award) if award:
            return with_budget(show, _with(budget, [award]))
        case e.RiskAccepted():
            return with_budget(show, replace(budget, accepted=max(budget.accepted, event.most)))
        case e.Voided():
            show = with_budget(show, _with(budget, (reversal.award for reversal in event.reversals)))
            return replace(show, last_award_id=max(show.last_award_id, event.reversals[-1].award.id))
        case e.BudgetSet():
            return with_budget(show, replace(budget, limit=event.limit, default_prizes=event.default_prizes))
        case e.PrizesSet():
            last_id = max(show.last_prize_id, 0, *(prize.id or 0 for prize in event.prizes))
            return replace(show, prizes=event.prizes, last_prize_id=last_id)
    return show


class CostView(TypedDict):
    """`spent` is all that has been awarded, paid or not.

    `at_risk` is the most that the next match could add or, during a match, that this one still could.
    """

    spent: int
    at_risk: int


class BudgetView(CostView):
    """In cash."""

    limit: int | None
    matches_left: int | None
    """Of those that `fit_budget` was asked for. Null if it was not."""


class BudgetFields(TypedDict, total=False):
    """For the host and the treasurer. `donated` is things, at their stated value, which no budget limits."""

    budget: BudgetView
    donated: CostView
    default_prizes: bool
    over_budget: bool
    """Whether `start` needs `accept_risk`. The rest of the crew have it while it is true."""


def set_budget(show: AnyShow, command: SetBudget, inputs: Inputs) -> list[Event]:
    sent, before = command.model_fields_set, budget_of(show)
    limit = command.budget if "budget" in sent else before.limit
    return [BudgetSet(limit, command.default_prizes if "default_prizes" in sent else before.default_prizes)]


def at_risk(game: AnyFormat, show: AnyShow, default_prize: DefaultPrize) -> Exposure:
    if all(person and person.computer for person in (show.seats.a, show.seats.b)):
        return Exposure()
    cash, things = game.prizes.exposure(show, default_prize)
    for promise in game.parts_of(Promise):
        stake = promise.at_stake(show)
        cash, things = cash + stake.cash, things + stake.things
    return Exposure(cash, things)


def is_over(game: AnyFormat, show: AnyShow, default_prize: DefaultPrize) -> bool:
    """Whether a match begun now could pass the limit."""
    if (limit := budget_of(show).limit) is None or show.match:
        return False
    most = at_risk(game, show, default_prize).cash
    return most > 0 and budget_of(show).cash + most > limit


def _committed(game: AnyFormat, show: AnyShow, default_prize: DefaultPrize) -> int:
    """The most that the show could owe with no further match."""
    if show.match:
        return so_far(show).cash + at_risk(game, show, default_prize).cash
    return so_far(show).cash + sum(promise.whole(show).cash for promise in game.parts_of(Promise) if promise.firm)


def _advertised(game: AnyFormat, show: AnyShow, default_prize: DefaultPrize) -> int:
    """The most that the lobby has on offer, whoever may be seated for it."""
    promised = sum(promise.whole(show).cash for promise in game.parts_of(Promise) if not promise.firm)
    return game.prizes.exposure(show, default_prize).cash + promised


def _cost_past(limit: int, game: AnyFormat, before: AnyShow, after: AnyShow, prize: DefaultPrize) -> int | None:
    """What the show could come to cost, if this change raises that and leaves it over the limit."""
    was, now = _committed(game, before, prize), _committed(game, after, prize)
    if now > max(was, limit):
        return now
    if before.match or after.match:
        return None
    had, offers = _advertised(game, before, prize), _advertised(game, after, prize)
    # Once there is no room for another match, what is left can still be given away unasked.
    return now + offers if now + offers > limit and (offers > had or was + had <= limit) else None


def review(
    game: AnyFormat, show: AnyShow, command: Command, happened: Sequence[Event], inputs: Inputs
) -> Sequence[Event]:
    """Sees every command, and goes by what it would do. Refuses it, or adds the yes that is to be logged with it."""
    happened = fitting.review(game, show, command, happened, inputs)
    # A match's worst case is counted at its start, so its play is never stopped.
    if budget_of(show).limit is None or not happened or (show.match and any(event.is_step for event in happened)):
        return happened
    after = apply(game, show, Entry(show.seq + 1, inputs.now, tuple(happened)))
    if (limit := budget_of(after).limit) is None:
        return happened
    most = _cost_past(limit, game, show, after, inputs.default_prize)
    if most is None or (most <= budget_of(show).accepted and any(isinstance(event, Undone) for event in happened)):
        return happened
    if not inputs.actor.may("money"):
        raise Refused("over_budget", _over() if after.match and not show.match else _ask_host())
    if not command.accept_risk:
        raise Refused("over_budget", _would_pass(most=money(show, most), limit=money(show, limit)))
    return [*happened, RiskAccepted(most)]


def reads(game: AnyFormat) -> str:
    """All that `fields` reads."""
    promised = " ".join(promise.reads for promise in game.parts_of(Promise))
    return f"slices.budget seats match.awards context.default_prize {game.prizes.exposure_reads} {promised}"


def fields(seen: Seen) -> BudgetFields:
    if not seen.actor.may("money"):
        return {}
    game, show, default_prize = seen.game, seen.show, seen.context.default_prize
    budget, most = so_far(show), at_risk(game, show, default_prize)
    return {
        "budget": {
            "limit": budget.limit,
            "spent": budget.cash,
            "at_risk": most.cash,
            "matches_left": budget.matches_left,
        },
        "donated": {"spent": budget.things, "at_risk": most.things},
        "default_prizes": budget.default_prizes,
        "over_budget": is_over(game, show, default_prize),
    }


def warning(seen: Seen) -> dict[str, Any]:
    """For a console, past the limit. The operator and presenter get no figure, and no `start`."""
    game, show, actor = seen.game, seen.show, seen.actor
    if not is_over(game, show, seen.context.default_prize):
        return {}
    told = _autopilot_stopped() if game.autoplay.hosts(show.rules) else _over()
    warnings = [told, *(game.views.field("warning_messages", "console", seen) or ())]
    view = {"over_budget": True, "warnings": list(map(english, warnings)), "warning_messages": warnings}
    if not actor.may("money"):
        view["actions"] = [action for action in offered(game, show, actor, None) if action != "start"]
    return view
