"""CPU time of the odds' warm-up and of warm look-ups. Run: uv run python -m bench.odds"""

import gc
from collections.abc import Callable, Iterator
from itertools import pairwise
from time import process_time
from timeit import timeit

from app.engine import warmup
from app.engine.room.node import GC_THRESHOLDS
from app.engine.rules.board import FULL_BOARD
from app.games.high_rollers.odds import big_numbers, main_game
from app.main import TOSSUP

CALLS = 50_000


def time_slices(name: str, steps: Iterator[None]) -> None:
    marks_s = [process_time(), *(process_time() for _ in steps)]
    slices_ms = [(end - start) * 1000 for start, end in pairwise(marks_s)]
    print(f"{name}: {sum(slices_ms):.0f} ms in {len(slices_ms)} slices, longest {max(slices_ms):.2f} ms")


def time_call(name: str, call: Callable[[], object]) -> None:
    print(f"{name}: {timeit(call, timer=process_time, number=CALLS) / CALLS * 1e6:.1f} µs")


if __name__ == "__main__":
    gc.freeze()  # As a server does.
    gc.set_threshold(*GC_THRESHOLDS)
    time_slices("warm-up", warmup.steps(TOSSUP.games.values()))
    time_call("roll or pass", lambda: main_game.control_chances(FULL_BOARD, 0, 0, True))
    time_call("best of twelve moves", lambda: main_game.best_move(FULL_BOARD, 0, 0, True, 12))
    for markers in (1_000_000, big_numbers.SETTLED_MARKERS - 1):
        time_slices(f"Big Numbers, {markers} markers", big_numbers.prepare(FULL_BOARD, markers))
