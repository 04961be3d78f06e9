"""Money as a part of every game's rules."""

from app.engine.rules.action import anytime, in_lobby
from app.engine.rules.commands import Dismiss, Signal
from app.engine.rules.plugin import RulesPlugin
from app.engine.rules.seen import ViewPart
from app.money.rules import budget, currency, fitting, ledger, prizes
from app.money.rules import commands as c
from app.money.rules import events as e
from app.money.rules.state import STATE, budget_of

RULES = RulesPlugin(
    state=STATE,
    events=(
        e.Paid,
        e.Unpaid,
        e.Voided,
        e.ClaimChanged,
        e.WalletChanged,
        e.PrizesSet,
        e.BudgetSet,
        e.RiskAccepted,
        e.FitAsked,
        e.Fitted,
    ),
    actions=lambda game: (
        anytime(c.Adjust, ledger.adjust, right="money", listed_before=Dismiss),
        anytime(c.Pay, ledger.pay, right="money", listed_before=Dismiss),
        anytime(c.Unpay, ledger.unpay, right="money", listed_before=Dismiss),
        anytime(c.Void, ledger.void, right="money", listed_before=Dismiss),
        anytime(c.SetPrizes, prizes.set_prizes, right="produce", listed_before=Signal),
        anytime(c.SetBudget, budget.set_budget, right="money", listed_before=Signal),
        in_lobby(
            c.FitBudget,
            fitting.fit_budget,
            right="produce",
            offered=lambda show, seat: budget_of(show).limit is not None,
            listed_before=Signal,
        ),
        anytime(
            c.SetCurrency,
            currency.set_currency,
            right="produce",
            offered=lambda show, seat: not (show.last_award_id or show.match),
            listed_before=Signal,
        ),
    ),
    review=budget.review,
    evolve=budget.evolve,
    views=(
        ViewPart("everyone", currency.fields, "look", currency.CurrencyFields),
        ViewPart("office", currency.fields, fields=currency.CurrencyFields),
        ViewPart("console", budget.fields, budget.reads, budget.BudgetFields),
        ViewPart("console", budget.warning),
        ViewPart("office", budget.fields, fields=budget.BudgetFields),
    ),
    copied=lambda show: [e.PrizesSet(show.prizes), e.BudgetSet(None, budget_of(show).default_prizes)],
)
