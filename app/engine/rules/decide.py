"""The one door into the rules: who may send what and when, and what comes of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import msgspec
from pydantic import ValidationError

from app.engine.rules import casual, controls, events, messages, seating
from app.engine.rules import commands as c
from app.engine.rules.action import Action, Interlude, Sender, anytime, in_lobby, servers_own
from app.engine.rules.events import Event
from app.engine.rules.fields import explain
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import Chance, Inputs
from app.engine.rules.refusal import Forbidden, Malformed, Refused, Stale
from app.engine.rules.seats import Actor, Role, Seat
from app.engine.rules.state import LOBBY, MATCH_OVER, AnyShow


def _nothing(show: AnyShow, command: c.Command, inputs: Inputs) -> list[Event]:
    return []


@cache
def table(game: AnyFormat) -> Mapping[str, Action]:
    """Every command of a format, by type."""
    rows = [
        *game.actions,
        in_lobby(c.SeatPerson, partial(seating.seat, game)),
        in_lobby(c.Unseat, seating.unseat, offered=lambda show, seat: bool(show.seats.a or show.seats.b)),
        in_lobby(c.SetRules, partial(controls.set_rules, game), right="produce"),
        in_lobby(c.Salt, seating.salt, ("seat",)),
        in_lobby(c.CheckBuzzer, _nothing, ("seat",)),
        anytime(c.Undo, partial(controls.undo, game), offered=lambda s, seat: bool(s.match and s.match.history)),
        anytime(c.Abandon, partial(controls.abandon, game), offered=lambda show, seat: show.match is not None),
        anytime(c.Pause, controls.pause, offered=lambda s, seat: s.paused_at is None, is_current=lambda *_: True),
        anytime(c.Resume, partial(controls.resume, game), offered=lambda show, seat: show.paused_at is not None),
        anytime(c.Dismiss, seating.dismiss),
        anytime(c.Rejoin, seating.rejoin, ("contestant",)),
        Action(c.Again, partial(casual.again, game), ("seat",), (LOBBY, MATCH_OVER), offered=casual.can_agree),
        anytime(c.Leave, partial(casual.leave, game), ("seat",), offered=casual.can_leave),
        anytime(c.SetLine, seating.set_line),
        anytime(c.SetLook, controls.set_look),
        anytime(c.SetScreens, controls.set_screens),
        anytime(c.Signal, _nothing),
        servers_own(c.Join, seating.join),
        servers_own(c.Note, lambda show, command, inputs: [command.event]),
        servers_own(c.Tick, partial(controls.tick, game)),
        servers_own(c.Recover, partial(controls.recover, game)),
    ]
    for action in (action for plugin in game.plugins for action in plugin.actions(game)):
        rows.insert(next((at for at, row in enumerate(rows) if row.command is action.listed_before), len(rows)), action)
    return {action.name: action for action in rows}


def _interlude(game: AnyFormat, show: AnyShow) -> Interlude | None:
    return None if show.match else next((each for each in game.parts_of(Interlude) if each.is_on(show)), None)


@cache
def _table_during(game: AnyFormat, interlude: Interlude | None) -> Mapping[str, Action]:
    return {**table(game), **{action.name: action for action in (interlude.actions if interlude else ())}}


def public_actions(game: AnyFormat) -> list[Action]:
    return [action for action in table(game).values() if "server" not in action.senders]


def parse(game: AnyFormat, body: Any) -> c.Command:
    if not isinstance(body, dict) or not isinstance(name := body.get("type"), str):
        raise Malformed(messages.not_a_command())
    action = table(game).get(name)
    if action is None or "server" in action.senders:
        known = ", ".join(action.name for action in public_actions(game))
        raise Malformed(messages.unknown_command(game=game.title, command=ascii(name[:40]), known=known))
    try:
        return action.command.model_validate(body)
    except ValidationError as error:
        raise Malformed(explain(error.errors())) from None


def _sender(actor: Actor, seat: Seat | None) -> Sender | None:
    if seat:
        return "seat"
    if actor.in_crew:
        return "host"
    return "contestant" if actor.contestant else "server" if actor.role == "server" else None


def _require_rights(actor: Actor, action: Action, command: c.Command) -> None:
    if not actor.may(action.right):
        raise Forbidden(messages.may_not_send(command=command.type))
    for field, right in command.field_rights.items():
        value = getattr(command, field) if field in command.model_fields_set else None
        if value is not None and value is not False and not actor.may(right):
            raise Forbidden(messages.may_not_send_field(command=command.type, field=field))


def decide(game: AnyFormat, show: AnyShow, command: c.Command, inputs: Inputs) -> Sequence[Event]:
    """What a command causes. Raises `Refused` if the show must stay as it is."""
    interlude = _interlude(game, show)
    action = _table_during(game, interlude)[command.type]
    if _sender(inputs.actor, inputs.seat) not in action.senders:
        unseated = inputs.actor.contestant and "seat" in action.senders
        raise Forbidden(messages.not_seated() if unseated else messages.may_not_send(command=command.type))
    if inputs.actor.in_crew:
        _require_rights(inputs.actor, action, command)
    moved_on = command.step is not None and command.step != str(show.step_for(inputs.seat))
    if moved_on and not (action.is_current and action.is_current(show, command, inputs.seat)):
        raise Stale
    if show.paused_at is not None and not action.while_paused:
        raise Refused("paused", messages.paused())
    if interlude and command.type in interlude.bars:
        raise Refused("wrong_phase", interlude.why)
    if action.phases is not None and show.play.phase not in action.phases:
        raise wrong_phase(show, command)
    happened = action.decide(show, command, inputs)
    for plugin in reversed(game.plugins):
        if plugin.review:
            happened = plugin.review(game, show, command, happened, inputs)
    return happened


def wrong_phase(show: AnyShow, command: c.Command) -> Refused:
    return Refused("wrong_phase", messages.wrong_phase(command=command.type, phase=show.play.phase))


_Condition = Callable[[AnyShow, Seat | None], bool]


@cache
def _candidates(
    game: AnyFormat, sender: Sender, role: Role, phase: str, paused: bool, archived: bool, during: Interlude | None
) -> tuple[list[str], list[tuple[int, _Condition]]]:
    """The names of the actions that may be offered, and the conditions of some, with their places, last first."""
    actions = [
        action
        for name, action in _table_during(game, during).items()
        if sender in action.senders
        and (sender != "host" or Actor(role).hosts or Actor(role).may(action.right))
        and not (during and name in during.bars)
        and (action.phases is None or phase in action.phases)
        and (action.while_paused or not paused)
        and not (archived and action.command is c.Start)
    ]
    conditions = [(place, action.offered) for place, action in enumerate(actions) if action.offered]
    return [action.name for action in actions], conditions[::-1]


def offered(game: AnyFormat, show: AnyShow, actor: Actor, seat: Seat | None) -> list[str]:
    """The command types that this key may send now."""
    sender = _sender(actor, seat)
    if sender is None or (sender == "contestant" and (not show.line_open or show.person(actor.name))):
        return []
    paused, during = show.paused_at is not None, _interlude(game, show)
    names, conditions = _candidates(game, sender, actor.role, show.play.phase, paused, show.archived, during)
    names = names.copy()
    for place, holds in conditions:
        if not holds(show, seat):
            del names[place]
    return names


def opening(game: AnyFormat, opened: events.Opened, rules: Any, chance: Chance) -> list[Event]:
    """The first entry of a show's log."""
    jackpot = game.prizes.opening_jackpot(rules)
    return [
        msgspec.structs.replace(opened, audience=not opened.casual),
        events.RulesSet(msgspec.structs.asdict(rules), episode=""),
        *([] if jackpot is None else [events.JackpotSet(jackpot, "rules")]),
        events.Committed(*chance.commit()),
    ]
