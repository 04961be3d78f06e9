"""A whole room voting, beside a socket.io server that only counts: uv run python -m bench.audience"""

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

import httpx
import psutil
from PIL import Image

from bench import rig

VOTING_MS = 2_000
READING_SECONDS = 1.5


class Driver:
    """A process of bench/node/audience.mjs."""

    def __init__(self, process: Any) -> None:
        self.process = process

    def start(self, task: str, **settings: object) -> None:
        print(json.dumps([task, settings]), file=self.process.stdin, flush=True)

    def result(self) -> Any:
        return rig.result_of(self.process)

    def do(self, task: str, **settings: object) -> Any:
        self.start(task, **settings)
        return self.result()

    def give_way(self) -> None:
        """To the studio's clients, which in life are on other machines."""
        if sys.platform == "linux":
            for thread in psutil.Process(self.process.pid).threads():
                os.sched_setscheduler(thread.id, os.SCHED_IDLE, os.sched_param(0))


@contextmanager
def driver(server: rig.Running) -> Iterator[Driver]:
    with rig.node("audience.mjs", server.name, server.port, core=rig.CLIENT_CORE) as process:
        yield Driver(process)


def cpu_ms(server: rig.Running) -> float:
    return float(sum(server.process.cpu_times()[:2])) * 1000


def joins(server: rig.Running, phones: Driver, code: str, count: int) -> tuple[float, float]:
    """The server's time and the bytes, for each."""
    before = cpu_ms(server)
    sent = phones.do("join", code=code, count=count)["bytes"]
    return (cpu_ms(server) - before) / count, sent


def voting(server: rig.Running, phones: Driver, poll: int) -> dict[str, float]:
    """The time until the last vote is acknowledged, and the server's time for them all."""
    before = cpu_ms(server)
    return {**phones.do("vote", poll=poll, withinMs=VOTING_MS), "cpu_ms": cpu_ms(server) - before}


def beside_counter(server: rig.Running, studio: Driver, phones: Driver, members: int, rounds: int) -> Iterator[str]:
    """The studio waits meanwhile, as its play would send every phone frames that socket.io does not."""
    ours, theirs = [], []
    with rig.counter() as counter, driver(counter) as their_phones:
        their_phones.do("join", count=members)
        their_phones.give_way()
        for number in range(rounds):
            theirs.append(voting(counter, their_phones, number))
            poll = studio.do("ask")["poll"]
            time.sleep(READING_SECONDS)
            ours.append(voting(server, phones, poll))
            studio.do("play", ms=100, round=number)
            time.sleep(READING_SECONDS)
    last, their_last = (median(each["ms"] for each in side) for side in (ours, theirs))
    yield f"Last of {members:,} votes answered: {last:,.0f} ms; socket.io {their_last:,.0f} ({last / their_last:.2f}x)"
    us, their_us = (median(each["cpu_ms"] for each in side) * 1000 / members for side in (ours, theirs))
    yield f"Server time for a vote: {us:.0f} µs; socket.io {their_us:.0f} ({us / their_us:.2f}x)"


def studio_round(server: rig.Running, studio: Driver, phones: Driver | None, number: int) -> dict[str, Any]:
    poll = studio.do("ask")["poll"]
    time.sleep(READING_SECONDS if phones else 0.3)
    if phones:
        phones.start("vote", poll=poll, withinMs=VOTING_MS)
    play = studio.do("play", ms=VOTING_MS, round=number)
    return {**play, **(phones.result() if phones else {})}


def picture_round(server: rig.Running, show: str, studio: Driver, phones: Driver) -> dict[str, Any]:
    """The studio plays on while every phone fetches a question's picture."""
    picture = io.BytesIO()
    Image.effect_mandelbrot((1600, 1200), (-0.8, 0.1, -0.7, 0.2), 200).save(picture, "JPEG")
    address, key = f"http://127.0.0.1:{server.port}/api/v1/shows/{show}", {"Authorization": f"Bearer {rig.ADMIN_KEY}"}
    with httpx.Client(base_url=address, headers=key, trust_env=False) as http:
        media = http.post("/media", content=picture.getvalue()).raise_for_status().json()["id"]
        question = {"text": "What is this?", "answer": "A fractal", "choices": ["A fractal", "A map"], "media": media}
        added = http.post("/questions", json=question).raise_for_status().json()["id"]
        http.post(f"/questions/{added}/move", json={"to": "first"}).raise_for_status()
    studio.do("ask")
    phones.start("look", media=media)
    return dict(studio.do("play", ms=VOTING_MS, round=0) | phones.result())


def latency(played: list[dict[str, Any]]) -> float:
    return float(median(ms for each in played for ms in each["times"]))


def measure(server: rig.Running, members: int, rounds: int) -> Iterator[str]:
    with driver(server) as match:
        sent = match.do("match")["bytes"]
    yield f"Bytes to a member for each command: {sent:.0f}"

    with driver(server) as studio, driver(server) as phones:
        opened, tenth = studio.do("studio"), members // 10
        code = opened["code"]
        empty = [studio_round(server, studio, None, number) for number in range(rounds)]
        joins(server, phones, code, tenth // 2)
        memory = server.memory_kb()
        early = joins(server, phones, code, tenth)
        joins(server, phones, code, members - 2 * tenth - tenth // 2)
        late = joins(server, phones, code, tenth)
        yield (
            f"A join at {members:,} members against {tenth:,}: {late[0]:.2f} ms and {early[0]:.2f}"
            f" ({late[0] / early[0]:.2f}x); {late[1]:.0f} bytes and {early[1]:.0f} ({late[1] / early[1]:.2f}x)"
        )
        phones.give_way()
        full = [studio_round(server, studio, phones, number) for number in range(rounds)]
        yield f"Memory for each member: {(server.memory_kb() - memory) / (members - tenth // 2):.1f} KB"
        yield from beside_counter(server, studio, phones, members, rounds)
        looked = picture_round(server, opened["show"], studio, phones)
    yield (
        f"All fetch a picture of {looked['size'] / 1000:.0f} KB in {looked['ms'] / 1000:.1f} s. The studio's median"
        f" latency meanwhile: {latency([looked]):.2f} ms ({latency([looked]) / latency(empty):.2f}x)"
    )
    yield (
        f"The studio's median latency while they vote: {latency(full):.2f} ms; in an empty house {latency(empty):.2f}"
        f" ({latency(full) / latency(empty):.2f}x). Presses called right: {sum(r['right'] for r in full)} of {rounds}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    rig.install_clients()
    with rig.disk_folder() as folder, rig.tossup(f"sqlite:///{folder}/audience.db") as server:
        for line in measure(server, options.members, options.rounds):
            print(line, flush=True)


if __name__ == "__main__":
    main()
