"""The parts of views that every show has."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec.structs import asdict

from app.engine.rules import view_types as v
from app.engine.rules.board import ROLL_MS
from app.engine.rules.decide import offered
from app.engine.rules.format import AnyFormat
from app.engine.rules.seats import SEATS, Actor
from app.engine.rules.seen import Seen, ViewPart
from app.engine.rules.state import AnyShow, Person
from app.words.message import english


def _answer_known_to(game: AnyFormat, show: AnyShow) -> Literal["board", "audience"] | None:
    if game.questions.undo_steps(show, True) == 1:
        return None
    return "board" if game.questions.undo_steps(show, False) > 1 else "audience"


def _waiting(person: Person) -> v.WaitingView:
    namesake = asdict(person.namesake) if person.namesake else None
    return {"contestant": person.id, "name": person.name, "played_before": namesake}


def _steady(seen: Seen) -> v.SteadyFields:
    show = seen.show
    return {
        "show": show.id,
        "format": show.format,
        "title": show.title,
        "episode": show.episode,
        "rehearsal": show.rehearsal,
        "archived": show.archived,
        "casual": show.casual,
        "again": show.again,
        "left": show.left,
        "paused": show.paused_at is not None,
        "paused_at": show.paused_at,
        "roll_ms": ROLL_MS,
        "look": asdict(show.look),
        "screens": asdict(show.screens),
    }


def _progress(seen: Seen) -> v.ProgressFields:
    return {"seq": seen.show.seq, "recent": cast("Sequence[v.HappeningView]", seen.show.recent)}


def _match(seen: Seen) -> v.MatchFields:
    show = seen.show
    salted = [seat for seat in SEATS if show.salts[seat]]
    throws = show.match.throws if show.match else ()
    void = [throw.n for throw in throws if throw.void]
    return {
        "match": show.match.number if show.match else None,
        "fairness": {"commitment": show.commitment, "salted": salted, "rolls": len(throws), "void": void},
    }


def _viewer(seen: Seen) -> v.ViewerFields:
    return {"step": str(seen.show.step_for(seen.seat)), "actions": offered(seen.game, seen.show, seen.actor, seen.seat)}


def _console(seen: Seen) -> v.ConsoleFields:
    role = seen.actor.role
    return {
        "role": "operator" if role == "operator" else "presenter" if role == "presenter" else "host",
        "code": seen.show.code,
    }


def _undo(seen: Seen) -> v.UndoFields:
    show = seen.show
    undo = show.match.history[-1].message if show.match and show.match.history else None
    return {
        "undo": english(undo) if undo else None,
        "undo_message": undo,
        "answer_known_to": _answer_known_to(seen.game, show),
    }


def _node(seen: Seen) -> v.NodeFields:
    presence, fault = seen.context.presence, seen.context.storage_fault
    assert presence is not None
    return {"presence": presence, "storage_fault": fault, "storage_fault_text": english(fault) if fault else None}


def _line(seen: Seen) -> v.LineFields:
    return {"line": [_waiting(person) for person in seen.show.line], "line_open": seen.show.line_open}


def _contestant(seen: Seen) -> v.ContestantFields:
    show, seat = seen.show, seen.seat
    person = show.seats[seat] if seat else show.person(seen.actor.name)
    you: v.YouView = {
        "seat": seat,
        "contestant": person.id if person else seen.actor.contestant,
        "name": person.name if person else None,
        "place": show.line.index(person) + 1 if person and not seat else None,
    }
    return {"role": "contestant", "you": you}


def code_for(show: AnyShow, actor: Actor) -> str | None:
    """For a board, while somebody could join with it."""
    return show.code if actor.may("room_code") and show.screens.show_code else None


def _board(seen: Seen) -> v.BoardFields:
    show = seen.show
    joinable = show.line_open and not (show.match or show.archived)
    return {"role": "board", "code": code_for(show, seen.actor) if joinable else None}


def _office(seen: Seen) -> v.OfficeView:
    """That the show has changed, and nothing of the match."""
    show = seen.show
    view: v.OfficeView = {
        "role": "treasurer" if seen.actor.role == "treasurer" else "writer",
        "show": show.id,
        "seq": show.seq,
        "format": show.format,
        "title": show.title,
        "episode": show.episode,
        "phase": show.play.phase,
        "match": show.match.number if show.match else None,
        "rehearsal": show.rehearsal,
        "casual": show.casual,
        "look": asdict(show.look),
        "recent": (),
        "step": str(show.step_for(None)),
        "actions": offered(seen.game, show, seen.actor, None),
    }
    if seen.actor.may("questions"):
        view["questions_left"] = seen.context.questions_left
    return view


SHOW_PARTS = (
    ViewPart(
        "everyone", _steady, "id format title episode rehearsal archived casual again left paused_at look screens"
    ),
    ViewPart("everyone", _progress, "seq"),
    ViewPart("everyone", _match, "salts commitment match.number match.throws"),
    ViewPart("console", _viewer, "seq"),
    ViewPart("console", _console, "code"),
    ViewPart("console", _undo, "seq"),
    ViewPart("console", _node, "context.presence context.storage_fault"),
    ViewPart("console", _line, "line line_open"),
    ViewPart("contestant", _viewer, "seq"),
    ViewPart("contestant", _contestant, "seats line"),
    ViewPart("board", _viewer, "seq"),
    ViewPart("board", _board, "code screens line_open archived match.number"),
    ViewPart("office", _office),
)
