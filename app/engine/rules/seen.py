"""How a part of a view is declared, and what it is made from."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from app.engine.rules.board import Board
from app.engine.rules.material import Prize, Question
from app.engine.rules.seats import Actor, Pair, Seat
from app.engine.rules.state import AnyShow
from app.engine.rules.view_types import PresenceView
from app.words.message import Message

Game = Any
"""A `Format`."""

Part = Mapping[str, object]
"""Some fields of a view or a record."""

Viewer = Literal["everyone", "console", "contestant", "board", "office"]
"""`everyone` is the next three. The office is the writer and the treasurer, who see nothing of play."""

NOTHING_SELECTED: Pair[Board] = Pair((), ())


def no_prize(n: int) -> Prize:
    return Prize("")


class ViewContext(Struct):
    """What views show that is not in the log."""

    next_question: Question | None = None
    questions_left: int = 0
    selected: Pair[Board] = NOTHING_SELECTED
    odds_ready: bool = False
    hindsight: bool = False
    """The match is final, so nothing of it is held back."""
    default_prize: Callable[[int], Prize] = no_prize
    presence: PresenceView | None = None
    """Given wherever a console's view is made."""
    storage_fault: Message | None = None


class Seen(Struct):
    """`show` holds only what this viewer may know."""

    game: Game
    show: AnyShow
    context: ViewContext
    actor: Actor
    seat: Seat | None


class ViewPart(NamedTuple):
    """Some fields of a view. They replace any of the same name from an earlier part."""

    viewer: Viewer
    make: Callable[[Seen], Part]
    reads: str | Callable[[Game], str] | None = None
    """All that `make` reads of the show and the context, such as "seats play.turn slices.quiz context.selected".

    The part is made again only when one of those is another object. With none, it is made for every state, which
    is always right. `match.number` also covers asking whether there is a `match`, and `seq` covers the whole show.
    """
    fields: type | None = None
    """Their TypedDict, for the API's schema."""

    def paths(self, game: Game) -> list[str] | None:
        reads = self.reads(game) if callable(self.reads) else self.reads
        return None if reads is None else reads.split()
