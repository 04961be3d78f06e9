"""Decisions about the audience, and their rows in the table of commands."""

from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from msgspec.structs import replace

from app.audience.rules import commands as c
from app.audience.rules import events, messages, polls, teams
from app.audience.rules.parts import Asking, play_along_of
from app.audience.rules.state import Called, Poll, audience_of
from app.engine.rules import messages as shared
from app.engine.rules import seating
from app.engine.rules.action import Action, anytime, in_lobby
from app.engine.rules.commands import Command, SeatPerson, SetScreens
from app.engine.rules.events import Adjusted, Event, QuestionUsed
from app.engine.rules.fields import check_choices
from app.engine.rules.format import AnyFormat
from app.engine.rules.inputs import Inputs
from app.engine.rules.refusal import Refused
from app.engine.rules.state import LOBBY, AnyShow

_NOBODY = {"leader": messages.nobody_leads, "quickest": messages.nobody_right, "draw": messages.nobody_there}


def actions(game: AnyFormat) -> list[Action]:
    members_own = partial(anytime, senders=("contestant",), offered=lambda show, seat: False)
    return [
        members_own(c.Vote, _beside_the_room),
        *(members_own(action.command, _beside_the_room) for action in play_along_of(game).own_actions),
        members_own(c.LeaveLine, leave_line),
        anytime(c.ClearLine, clear_line, offered=lambda show, seat: bool(show.line)),
        anytime(c.SetAudience, set_audience),
        anytime(c.HideMember, hide_member),
        anytime(c.AllowName, allow_name),
        in_lobby(c.Qualify, qualify, offered=lambda show, seat: _open_qualifier(show) is None),
        in_lobby(c.EndQualifier, end_qualifier, offered=lambda show, seat: _open_qualifier(show) is not None),
        anytime(c.CallUp, partial(call_up, game)),
        anytime(c.SetTeams, teams.set_teams),
        anytime(c.SetTeam, teams.set_team, ("host", "contestant"), offered=lambda s, seat: bool(audience_of(s).teams)),
    ]


def review(
    game: AnyFormat, show: AnyShow, command: Command, happened: Sequence[Event], inputs: Inputs
) -> Sequence[Event]:
    """A team takes its captain's place in a seat. What the host puts on the board takes the votes and leaders down."""
    if isinstance(command, SeatPerson) and command.team:
        happened = teams.seat_team(show, command, command.team, inputs)
    teams.check_seats(show, happened)
    if isinstance(command, SetScreens) and command.covers_board():
        settings = audience_of(show).settings
        if settings.votes or settings.leaders:
            return [events.AudienceSet(settings.off_board()), *happened]
    return happened


def _beside_the_room(show: AnyShow, command: Command, inputs: Inputs) -> NoReturn:
    """These are saved outside the log. One comes this way only if its sender was seated as it arrived."""
    raise Refused("poll_closed", messages.poll_closed())


def leave_line(show: AnyShow, command: c.LeaveLine, inputs: Inputs) -> list[Event]:
    if show.person(inputs.actor.name) is None:
        raise Refused("not_in_line", messages.not_in_line())
    return [events.LineLeft((inputs.actor.name,))]


def clear_line(show: AnyShow, command: c.ClearLine, inputs: Inputs) -> list[Event]:
    return [events.LineLeft(tuple(person.id for person in show.line))] if show.line else []


def set_audience(show: AnyShow, command: c.SetAudience, inputs: Inputs) -> list[Event]:
    changes = command.model_dump(exclude={"type", "id", "step"}, exclude_none=True)
    return [events.AudienceSet(replace(audience_of(show).settings, **changes))]


def hide_member(show: AnyShow, command: c.HideMember, inputs: Inputs) -> list[Event]:
    return [events.MemberHidden(seating.known(show, command.member, inputs).id, command.hidden)]


def allow_name(show: AnyShow, command: c.AllowName, inputs: Inputs) -> list[Event]:
    person, name = seating.known(show, command.member, inputs), inputs.books.own_name
    renamed = [Adjusted(seating.told_apart(show, replace(person, name=name)), "")] if name else []
    return [events.NameAllowed(person.id), *renamed]


def _open_qualifier(show: AnyShow) -> Poll | None:
    poll = audience_of(show).question
    return poll if poll and poll.kind == "qualifier" and poll.ended_at is None else None


def qualify(show: AnyShow, command: c.Qualify, inputs: Inputs) -> list[Event]:
    if _open_qualifier(show):
        raise Refused("wrong_phase", messages.qualifier_open())
    used: list[Event] = []
    if command.text and command.choices:
        check_choices(command.choices)
        asking = Asking("qualifier", command.text, tuple(command.choices), answer=command.answer)
    elif inputs.question and inputs.question.media:
        raise Refused("needs_choices", messages.qualifier_has_media())
    elif (question := inputs.question) and question.choices:
        asking = Asking("qualifier", question.text, question.choices, answer=question.choices.index(question.answer))
        asking = replace(asking, explanation=question.explanation, second=question.second)
        used.append(QuestionUsed(question.id))
    else:
        raise Refused("needs_choices", messages.qualifier_needs_choices())
    return [*used, events.PollOpened(polls.new_poll(show, asking, inputs.now))]


def end_qualifier(show: AnyShow, command: c.EndQualifier, inputs: Inputs) -> Sequence[Event]:
    if (poll := _open_qualifier(show)) is None:
        raise Refused("wrong_phase", messages.no_qualifier())
    return polls.ended(poll, poll.answer)


def call_up(game: AnyFormat, show: AnyShow, command: c.CallUp, inputs: Inputs) -> list[Event]:
    if command.seat and show.play.phase != LOBBY:
        raise Refused("wrong_phase", shared.wrong_phase(command=command.type, phase=show.play.phase))
    poll = audience_of(show).question
    if command.by == "quickest" and not (poll and poll.kind == "qualifier" and poll.is_out):
        raise Refused("wrong_phase", messages.qualifier_open() if _open_qualifier(show) else messages.ask_qualifier())
    if inputs.books.delayed:
        raise Refused("delayed", messages.delayed())
    if (person := next(iter(inputs.books.people.values()), None)) is None:
        raise Refused("nobody_to_call", _NOBODY[command.by]())
    called = events.CalledUp(Called(person.id, person.name, command.by))
    if command.seat is None:
        return [called]
    return [*seating.seat(game, show, SeatPerson(seat=command.seat, contestant=person.id), inputs), called]
