"""Whether the people in the seats are still playing. A connected phone proves nothing: a press does."""

from app.games.high_rollers.state import HighRollers
from app.games.seats import SEATS
from app.games.show.state import AnyShow

UNHEEDED_LIMIT = 5
UNHEEDED_LIMIT_WITH_COMPUTER = 20
"""Higher, because a computer may simply be quicker."""


def is_deserted(show: AnyShow, unheeded: int) -> bool:
    """If so the question stays open, so that no more are used up and a press is all it takes to go on."""
    with_computer = any((person := show.seats[seat]) and person.computer for seat in SEATS)
    return unheeded >= (UNHEEDED_LIMIT_WITH_COMPUTER if with_computer else UNHEEDED_LIMIT)


class Attendance:
    """Kept in memory only: after a restart everyone has the benefit of the doubt."""

    def __init__(self) -> None:
        self.unheeded = 0
        self.dozing: frozenset[str] = frozenset()
        self._buzzes: dict[str, int] = {}
        self._question_step: int | None = None

    def follow(self, show: HighRollers) -> None:
        play = show.play
        self.dozing = frozenset(contestant for contestant in self.dozing if show.person(contestant))
        if play.phase == "lobby":
            return
        people = {seat: person for seat in SEATS if not (person := show.sitter(seat)).computer}
        buzzes = {person.id: person.buzzes + play.tallies[seat].buzzes for seat, person in people.items()}
        if buzzes != self._buzzes or not people:
            self._buzzes, self.unheeded = buzzes, 0
            self.dozing -= buzzes.keys()
        if play.phase == "tossup" and play.asked.step != self._question_step:
            self._question_step = play.asked.step
            self.unheeded += 1
        if is_deserted(show, self.unheeded):
            self.dozing |= frozenset(buzzes)
