"""Everything that computer players and autopilot mean to do, as things stand."""

from collections.abc import Callable, Iterator
from typing import Any

from app.games.seats import SEATS, Seat
from app.games.show.state import AnyShow
from app.live.autoplay import autopilot, high_rollers, number_knockout
from app.live.autoplay.scene import Cue, Scene
from app.live.autoplay.skill import SKILLS, Skill

PLAYERS: dict[str, Callable[[Scene[Any, Any], Seat, Skill], Iterator[Cue]]] = {
    "high_rollers": high_rollers.cues,
    "number_knockout": number_knockout.cues,
}


def on_autopilot(show: AnyShow) -> bool:
    return getattr(show.rules, "autopilot", False)


def has_work(show: AnyShow) -> bool:
    a, b = show.seats.a, show.seats.b
    return show.paused_at is None and bool((a and a.computer) or (b and b.computer) or on_autopilot(show))


def plan(scene: Scene[Any, Any]) -> Iterator[Cue]:
    show = scene.show
    if on_autopilot(show):
        yield from autopilot.cues(scene)
    for seat in SEATS:
        if (person := show.seats[seat]) and person.computer:
            yield from PLAYERS[show.format](scene, seat, SKILLS[person.computer])
