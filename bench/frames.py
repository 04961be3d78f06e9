"""Measures how many frames the board gets to the screen while the dice are in the air.

    uv run python bench/frames.py [--rolls 10] [--heights 720 1080]

Frames are counted from Chromium's own trace of what its display compositor drew. Counting `requestAnimationFrame`
calls would flatter the board, because its animations run off the page's thread.
"""

import argparse
import json
import statistics
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support.browser import Screens, chromium
from tests.support.server import ThreadServer

FLIGHT_MS = 1300
DRAWN = "Display::DrawAndSwap"
MARK_THE_THROW = """() => {
  const dice = document.querySelector("show-dice");
  const mark = () => dice.dataset.state === "rolling" && performance.mark("thrown");
  new MutationObserver(mark).observe(dice, { attributeFilter: ["data-state"] });
}"""


def frame_times_ms(browser: Browser, server: ThreadServer, height: int, rolls: int) -> list[list[float]]:
    """For each roll, when each frame of its flight was drawn, from the throw."""
    show = server.show(dice="entered")
    show.start()
    for command, fields in (("ask", {}), ("buzz", {"seat": "a"}), ("judge", {"correct": True})):
        show.send(command, **fields)
    screens = Screens(browser)
    page = screens.open(show.links["board"], {"viewport": {"width": height * 16 // 9, "height": height}})
    page.wait_for_selector("show-dice")
    page.evaluate(MARK_THE_THROW)
    page.wait_for_timeout(2000)
    browser.start_tracing(page=page, categories=["viz", "blink.user_timing"])
    for _ in range(rolls):
        show.send("roll", dice=[3, 4])
        page.wait_for_timeout(FLIGHT_MS + 1000)
        show.send("undo")
        page.wait_for_timeout(700)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    screens.close()
    drawn = sorted(event["ts"] / 1000 for event in events if event["name"] == DRAWN and event["ph"] in "XB")
    throws = [event["ts"] / 1000 for event in events if event["name"] == "thrown"]
    return [[at - thrown for at in drawn if 0 <= at - thrown < FLIGHT_MS] for thrown in throws]


def main() -> None:
    parser = argparse.ArgumentParser(description="The board's frame rate through a roll.")
    parser.add_argument("--rolls", type=int, default=10)
    parser.add_argument("--heights", type=int, nargs="+", default=[720, 1080, 2160])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        server = ThreadServer(f"sqlite:///{folder}/frames.db")
        print(f"Chromium {browser.version}, {asked.rolls} rolls at each size")
        print("| Size | Frames a second, median roll | Slowest roll | Gap between frames, p95 |")
        print("| --- | --- | --- | --- |")
        for height in asked.heights:
            flights = frame_times_ms(browser, server, height, asked.rolls)
            rates = [len(times) * 1000 / FLIGHT_MS for times in flights]
            gaps = [later - earlier for times in flights for earlier, later in pairwise(times)]
            p95 = statistics.quantiles(gaps, n=20)[-1]
            print(f"| {height}p | {statistics.median(rates):.0f} | {min(rates):.0f} | {p95:.0f} ms |")
        server.stop()


if __name__ == "__main__":
    main()
