"""How long things take for the people watching."""

from collections.abc import Iterable

from app.games.material import Question

ROLL_MS = 1_400
"""How long screens hold a roll's result back: ROLL_MS in static/common/link.js."""

_BEATS_MS = {
    "rolled": ROLL_MS + 300,
    "right": 1_000,
    "wrong": 1_000,
    "revealed": 1_200,
    "passed": 600,
    "removed": 1_200,
    "game_started": 4_000,
    "sudden_death": 4_500,
    "game_won": 6_000,
    "big_numbers": 4_000,
    "big_numbers_over": 7_000,
    "jackpot": 10_000,
    "retired": 6_000,
    "round_started": 2_500,
    "bad_roll": 2_500,
    "knockout": 4_500,
    # A host who is undoing several steps must get to the next before a computer plays it again.
    "undone": 4_000,
}

PICK_SHOWN_MS = 900
"""Between a computer lighting its numbers and taking them off."""
COUNTDOWN_SHARE = 0.6
"""The most of a countdown that a computer uses."""

GLANCE_MS = 800
CHARACTER_MS = 55
"""About 180 words a minute, which is also a brisk pace for reading aloud."""
LONGEST_READING_MS = 60_000


def beat_ms(kinds: Iterable[str]) -> float:
    """The time that screens need for these happenings."""
    return sum(_BEATS_MS.get(kind, 0) for kind in set(kinds))


def reading_ms(question: Question) -> float:
    characters = len(question.text) + sum(map(len, question.choices))
    return min(GLANCE_MS + CHARACTER_MS * characters, LONGEST_READING_MS)
