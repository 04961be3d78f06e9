"""Fills the tables of odds in short slices, so that no show waits for a first look-up."""

from collections.abc import Iterator
from threading import Event

from app.games.board import FULL_BOARD
from app.games.odds import big_numbers, knockout, main_game
from app.games.odds.rolls import ALL_BOARDS, most_markers, rolls

_finished = Event()


def is_warm() -> bool:
    """Whether every position that play can reach is now a look-up."""
    return _finished.is_set()


def steps() -> Iterator[None]:
    """The whole warm-up, yielding after each slice. It is safe to abandon, repeat or interleave."""
    if is_warm():
        return
    # Smallest boards first: each position then finds all that it depends on already known.
    for board in ALL_BOARDS:
        rolls(board)
        yield
        for operation in knockout.TOTALS:
            knockout.expected_score(board, operation)
        yield
    yield from big_numbers.prepare(FULL_BOARD, 0)
    for board in ALL_BOARDS[1:]:
        most = most_markers(board)
        for mine in range(most + 1):
            for theirs in range(most - mine + 1):
                for sudden_death in (False, True):
                    main_game.roll_chance(board, mine, theirs, sudden_death)
            yield
    _finished.set()
