"""Number Knockout's own commands."""

from typing import Literal

from app.games.fields import Faces, Numbers
from app.games.seats import Seat
from app.games.show.commands import Command


class KnockoutRoll(Command):
    """With entered dice the host gives both faces. In subtraction one of them is 7 to 12."""

    type: Literal["roll"] = "roll"
    dice: Faces | None = None
    seat: Seat | None = None


class Enter(Command):
    """Answers the roll. In Head to Head the host must add `seat`."""

    type: Literal["enter"] = "enter"
    numbers: Numbers
    seat: Seat | None = None
