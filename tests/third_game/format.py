"""Each seat rolls once, and the higher total wins."""

from pathlib import Path
from typing import ClassVar

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from app.engine.rules.action import Action
from app.engine.rules.basic_view import basic_view
from app.engine.rules.commands import Command, Next, Start
from app.engine.rules.events import Event, Finalised, Thrown, Turning
from app.engine.rules.format import Format, Proof
from app.engine.rules.house_rules import HouseRules
from app.engine.rules.lifecycle import begin, finalise, throw
from app.engine.rules.narration import happened, name
from app.engine.rules.parts import Results, ViewFields
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import Pair, Seat
from app.engine.rules.seen import ViewPart
from app.engine.rules.state import LOBBY, MATCH_OVER
from app.words.message import message

_rolled = message("high_roll.rolled", "{name} rolls {total}.")
_needs_two = message("high_roll.needs_two", "High Roll needs two players.")
_not_your_turn = message("high_roll.not_your_turn", "It is not your turn.")


class Play(Struct, frozen=True):
    phase: str = LOBBY
    totals: Pair[int] = Pair(0, 0)

    @property
    def turn(self):
        return None if self.phase != "rolling" else "b" if self.totals.a else "a"

    @property
    def winner(self):
        a, b = self.totals.a, self.totals.b
        return None if self.phase != MATCH_OVER or a == b else "a" if a > b else "b"


class Roll(Command, tag="roll"):
    pass


class Begun(Turning, frozen=True, tag="begun"):
    pass


class Rolled(Event, frozen=True, tag="rolled"):
    is_step: ClassVar[bool] = True
    seat: Seat
    total: int


def can_start(show, seat):
    return bool(show.seats.a and show.seats.b)


def start(show, command, inputs):
    if not can_start(show, inputs.seat):
        raise Refused("seat_empty", _needs_two())
    return [begin(show), Begun()]


def can_roll(show, seat):
    return seat in (None, show.play.turn)


def roll(show, command, inputs):
    if not can_roll(show, inputs.seat):
        raise Refused("not_your_turn", _not_your_turn())
    thrown = throw(show, inputs, show.play.turn, None)
    return [Thrown(thrown), Rolled(show.play.turn, sum(thrown.dice))]


def evolve(show, event, entry):
    match event:
        case Begun():
            return Play("rolling")
        case Rolled(seat=seat):
            phase = MATCH_OVER if seat == "b" else "rolling"
            return replace(show.play, phase=phase, totals=show.play.totals.put(seat, event.total))
        case Finalised():
            return Play()


def narrate(show, event):
    if isinstance(event, Rolled):
        words = _rolled(name=name(show, event.seat), total=event.total)
        return happened("rolled", words, seat=event.seat, dice=list(show.match.throws[-1].dice))
    return None


def outcome(show):
    return {"winner": show.play.winner, "totals": to_builtins(show.play.totals)}


def view(seen):
    return {**basic_view(seen.show), **outcome(seen.show), "turn": seen.show.play.turn}


HIGH_ROLL = Format(
    name="high_roll",
    title="High Roll",
    blurb=message("high_roll.blurb", "One roll each, and the higher wins.")(),
    rules=HouseRules,
    play=Play,
    events=(Begun, Rolled),
    actions=(
        Action(Start, start, phases=(LOBBY,), offered=can_start),
        Action(Roll, roll, ("host", "seat"), ("rolling",), offered=can_roll),
        Action(Next, lambda show, command, inputs: finalise(HIGH_ROLL, show, inputs), phases=(MATCH_OVER,)),
    ),
    evolve=evolve,
    narrate=narrate,
    views=ViewFields((ViewPart("everyone", view),)),
    results=Results(lambda show: {**outcome(show), "games": []}),
    proof=Proof(lambda step: {"type": "roll"}),
    pages=Path(__file__).parent / "static",
)
