"""A quiz round and a stream's chat, while another show plays on: uv run python -m bench.quiz"""

import argparse
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import httpx

from bench import rig
from bench.audience import VOTING_MS, Driver, driver, latency, studio_round

TEAMS = 20


def post(http: httpx.Client, path: str, **body: object) -> Any:
    return http.post(path, json=body).raise_for_status().json()


def beside(studio: Driver, work: Callable[[], object]) -> dict[str, Any]:
    """The other show's presses while `work` is done, and how long that took."""

    def timed() -> float:
        began = time.perf_counter()
        work()
        return (time.perf_counter() - began) * 1000

    studio.do("ask")
    time.sleep(0.3)
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(timed)
        return dict(studio.do("play", ms=VOTING_MS, round=0), ms=working.result())


def told(what: str, played: list[dict[str, Any]], empty: list[dict[str, Any]]) -> str:
    times = sorted(ms for each in played for ms in each["times"])
    return (
        f"{what}: at most {max(each['ms'] for each in played):,.0f} ms. The other show's latency meanwhile:"
        f" median {latency(played):.2f} ms ({latency(played) / latency(empty):.2f}x), worst {times[-1]:.1f}."
        f" Presses called right: {sum(each['right'] for each in played)} of {len(played)}"
    )


def measure(server: rig.Running, http: httpx.Client, members: int, chat: int, questions: int) -> Iterator[str]:
    made = post(http, "/shows", title="Quiz")
    show = f"/shows/{made['id']}"
    send = partial(post, http, f"{show}/commands")

    def chat_votes(poll: int) -> None:
        votes = [{"user": f"u{n}", "name": f"Viewer {n}", "choice": n % 2} for n in range(chat)]
        assert post(http, f"{show}/votes", poll=poll, votes=votes) == {"counted": chat}

    def move_on() -> None:
        send(type="next")
        http.get(f"{show}/teams").raise_for_status()  # It is answered once the points are added up.

    with driver(server) as studio, driver(server) as phones:
        studio.do("studio")
        empty = [studio_round(server, studio, None, number) for number in range(questions)]
        worst = max(ms for each in empty for ms in each["times"])
        yield f"The other show's latency alone: median {latency(empty):.2f} ms, worst {worst:.1f}"
        send(type="set_teams", names=[f"Team {n}" for n in range(TEAMS)])
        phones.do("join", code=made["code"], count=members)
        phones.give_way()
        prizes = [{"name": "Prize", "value": 100}] * 3
        voting, chatting, reveals = [], [], []
        for number in range(questions):
            opened = (
                send(type="next")
                if number
                else send(type="start_quiz", questions=questions, seconds=600, prizes=prizes)
            )
            poll = opened["poll"]["id"]
            time.sleep(1.5)  # People read the question first.
            voting.append(beside(studio, partial(phones.do, "vote", poll=poll, withinMs=VOTING_MS)))
            chatting.append(beside(studio, partial(chat_votes, poll)))
            reveals.append(beside(studio, move_on))
        podium = beside(studio, move_on)
    assert len(http.get(f"{show}/ledger").json()["items"]) == len(prizes)
    yield told(f"{members:,} members vote within {VOTING_MS:,} ms", voting, empty)
    yield told(f"A batch of {chat:,} chat votes, all from new viewers", chatting[:1], empty)
    yield told("The same viewers again", chatting[1:], empty)
    yield told("A reveal, with its scoring", reveals, empty)
    yield told("The podium, with its prizes", [podium], empty)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=10_000)
    parser.add_argument("--chat", type=int, default=1_000)
    parser.add_argument("--questions", type=int, default=5, choices=range(2, 11))
    options = parser.parse_args()
    rig.install_clients()
    with rig.disk_folder() as folder, rig.tossup(f"sqlite:///{folder}/quiz.db") as server:
        address, key = f"http://127.0.0.1:{server.port}/api/v1", {"Authorization": f"Bearer {rig.ADMIN_KEY}"}
        with httpx.Client(base_url=address, headers=key, trust_env=False, timeout=60) as http:
            for line in measure(server, http, options.members, options.chat, options.questions):
                print(line, flush=True)


if __name__ == "__main__":
    main()
