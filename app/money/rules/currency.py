"""Choosing what a show is played for, and what follows from it."""

from typing_extensions import TypedDict

from app.engine.rules.currency import POINTS, with_currency
from app.engine.rules.events import Event, LookSet
from app.engine.rules.inputs import Inputs
from app.engine.rules.refusal import Refused
from app.engine.rules.seen import Seen
from app.engine.rules.state import AnyShow
from app.money.rules.commands import SetCurrency
from app.words.message import crew_message

_recorded = crew_message(
    "currency.money_recorded",
    "Something has been won, so the currency is fixed. Change it in a copy of the show.",
)
_in_play = crew_message("currency.in_play", "Change the currency between matches.")


class CurrencyFields(TypedDict):
    currency: str
    """`sat`, `points`, or an ISO 4217 code. Every amount is a whole number of its smallest unit."""


def fields(seen: Seen) -> CurrencyFields:
    return {"currency": seen.show.look.currency}


def can_owe(show: AnyShow) -> bool:
    return show.look.currency != POINTS


def set_currency(show: AnyShow, command: SetCurrency, inputs: Inputs) -> list[Event]:
    if command.currency == show.look.currency:
        return []
    if show.last_award_id:
        raise Refused("money_recorded", _recorded())
    if show.match:
        raise Refused("wrong_phase", _in_play())
    return [LookSet(show.title, with_currency(show.look, command.currency))]
