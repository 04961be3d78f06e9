"""The two seats, and who may be asking for something."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from app.engine.rules.permissions import RIGHTS, Right

Seat = Literal["a", "b"]
SEATS: tuple[Seat, Seat] = ("a", "b")

Role = Literal[
    "admin", "host", "operator", "presenter", "writer", "treasurer", "public",
    "a", "b", "board", "contestant", "claimant", "member", "server",
]  # fmt: skip

T = TypeVar("T")


def opponent(seat: Seat) -> Seat:
    return "b" if seat == "a" else "a"


class Pair(Struct, Generic[T], frozen=True):
    """One value for each seat."""

    a: T
    b: T

    def __getitem__(self, seat: Seat) -> T:
        return self.a if seat == "a" else self.b

    def put(self, seat: Seat, value: T) -> "Pair[T]":
        """Itself if it has that already, so that views see no change."""
        if value is self[seat]:
            return self
        return Pair(value, self.b) if seat == "a" else Pair(self.a, value)


class Actor(Struct, frozen=True):
    """The holder of a key, or the server acting on a timer."""

    role: Role
    contestant: str | None = None
    """A member has one too: the id that they keep if they become a contestant. So has a claimant, who holds a
    contestant's claim link, and can reach only their account."""

    def may(self, right: Right) -> bool:
        return right in RIGHTS.get(self.role, ())

    @property
    def hosts(self) -> bool:
        return self.role in ("host", "admin")

    @property
    def in_crew(self) -> bool:
        """Whether they work on the show, and so are spared the limits on strangers."""
        return self.role in ("host", "admin", "operator", "presenter", "writer", "treasurer")

    @property
    def spectates(self) -> bool:
        return self.role in ("board", "public")

    @property
    def name(self) -> str:
        """Who the log says sent a command. Command ids are unique under it."""
        return self.contestant or self.role


HOST = Actor("host")
BOARD = Actor("board")
PUBLIC = Actor("public")
SERVER = Actor("server")
