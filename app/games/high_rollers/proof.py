"""A match of High Rollers as its audit tells it. No question, answer or prize goes in."""

from collections.abc import Mapping
from typing import Any

from app.engine.rules.action import Action
from app.engine.rules.commands import Command
from app.engine.rules.events import Event
from app.engine.rules.format import Move, Proof
from app.engine.rules.inputs import Inputs
from app.engine.rules.seats import Pair
from app.engine.rules.seen import Part
from app.games.high_rollers import buzzer
from app.games.high_rollers import events as e
from app.games.high_rollers.state import HOT_DEAL, HighRollers


class DeadHeat(Command, tag="dead_heat"):
    pass


def _dead_heat(show: HighRollers, command: DeadHeat, inputs: Inputs) -> list[Event]:
    return buzzer.call_first(show, Pair(inputs.now, inputs.now), inputs)


def _move(*steps: Event) -> Move:
    """By the last step, as a forfeit between games deals the game that it gives up."""
    match step := steps[-1]:
        case e.Asked():
            return {"type": "ask", "text": "?"}
        case e.Called(call=call):
            return {"type": "dead_heat"} if call.dead_heat else {"type": "buzz", "seat": call.seat}
        case e.Judged():
            return {"type": "judge", "correct": step.correct}
        case e.Skipped():
            return {"type": "skip"}
        case e.Passed():
            return {"type": "pass", "seat": step.seat}
        case e.Rolled(roll=roll):
            return {"type": "roll", "seat": roll.seat, "dice": list(roll.dice) if roll.entered else None}
        case e.Removed():
            return {"type": "remove", "seat": step.seat, "numbers": list(step.numbers)}
        case e.Forfeited():
            return {"type": "forfeit", "seat": step.seat}
    return {"type": "next"}


def _result(record: Mapping[str, Any]) -> Part:
    big_numbers = record["big_numbers"]
    return {
        "games": [{"winner": game["winner"], "won_by": game["won_by"]} for game in record["games"]],
        "big_numbers": big_numbers and {"left": big_numbers["left"], "jackpot_won": big_numbers["jackpot_won"]},
    }


PROOF = Proof(_move, _result, (Action(DeadHeat, _dead_heat, phases=("tossup",)),), deals=(HOT_DEAL,))
