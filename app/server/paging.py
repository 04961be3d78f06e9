"""Lists, a page at a time, and the filters and bounds that their routes share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from fastapi import Depends, Query
from typing_extensions import TypedDict

from app.engine.rules.material import MAX_LABEL_CHARS
from app.engine.rules.refusal import Malformed
from app.engine.rules.state import AnyShow
from app.server import messages

T = TypeVar("T")

MAX_LIMIT = 1_000

LAST_NUMBER = 2**31 - 1
"""The most that an integer column holds."""

CONTESTANT_ID = r"^[A-Za-z0-9_.-]{1,128}$"

ContestantFilter = Annotated[str | None, Query(pattern=CONTESTANT_ID, description="Only this contestant's.")]
EpisodeFilter = Annotated[
    str | None,
    Query(
        max_length=MAX_LABEL_CHARS, pattern=r"^[^\x00]*$", description="Only this episode's. Empty is what has none."
    ),
]
Order = Literal["oldest", "newest"]


class Page(TypedDict, Generic[T]):
    items: Sequence[T]
    next: str | None


@dataclass(frozen=True)
class Window:
    limit: int
    after: str | None

    @property
    def fetch(self) -> int:
        """One more than is wanted, which tells whether a next page exists."""
        return self.limit + 1

    def numbers(self, count: int) -> tuple[int, ...] | None:
        """A cursor made of that many whole numbers, joined by underscores."""
        if self.after is None:
            return None
        try:
            parts = tuple(int(part) for part in self.after.split("_"))
        except ValueError:
            parts = ()
        if len(parts) != count or any(abs(part) >= 2**63 for part in parts):
            raise Malformed(messages.bad_cursor())
        return parts

    def number(self) -> int:
        """A cursor that is one row's id or number. 0 is before the first."""
        return max(min((self.numbers(1) or (0,))[0], 2**31 - 1), 0)

    def number_or(self, first_page: T) -> int | T:
        """For a list whose first page does not start at 0, as one that runs backwards."""
        return first_page if self.after is None else self.number()

    def page_by_place(self, fetched: Sequence[T]) -> Page[T]:
        """For rows that were fetched from place `number()` on."""
        return self.page(fetched, lambda last: self.number() + self.limit)

    def page_of(self, whole: Sequence[T]) -> Page[T]:
        return self.page_by_place(whole[self.number() :])

    def page(self, fetched: Sequence[T], cursor: Callable[[T], object]) -> Page[T]:
        items = fetched[: self.limit]
        return {"items": items, "next": str(cursor(items[-1])) if len(fetched) > self.limit else None}


async def _window(
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT)] = 100,
    after: Annotated[str | None, Query(max_length=100, pattern=r"^[\w.-]*$")] = None,
) -> Window:
    return Window(limit, after or None)


Paging = Annotated[Window, Depends(_window)]


def final_matches(show: AnyShow) -> int:
    """The tables have all of these, because a room saves a change before it shows it."""
    return show.matches_started - (show.match is not None)
