"""How long a show is off the air when its server is killed in mid toss-up: uv run python -m bench.recovery

The time runs from the kill until a command sent after it is on the console, both podiums and the board.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import httpx

from bench import rig
from tests.support.browser import Screens, chromium
from tests.support.compose import balancer
from tests.support.postgres import Postgres
from tests.support.server import ProcessServer

SMALL = {"viewport": {"width": 640, "height": 480}, "reduced_motion": "reduce"}
NOTE_THE_PAUSE = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      const { state, changes } = JSON.parse(data);
      if ((state ?? changes)?.paused) window.pausedAt ??= Date.now();
    });
  }
};"""
RESEND_SECONDS = 0.05
PATIENCE_SECONDS = 30


def _outage(browser: Any, server: Any, kill: Callable[[], object]) -> float:
    show, screens = server.show(), Screens(browser)
    show.start()
    pages = [
        screens.open(show.links[role], SMALL, lambda page: page.add_init_script(NOTE_THE_PAUSE))
        for role in ("host", "a", "b", "board")
    ]
    pages[0].wait_for_timeout(3_000)
    show.send("ask")
    killed_at = time.time()
    kill()
    while time.time() - killed_at < PATIENCE_SECONDS:
        with suppress(httpx.TransportError):
            if show.attempt("pause", id="after").is_success:
                break
        time.sleep(RESEND_SECONDS)
    back_ms = max(page.wait_for_function("() => window.pausedAt").json_value() for page in pages)
    screens.close()
    return float(back_ms / 1000 - killed_at)


def restarts(browser: Any, database: str, rounds: int, code: Path = rig.CHECKOUT) -> list[float]:
    server = ProcessServer(database, command=rig.TOSSUP, **rig.running_from(code))

    def kill_and_start() -> None:
        server.kill()
        server.start()

    try:
        return [_outage(browser, server, kill_and_start) for _ in range(rounds)]
    finally:
        server.stop()


def failovers(browser: Any, folder: Path, rounds: int) -> list[float]:
    postgres, times = Postgres(), []
    url = postgres.new_database()
    nodes = [ProcessServer(url, "--trusted-proxies", "127.0.0.1") for _ in range(2)]
    try:
        for turn in range(rounds):
            with balancer(folder, nodes) as proxy:
                times.append(_outage(browser, proxy, nodes[turn % 2].kill))
            nodes[turn % 2].start()
    finally:
        for node in nodes:
            node.stop()
        postgres.remove()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name, times in (
            ("Restarted at once", restarts(browser, f"sqlite:///{folder}/restart.db", rounds)),
            ("One of two nodes lost", failovers(browser, Path(folder), rounds)),
        ):
            print(f"{name}: median {median(times):.2f} s, worst {max(times):.2f} s, of {rounds}")


if __name__ == "__main__":
    main()
