"""What nodes tell each other. None of it is needed for safety: the log alone orders writers."""

from typing import Protocol

from msgspec import Struct

from app.games.board import Board
from app.games.seats import Seat
from app.live.presence import Roster


class Word(Struct, frozen=True, tag=True):
    pass


class Wrote(Word, frozen=True):
    seq: int


class Present(Word, frozen=True):
    roster: Roster


class Selected(Word, frozen=True):
    seat: Seat
    step: int
    numbers: Board


class Checked(Word, frozen=True):
    seat: Seat


class Signalled(Word, frozen=True):
    signal: str
    target: str
    cue: str | None


class Troubled(Word, frozen=True):
    """A write failed, which every host should know."""

    cause: str


AnyWord = Wrote | Present | Selected | Checked | Signalled | Troubled


class Peers(Protocol):
    def tell(self, show_id: str, word: AnyWord) -> None:
        """Never waits, and may be lost."""


class NoPeers:
    def tell(self, show_id: str, word: AnyWord) -> None:
        pass
