"""What screens are told of a family's game."""

from typing import NotRequired

from typing_extensions import TypedDict

from app.engine.rules.seen import Seen
from app.engine.rules.state import AnyShow
from app.family.rules.state import Stage, family_of
from app.roster.rules import roster_of


class FamilyPlayerView(TypedDict):
    """`here` once they have tapped their name. Equal `wins` share a `place`."""

    name: str
    child: bool
    here: bool
    wins: int
    place: int


class FamilyView(TypedDict):
    stage: Stage
    turns: int
    players: list[FamilyPlayerView]


class FamilyFields(TypedDict):
    family: NotRequired[FamilyView]


def _players(show: AnyShow) -> dict[str, FamilyPlayerView]:
    family = family_of(show)
    assert family
    wins = {person.id: family.wins(person.id) for person in roster_of(show)}
    return {
        person.id: {
            "name": person.name,
            "child": person.id in family.children,
            "here": show.person(person.id) is not None,
            "wins": wins[person.id],
            "place": 1 + sum(others > wins[person.id] for others in wins.values()),
        }
        for person in roster_of(show)
    }


def fields(seen: Seen) -> FamilyFields:
    if (family := family_of(seen.show)) is None:
        return {}
    return {"family": {"stage": family.stage, "turns": family.turns, "players": list(_players(seen.show).values())}}


def for_members(show: AnyShow) -> dict[str, object]:
    if (family := family_of(show)) is None:
        return {}
    return {
        id: {"stage": family.stage, "wins": own["wins"], "place": own["place"]} for id, own in _players(show).items()
    }
