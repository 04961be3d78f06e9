"""The numbers 1 to 9, and the ways to answer a roll with them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

Board = tuple[int, ...]
"""The numbers still standing, ascending."""

Dice = tuple[int, int]

ROLL_MS = 1_400
"""How long dice are in the air. Every screen holds a roll's result back for this long."""

FULL_BOARD: Board = (1, 2, 3, 4, 5, 6, 7, 8, 9)


@cache
def legal_moves(board: Board, total: int) -> tuple[Board, ...]:
    """Every set of standing numbers that adds up to `total`, fewest numbers first. None makes a bad roll."""
    usable = [number for number in board if number <= total]
    return tuple(numbers for size in range(1, 5) for numbers in combinations(usable, size) if sum(numbers) == total)


def without(board: Board, numbers: Iterable[int]) -> Board:
    return tuple(sorted(set(board).difference(numbers)))


def stands_on(board: Board, numbers: list[int]) -> bool:
    """Whether each of `numbers` is on the board, and named once."""
    return len(set(numbers)) == len(numbers) and set(numbers) <= set(board)
