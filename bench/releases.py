"""This checkout beside earlier releases from its history, taking turns: uv run python -m bench.releases"""

import argparse
import io
import random
import subprocess
import tarfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench import audience, recovery, rig, season
from tests.support.browser import chromium
from tests.support.server import Reachable

FORMAT_1, FORMAT_2 = "b981296", "8e69f55"
MEMBERS = 10_000
QUESTIONS = 100_000

Figures = dict[str, float]


class Measure(NamedTuple):
    release: str
    take: Callable[[Path, str], Figures]
    """Is given the code to run, and an empty database."""


def crowd(code: Path, database: str) -> Figures:
    with (
        rig.tossup(database, code) as server,
        audience.driver(server) as studio,
        audience.driver(server) as phones,
    ):
        opened = studio.do("studio")
        audience.joins(server, phones, opened["code"], MEMBERS // 10)
        join_ms, _ = audience.joins(server, phones, opened["code"], MEMBERS - MEMBERS // 10)
        looked = audience.picture_round(server, opened["show"], studio, phones)
    return {"Server time for a join, ms": join_ms, f"{MEMBERS:,} phones fetch a picture, s": looked["ms"] / 1000}


def restart(code: Path, database: str) -> Figures:
    with chromium() as browser:
        return {"Kill to playing again, s": median(recovery.restarts(browser, database, 3, code))}


def imports(code: Path, database: str) -> Figures:
    chance, figures = random.Random(1), {}
    plain = (f"{n % 900 + 1}. {season.question(chance)}\nAnswer: {season.name(chance)}\n\n" for n in range(QUESTIONS))
    files = {"typed questions": "".join(plain).encode(), "with choices": season.typed_quiz(chance, QUESTIONS)}
    with rig.tossup(database, code) as server:
        site = Reachable(server.port, database)

        def imported(file: bytes) -> int:
            show = season.new_show(site, "Bank")
            answer = show.request("POST", "/questions/import", content=file, timeout=300)
            return int(answer.raise_for_status().json()["imported"])

        imported(season.typed_quiz(chance, 10))  # Starts the worker.
        for name, file in files.items():
            began = time.perf_counter()
            assert imported(file) == QUESTIONS
            figures[f"Importing {QUESTIONS:,} {name}, s"] = time.perf_counter() - began
    return figures


MEASURES = {
    "crowd": Measure(FORMAT_2, crowd),
    "restart": Measure(FORMAT_2, restart),
    "import": Measure(FORMAT_1, imports),
}


@contextmanager
def unpacked(commit: str) -> Iterator[Path]:
    """It runs on this checkout's libraries."""
    archive = subprocess.run(["git", "archive", commit], cwd=rig.CHECKOUT, check=True, capture_output=True).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def compare(measure: Measure, rounds: int) -> Iterator[str]:
    ours: list[Figures] = []
    theirs: list[Figures] = []
    with unpacked(measure.release) as earlier:
        for _ in range(rounds):
            for code, taken in ((earlier, theirs), (rig.CHECKOUT, ours)):
                with rig.disk_folder() as folder:
                    taken.append(measure.take(code, f"sqlite:///{folder}/bench.db"))
    for name in ours[0]:
        now, before = (median(figures[name] for figures in taken) for taken in (ours, theirs))
        yield f"{name}: {now:.2f}; {measure.release} {before:.2f} ({now / before:.2f}x)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    rig.install_clients()
    for name in arguments.only:
        for line in compare(MEASURES[name], arguments.rounds):
            print(line, flush=True)


if __name__ == "__main__":
    main()
