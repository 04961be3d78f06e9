"""A server filled as a season of use would fill it, through the public interface, from a seed."""

import random
from typing import Any, NamedTuple

from bench import rig
from tests.support import audience
from tests.support.client import ShowClient, bearer
from tests.support.desk import picture
from tests.support.invoices import invoice
from tests.support.server import Reachable

PRIZE = 1_000


class Size(NamedTuple):
    questions: int = 500
    pupils: int = 30
    matches: int = 500
    claims: int = 200
    media: int = 100
    members: int = 1_000

    def times(self, factor: float) -> "Size":
        return Size(*(max(round(count * factor), 2) for count in self))


class Season(NamedTuple):
    show: ShowClient
    classroom: ShowClient
    regular: str
    """Has played in every match."""
    winner: dict[str, Any]
    member: dict[str, Any]
    media: str
    poll: int


def new_show(site: Reachable, title: str, format: str = "high_rollers", **rules: object) -> ShowClient:
    body = {"title": title, "format": format, "rules": rules}
    made = site.http.post("/shows", json=body, headers=bearer(rig.ADMIN_KEY)).raise_for_status()
    return ShowClient(site, made.json())


def word(chance: random.Random) -> str:
    return "".join(chance.choice("bcdfglmnprstv") + chance.choice("aeioué") for _ in range(chance.randint(2, 4)))


def name(chance: random.Random) -> str:
    return f"{word(chance)} {word(chance)}".title()


def question(chance: random.Random) -> str:
    return f"Which {' '.join(word(chance) for _ in range(chance.randint(4, 12)))}?"


def typed_quiz(chance: random.Random, count: int) -> bytes:
    def typed(number: int) -> str:
        choices = "".join(f"{letter}) {name(chance)}\n" for letter in "abcd")
        return f"{number}. {question(chance)}\n{choices}Answer: {chance.choice('abcd')}\n\n"

    return "".join(map(typed, range(1, count + 1))).encode()


def _bank(show: ShowClient, size: Size, chance: random.Random) -> str:
    show.request("POST", "/questions/import", content=typed_quiz(chance, size.questions)).raise_for_status()
    for _ in range(size.media):
        file = picture((320, 240), colour=tuple(chance.randbytes(3)))
        media: str = show.request("POST", "/media", content=file).raise_for_status().json()["id"]
        asked = {"text": question(chance), "answer": name(chance), "media": media}
        show.request("POST", "/questions", json=asked).raise_for_status()
    return media


def _matches(show: ShowClient, size: Size, chance: random.Random) -> tuple[str, dict[str, Any]]:
    """Each ends in a forfeit, which fills the same tables as play does. The first winners claim their prize."""
    regular = show.join(name(chance))["contestant"]
    for number in range(size.matches):
        if claims := number < size.claims:
            winner = show.join(name(chance))
            show.send("seat", seat="a", contestant=winner["contestant"])
        elif number % 3 == 0 or number == size.claims:
            show.send("seat", seat="a", name=name(chance))
        show.send("seat", seat="b", contestant=regular)
        show.send("start")
        show.send("forfeit", seat="b")
        show.send("abandon")
        if claims:
            show.request("POST", "/claims", winner["key"], json={"invoice": invoice(PRIZE)}).raise_for_status()
    return regular, winner


def _audience(show: ShowClient, size: Size, chance: random.Random) -> tuple[dict[str, Any], int]:
    members = [audience.join(show, name(chance)) for _ in range(size.members)]
    poll = show.send("qualify", text="Which?", choices=["This", "That"], answer=0)["poll"]["id"]
    for member in members[::2]:
        audience.vote(show, member, poll, chance.randrange(2))
    show.send("end_qualifier")
    return members[0], poll


def _classroom(site: Reachable, size: Size, chance: random.Random) -> ShowClient:
    """With a roll open, and half of the class having answered."""
    show = new_show(site, "Class", "number_knockout", mode="class")
    pupils = [audience.join(show, name(chance)) for _ in range(size.pupils)]
    show.send("start")
    view = show.send("roll")
    for pupil in pupils[::2]:
        show.attempt("enter_own", pupil["key"], roll=view["open_roll"], numbers=view["dice"][:1])
    return show


def fill(site: Reachable, size: Size, chance: random.Random) -> Season:
    show = new_show(site, "Season", house_minimum=PRIZE)
    media = _bank(show, size, chance)
    regular, winner = _matches(show, size, chance)
    member, poll = _audience(show, size, chance)
    return Season(show, _classroom(site, size, chance), regular, winner, member, media, poll)
