"""A match of Number Knockout as its audit tells it. Each entry states its time, since that can settle a tie."""

import dataclasses
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec.structs import replace
from pydantic import Field

from app.engine.rules.action import Action
from app.engine.rules.commands import Command
from app.engine.rules.events import Event
from app.engine.rules.fields import Body, Numbers
from app.engine.rules.format import Move, Proof
from app.engine.rules.inputs import Inputs
from app.engine.rules.seats import SEATS, Seat
from app.engine.rules.seen import Part
from app.games.number_knockout import clocks, turns
from app.games.number_knockout import events as e
from app.games.number_knockout.commands import Enter
from app.games.number_knockout.house_rules import FIRST_DIE_PLUS
from app.games.number_knockout.rounds import with_round_end
from app.games.number_knockout.state import Clock, Knockout

Milliseconds = Annotated[float, Field(ge=0, le=1e12)]


class Wait(Body):
    seat: Seat
    entering_ms: Milliseconds
    elapsed_ms: Milliseconds


class TimedEntry(Command, Wait, tag="enter"):
    numbers: Numbers
    by_host: bool


class TimesUp(Command, tag="time_up"):
    late: Annotated[list[Wait], Field(min_length=1, max_length=2)]


def _having_waited(show: Knockout, wait: Wait, now: float, ends_at: float | None = None) -> Knockout:
    clock = Clock(now - wait.elapsed_ms, wait.elapsed_ms - wait.entering_ms, ends_at)
    players = show.play.players.put(wait.seat, replace(show.play.players[wait.seat], clock=clock))
    return replace(show, play=replace(show.play, players=players))


def _enter(show: Knockout, entry: TimedEntry, inputs: Inputs) -> list[Event]:
    sent = dataclasses.replace(inputs, seat=None if entry.by_host else entry.seat)
    return turns.enter(_having_waited(show, entry, inputs.now), Enter(seat=entry.seat, numbers=entry.numbers), sent)


def _time_up(show: Knockout, command: TimesUp, inputs: Inputs) -> list[Event]:
    for wait in command.late:
        if wait.seat in show.play.having("retry"):
            show = _having_waited(show, wait, inputs.now, ends_at=inputs.now)
    late = [event for seat in SEATS for event in clocks.timed_out(show, seat, inputs.now)]
    return with_round_end(show, late, inputs)


def _wait(step: e.OwnStep) -> Move:
    return {"seat": step.seat, "entering_ms": step.entering_ms, "elapsed_ms": step.elapsed_ms}


def _move(step: Event, *alongside: Event) -> Move:
    match step:
        case e.Rolled(roll=roll):
            return {"type": "roll", "seat": roll.seat, "dice": list(roll.dice) if roll.entered else None}
        case e.Entered():
            return {"type": "enter", **_wait(step), "numbers": list(step.attempt.numbers), "by_host": step.by_host}
        case e.TimeUp():
            late = (event for event in (step, *alongside) if isinstance(event, e.TimeUp))
            return {"type": "time_up", "late": [_wait(event) for event in late]}
        case e.RollClosed():
            return {"type": "close_roll"}
        case e.RoundCalled():
            return {"type": "end_round"}
    return {"type": "next"}


def _result(record: Mapping[str, Any]) -> Part:
    return {"won_by": record["won_by"], "totals": record["totals"], "ranks": record["ranks"]}


PROOF = Proof(
    _move,
    _result,
    (Action(TimedEntry, _enter, phases=("playing",)), Action(TimesUp, _time_up, phases=("playing",))),
    first_die_plus=FIRST_DIE_PLUS,
)
