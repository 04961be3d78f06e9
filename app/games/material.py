"""What a show is played with: its questions and its prizes."""

from msgspec import Struct

MAX_AMOUNT = 2_100_000_000_000_000
"""Every satoshi there will ever be. It is also exact in a JavaScript number."""

MAX_QUESTION_CHARS = 1000
MAX_ANSWER_CHARS = 500
MAX_CHOICES = 10
MAX_LABEL_CHARS = 120
"""For a category, a prize's name, a sponsor, a title or an episode."""
MAX_PRIZES = 2000


class Question(Struct, frozen=True):
    text: str
    answer: str
    """With choices, exactly one of them."""
    choices: tuple[str, ...] = ()
    category: str = ""
    id: int | None = None
    """Its row in the show's bank. None until stored, and for a question of the host's own."""


class Prize(Struct, frozen=True):
    name: str
    value: int | None = None
    """Satoshis; None for a thing with no stated value."""
    cash: bool = True
    sponsor: str | None = None
    picture: str | None = None
    """The id of one of the show's pictures."""
    id: int | None = None
    """Its identity in the show's prize list. None for a default prize."""


def sats(amount: int) -> str:
    return f"{amount:,} sats"
