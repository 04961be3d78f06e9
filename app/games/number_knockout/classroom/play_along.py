"""What phones, the board and the console see of a class. Only the console has a sum while its roll is open."""

from collections.abc import Sequence

from app.audience.rules.parts import Attendee, Overview, Own, OwnAction, PlayAlong
from app.audience.rules.state import audience_of
from app.engine.rules.seen import Part
from app.games.number_knockout.classroom import pupil, register
from app.games.number_knockout.commands import CloseRoll, EnterOwn
from app.games.number_knockout.house_rules import Rules
from app.games.number_knockout.scoring import rank_of
from app.games.number_knockout.state import Knockout, Play

MAX_PUPILS = 1_000
LEADERS = 5
PATIENCE_MS = 30_000
"""Once half the class has answered, a roll closes after this long with no entry from the rest."""


def _view(show: Knockout) -> Part:
    play = show.play
    fields = {"round": play.round, "dice": play.dice, "rolls": len(play.rolls), "open_roll": play.open_roll}
    return fields if show.rules.for_class else {}


def _own_view(show: Knockout, own: Own) -> Part | None:
    """`tried` and `missed` are of the latest roll."""
    play = show.play
    if not (show.rules.for_class and show.match):
        return None
    me, latest = pupil.played(show, own), play.rolls[-1] if play.dice else None
    return {
        **register.board_view(me),
        "tried": own.get(str(latest.n), []) if latest else [],
        "missed": register.just_missed(show, me),
        "rank": rank_of(me.total, show.rules.operation) if play.phase == "match_over" else None,
    }


def _overview(show: Knockout, attendees: Sequence[Attendee]) -> Overview:
    assert show.match
    play, pupils = show.play, register.pupils(show, attendees)
    present = [each for each in pupils if not each["away"]]
    owing = sum(each["status"] in ("entering", "retry") for each in present)
    on_air = {attendee.id: attendee.on_air for attendee in attendees}
    leaders = [
        {"name": name, "total": each["total"], "place": each["place"]}
        for each in pupils
        if play.phase != "playing" and (name := on_air.get(each["member"], each["name"]))
    ]
    public = {
        "seq": show.seq,
        "open_roll": play.open_roll,
        "pupils": len(present),
        "answered": len(present) - owing,
        "still_in": sum(each["status"] != "out" for each in present),
        "leaders": leaders[:LEADERS],
        "also_level": sum(each["total"] == leaders[LEADERS - 1]["total"] for each in leaders[LEADERS:]),
    }
    # After an undo the host closes the roll, or they could never undo past it.
    done = (
        play.open_roll is not None and present and owing <= len(present) / 2 and play.undos_at_roll == show.match.undos
    )
    closing = CloseRoll(step=str(show.step_for(None))) if done and show.paused_at is None else None
    patience = PATIENCE_MS + audience_of(show).settings.delay_seconds * 1000 if closing and owing else 0
    return Overview(public, {"grid": pupils, "patience_seconds": patience // 1000}, closing, patience)


PLAY_ALONG: PlayAlong[Rules, Play] = PlayAlong(
    view=_view,
    own_view=_own_view,
    own_actions=(OwnAction(EnterOwn, pupil.enter),),
    overview=lambda show: _overview if show.rules.for_class and show.match else None,
    most_members=lambda show: MAX_PUPILS if show.rules.for_class else None,
)
