"""What views and happenings say of the audience. None of it holds a tally, or an answer that is not out."""

from typing import cast

from app.audience.rules import messages
from app.audience.rules.events import CalledUp
from app.audience.rules.state import Poll, audience_of
from app.audience.rules.view_types import (
    AskedView,
    AudienceSettingsView,
    BoardPollFields,
    HostPollFields,
    PollView,
    SecondAskedView,
    SettingsFields,
)
from app.engine.rules.events import Event
from app.engine.rules.narration import happened
from app.engine.rules.seen import Seen
from app.engine.rules.state import AnyShow, Happening
from app.engine.rules.view_parts import code_for

_CALLED = {"leader": messages.called_leader, "quickest": messages.called_quickest, "draw": messages.called_draw}


def is_open(show: AnyShow) -> bool:
    chosen = audience_of(show).settings.open
    return not show.archived and (show.line_open and not show.casual if chosen is None else chosen)


def second_view(poll: Poll) -> SecondAskedView | None:
    if (second := poll.second) is None:
        return None
    return {"language": second.language, "text": second.text, "choices": second.choices or poll.choices}


def _asked(poll: Poll) -> AskedView:
    open = poll.closed_at is None
    view: AskedView = {"id": poll.id, "kind": poll.kind, "text": poll.text, "choices": poll.choices, "open": open}
    if poll.seat:
        view["seat"] = poll.seat
    if poll.delay_ms:
        view["delayed"] = True
    if second := second_view(poll):
        view["second"] = second
    return view


def poll_view(poll: Poll) -> PollView:
    view = cast(PollView, {**_asked(poll), "answer": poll.answer if poll.is_out else None})
    if poll.held and view["open"]:
        view["opens_at"] = poll.opens_at + poll.delay_ms
    if poll.void:
        view["void"] = True
    return view


def settings(seen: Seen) -> SettingsFields:
    audience = audience_of(seen.show)
    chosen, called = audience.settings, audience.called
    view: AudienceSettingsView = {
        "open": is_open(seen.show),
        "own_names": chosen.own_names,
        "delay_seconds": chosen.delay_seconds,
        "meter": chosen.meter,
        "votes": chosen.votes,
        "leaders": chosen.leaders,
        "called": {"member": called.member, "name": called.name, "by": called.by} if called else None,
        "teams": audience.teams,
    }
    return {"audience": view}


def board_poll(seen: Seen) -> BoardPollFields:
    poll = audience_of(seen.show).latest
    return {"poll": _asked(poll) if poll else None}


def host_poll(seen: Seen) -> HostPollFields:
    poll = audience_of(seen.show).latest
    return {"poll": poll_view(poll) if poll else None, "undo_past_result": _undo_passes_result(seen.show)}


def _undo_passes_result(show: AnyShow) -> bool:
    """Whether `undo` would take back the step that settled a question whose answer the room has been told."""
    audience, match = audience_of(show), show.match
    return match is not None and audience.scored_topic > match.first_seq and len(match.history) == audience.scored_steps


def code_in_match(seen: Seen) -> dict[str, str | None]:
    """In a match, only the audience can use the code."""
    return {"code": code_for(seen.show, seen.actor)} if seen.show.match and is_open(seen.show) else {}


def narrate(show: AnyShow, event: Event) -> Happening | None:
    if not isinstance(event, CalledUp):
        return None
    called = event.called
    return happened("called_up", _CALLED[called.by](name=called.name), name=called.name, outcome=called.by)
