"""Times every feature through each interface, at a usual size and at ten times that.

    uv run python -m bench.everything [--usual 1] [--seed 7] [--no-pages]

Every GET of a show is found in the OpenAPI document, so a new route is timed with no change here. While each thing is
timed, a show in mid-match takes a command every 10 ms, and `held` is the longest that one of them took.
"""

import argparse
import gc
import random
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from bench import rig, season
from bench.season import Season, Size
from tests.support import audience
from tests.support.browser import chromium
from tests.support.client import ShowClient
from tests.support.desk import picture
from tests.support.seasons import every
from tests.support.server import Reachable

GROWTH = 10
ROUNDS = 3
SHOW = "/api/v1/shows/{show_id}"
_LAST_ANSWER = "Math.max(...performance.getEntriesByType('resource').map((entry) => entry.responseEnd))"


class Job(NamedTuple):
    name: str
    do: Callable[[], Any]
    """Returns its time in milliseconds, if that is not simply how long it took."""
    rounds: int = ROUNDS


class Timing(NamedTuple):
    ms: float
    held_ms: float


def _ask(show: ShowClient, method: str, path: str, by: str = rig.ADMIN_KEY, **options: Any) -> None:
    show.request(method, path, by, **options).raise_for_status()


def reads(site: Reachable, made: Season) -> Iterator[Job]:
    """Each with the first show and key that it answers."""
    values = {"number": 1, "contestant": made.regular, "media": made.media, "poll": made.poll, "kind": "csv"}
    values["table"] = "leaderboard"
    askers = [(made.show, rig.ADMIN_KEY), (made.show, made.winner["key"]), (made.classroom, rig.ADMIN_KEY)]
    for route, methods in site.http.get("/openapi.json").json()["paths"].items():
        if "get" in methods and route.startswith(SHOW):
            short = route.removeprefix(SHOW)
            path = re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], 1)), short)
            for show, key in askers[::-1] if re.search("class|progress|roster", path) else askers:
                if show.request("GET", path, key).is_success:
                    yield Job(f"GET {short or '/'}", partial(_ask, show, "GET", path, key))
                    break
            else:
                print(f"Not timed, as the season has nothing for it: GET {short}")
    for path in ("/questions.xlsx", "/questions.zip", "/questions?search=ba", "/audience?search=ba"):
        yield Job(f"GET {path}", partial(_ask, made.show, "GET", path))
    for path in ("/audience", "/claims", "/matches", "/ledger", "/questions", "/payouts"):
        yield Job(f"Every page of {path}", partial(every, made.show, path, rig.ADMIN_KEY))


def sockets(made: Season) -> Iterator[Job]:
    def hello(show: ShowClient, key: str, until: str, **fields: object) -> None:
        with audience.phone(show, key, **fields) as socket:
            socket.next(until)

    yield Job("Socket: a console's hello", partial(hello, made.show, "host", "state"))
    yield Job("Socket: a board's hello", partial(hello, made.show, "board", "state"))
    yield Job("Socket: a member's hello", partial(hello, made.show, made.member["key"], "audience_changes"))
    yield Job("Socket: a class's console's hello", partial(hello, made.classroom, "host", "state", crowd=True))
    with made.show.socket() as console:
        yield Job("Socket: a command", partial(console.command, "set_screens", muted=True))


def pages(made: Season) -> Iterator[Job]:
    """The server makes each once. A browser with an empty cache then loads it, and all that it fetches."""
    host, join = made.show.links["host"], made.show.links["join"]
    links = {name: host.replace("/host", f"/{name}") for name in ("host", "desk", "records")}
    links |= {"board": made.show.links["board"], "join": join, "host, for a class": made.classroom.links["host"]}
    for name, link in links.items():
        yield Job(f"Page /{name}, the first answer", partial(made.show.server.http.get, link), 1)
    with chromium() as browser:

        def load(link: str) -> Any:
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(link, wait_until="networkidle")
                return page.evaluate(_LAST_ANSWER)

        for name, link in links.items():
            yield Job(f"Page /{name}, all loaded", partial(load, link), 1)


def command_line(made: Season, folder: Path) -> Iterator[Job]:
    def tossup(*arguments: object) -> None:
        subprocess.run([sys.executable, "-m", "app", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)

    backup, audit, quiz = folder / "backup", folder / "audit.json", folder / "questions.csv"
    quiz.write_bytes(made.show.request("GET", "/questions.csv").content)
    audit.write_bytes(made.show.request("GET", "/matches/1/audit").content)
    yield Job("tossup backup", partial(tossup, "backup", backup, "--database", made.show.server.database), 1)
    yield Job("tossup restore", partial(tossup, "restore", backup, "--database", f"sqlite:///{folder}/again.db"), 1)
    yield Job("tossup verify", partial(tossup, "verify", audit), 1)
    yield Job("tossup questions check", partial(tossup, "questions", "check", quiz), 1)


def changes(made: Season, size: Size, chance: random.Random) -> Iterator[Job]:
    """Last, because they use the season up."""
    show, quiz = made.show, season.typed_quiz(chance, size.questions)
    claim = show.get("/claims", "treasurer")["items"][0]["id"]
    yield Job("Join the audience", lambda: audience.join(show, season.name(chance)))
    yield Job("Draw a member", partial(_ask, show, "POST", "/commands/call_up", json={"by": "draw", "seat": "a"}), 1)
    yield Job("Open a claim", partial(_ask, show, "GET", f"/claims/{claim}/code"), 1)
    yield Job("Pay a claim by hand", partial(_ask, show, "POST", f"/claims/{claim}/paid", json={"reference": "r"}), 1)
    yield Job("Add a picture", partial(_ask, show, "POST", "/media", content=picture((1600, 1200), "JPEG")), 1)
    yield Job("Import the bank again", partial(_ask, show, "POST", "/questions/import", content=quiz), 1)
    yield Job("Reset used questions", partial(_ask, show, "POST", "/questions/reset"), 1)
    yield Job("Copy the show", partial(_ask, show, "POST", "/copy", json={}), 1)
    yield Job("Erase somebody who played every match", partial(_ask, show, "DELETE", f"/contestants/{made.regular}"), 1)
    yield Job("Delete the bank", partial(_ask, show, "DELETE", "/questions?imported=all"), 1)
    yield Job("Delete the show", partial(_ask, show, "DELETE", "?force=true"), 1)


@contextmanager
def playing(show: ShowClient) -> Iterator[list[tuple[float, float]]]:
    """Fills with when each command was sent and answered."""
    commands, over = list[tuple[float, float]](), threading.Event()

    def play() -> None:
        with show.socket(small=True) as socket:
            while not over.wait(0.01):
                sent = time.perf_counter()
                socket.command("set_screens", muted=len(commands) % 2 == 0)
                commands.append((sent, time.perf_counter()))

    player = threading.Thread(target=play)
    player.start()
    try:
        yield commands
    finally:
        over.set()
        player.join()


def measure(size: Size, seed: int, with_pages: bool) -> tuple[dict[str, Timing], float]:
    """With the server's memory at the end, in MB."""
    chance, spans, times = random.Random(seed), dict[str, tuple[float, float]](), dict[str, float]()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(rig.disk_folder()))
        server = stack.enter_context(rig.tossup(database := f"sqlite:///{folder}/season.db"))
        site = Reachable(server.port, database)
        made = season.fill(site, size, chance)
        groups = (reads(site, made), sockets(made), pages(made) if with_pages else (), command_line(made, folder))
        on_air = season.new_show(site, "On air")
        on_air.start()
        with playing(on_air) as commands:
            for job in (job for group in (*groups, changes(made, size, chance)) for job in group):
                gc.collect(0)
                first, each = time.perf_counter(), []
                for _ in range(job.rounds):
                    began, own = time.perf_counter(), job.do()
                    each.append(own if isinstance(own, float | int) else (time.perf_counter() - began) * 1000)
                times[job.name], spans[job.name] = median(each), (first, time.perf_counter())
        memory_mb = server.memory_kb() / 1024

    def held_ms(began: float, ended: float) -> float:
        return max((done - sent for sent, done in commands if sent < ended and done > began), default=0) * 1000

    return {name: Timing(ms, held_ms(*spans[name])) for name, ms in times.items()}, memory_mb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--usual", type=float, default=1, help="scales both sizes: 0.1 is a quick run")
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    parser.add_argument("--no-pages", action="store_true")
    options = parser.parse_args()
    gc.disable()  # But between jobs. A collection here would be taken for the server's delay.
    sizes = [Size().times(options.usual * factor) for factor in (1, GROWTH)]
    print(f"Seed {options.seed}. {sizes[0]}, and {GROWTH} times that.", flush=True)
    (usual, usual_mb), (large, large_mb) = (measure(size, options.seed, not options.no_pages) for size in sizes)
    print(f"{'':<44}{'usual ms':>10}{'x10 ms':>10}{'growth':>8}{'held ms':>9}")
    for name in sorted(usual.keys() & large.keys(), key=lambda name: -large[name].ms):
        small, big = usual[name], large[name]
        held = max(small.held_ms, big.held_ms)
        print(f"{name:<44}{small.ms:>10.0f}{big.ms:>10.0f}{big.ms / small.ms:>7.1f}x{held:>9.0f}")
    print(f"The server's memory at the end: {usual_mb:.0f} MB and {large_mb:.0f} MB")


if __name__ == "__main__":
    main()
