"""What an entry lets the screens show. Only the public view is read, so a cue can know no more than the board."""

from app.cues.placeholders import Facts
from app.cues.setup import Cue
from app.engine.database.plugin import Change
from app.engine.rules.currency import written
from app.engine.rules.kinds import THROWN, Kind
from app.engine.rules.seats import PUBLIC
from app.engine.rules.seen import Seen, ViewContext
from app.engine.rules.state import AnyShow, Happening
from app.words.message import english

_QUESTION = ("asked", "reopened")


def newly_shown(change: Change) -> list[Facts]:
    """This entry's happenings, less those that the game holds back, and with any that it now lets go.

    One that the board has yet to show has a later `at` than the entry.
    """
    game, before, after, _ = change
    told = {_identity(happening) for happening in game.views.seen_by(before, None).recent}
    recent = game.views.seen_by(after, None).recent
    # One held back from before an undo was either taken back, or has been told once already.
    undone = max((happening["seq"] for happening in recent if happening["kind"] == "undone"), default=0)
    fresh = [happening for happening in recent if _identity(happening) not in told and happening["seq"] >= undone]
    return [_facts(happening, before, after) for happening in _with_the_question(change, fresh)]


def _with_the_question(change: Change, fresh: list[Happening]) -> list[Happening]:
    """The board shows a question as the buzzers open, which waits for its picture, sound or video to load."""
    game, before, after, entry = change
    on_air = game.questions.on_air
    shown_before, shown = (on_air(game.views.seen_by(show, None)) for show in (before, after))
    if shown != on_air(after):
        return [happening for happening in fresh if happening["kind"] not in _QUESTION]
    if shown_before != on_air(before) == shown:
        fresh = [happening for happening in before.recent if happening["kind"] in _QUESTION][-1:] + fresh
    if not any(happening["kind"] in _QUESTION for happening in fresh):
        return fresh
    opens_at = game.views.field("opens_at", "everyone", Seen(game, after, ViewContext(), PUBLIC, None))
    at = max(entry.at, opens_at or 0) if after.play.phase == "tossup" else entry.at
    return [{**happening, "at": at} if happening["kind"] in _QUESTION else happening for happening in fresh]


def throw_of(roll: Facts) -> Facts:
    """The moment that the dice leave the hand."""
    known = ("seq", "at", "seat", "name", "show", "title", "episode", "rehearsal", "match", "name_a", "name_b")
    return {name: roll[name] for name in known if name in roll} | {"kind": THROWN.name, "text": english(THROWN.title)}


def made_up(cue: Cue, kind: Kind, show: AnyShow, now: float) -> Facts:
    """For the Test button."""
    happening = {"seq": show.seq, "at": now, "kind": kind.name, "text": english(kind.title), "test": True}
    happening |= {"name": "Ada", "amount": 1000, "dice": [3, 4], "numbers": [7]}
    if kind.seated:
        happening["seat"] = cue.seat or "a"
    if kind.outcomes:
        happening["outcome"] = cue.outcome or next(iter(kind.outcomes))
    return _facts(happening, show, show)


def _identity(happening: Happening) -> tuple[object, ...]:
    return happening["seq"], happening["kind"], happening.get("seat")


def _facts(happening: Happening, before: AnyShow, after: AnyShow) -> Facts:
    a, b = after.seats.a or before.seats.a, after.seats.b or before.seats.b
    names = {"a": a.name if a else None, "b": b.name if b else None}
    facts: dict[str, object] = {
        "show": after.id,
        "title": after.title,
        "episode": after.episode,
        "rehearsal": after.rehearsal,
        "match": after.matches_started,
        "name_a": names["a"],
        "name_b": names["b"],
    }
    if seat := happening.get("seat"):
        facts["name"] = names[seat]
    if (amount := happening.get("amount")) is not None:
        facts["money"] = written(after.look, amount, after.look.language)
    if dice := happening.get("dice"):
        facts["total"] = sum(dice)
    return facts | dict(happening)
