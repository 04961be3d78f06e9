"""How long commands take while 100,000 questions are imported, exported and deleted.

Run: uv run python -m bench.bank [DATABASE_URL]
"""

import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from statistics import median

import httpx

QUESTIONS = 100_000
COMMAND_EVERY_S = 0.02
KEY = "key-for-this-bench"


def sheet() -> bytes:
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghilmnoprstu", k=7)) for _ in range(5_000)]
    rows = ["Question,Answer,Wrong 1,Wrong 2,Wrong 3,Category"]
    for n in range(QUESTIONS):
        rows.append(f"Which {' '.join(chance.sample(words, 9))}?,{','.join(chance.sample(words, 4))},Topic {n % 40}")
    return "\n".join(rows).encode()


@contextmanager
def server(database: str) -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [sys.executable, "-m", "app", "--host", "127.0.0.1", "--port", str(port), "--database", database]
    environment = {**os.environ, "TOSSUP_ADMIN_KEY": KEY, "TOSSUP_RATE_LIMITS": "off"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout and any(b"Ctrl+C" in line for line in process.stdout), "the server did not start"
            url, headers = f"http://127.0.0.1:{port}/api/v1", {"Authorization": f"Bearer {KEY}"}
            with httpx.Client(base_url=url, headers=headers, timeout=600, trust_env=False) as http:
                http.event_hooks["response"] = [httpx.Response.raise_for_status]
                yield http
        finally:
            process.terminate()


def measure(database: str) -> None:
    file = sheet()
    with server(database) as http, ThreadPoolExecutor() as threads:
        show = f"/shows/{http.post('/shows', json={'title': 'Bench'}).json()['id']}"
        for seat in "ab":
            http.post(f"{show}/commands", json={"type": "seat", "seat": seat, "name": seat})
        http.post(f"{show}/commands", json={"type": "start"})
        commands = cycle(("ask", "skip"))

        def while_playing(name: str, chore: Callable[[], object]) -> None:
            began, running, waits_ms = time.perf_counter(), threads.submit(chore), []
            while not running.done():
                sent = time.perf_counter()
                http.post(f"{show}/commands", json={"type": next(commands)})
                waits_ms.append((time.perf_counter() - sent) * 1000)
                time.sleep(COMMAND_EVERY_S)
            running.result()
            waits_ms.sort()
            print(
                f"{name}: {time.perf_counter() - began:.1f} s; {len(waits_ms)} commands,"
                f" median {median(waits_ms):.1f} ms, 99% {waits_ms[len(waits_ms) * 99 // 100]:.0f} ms,"
                f" worst {waits_ms[-1]:.0f} ms"
            )

        def delete() -> None:
            http.delete(f"{show}/questions?imported=all")
            time.sleep(10)  # The rows are cleared away after the answer.

        while_playing("at rest", partial(time.sleep, 5))
        while_playing(
            f"import {len(file) / 2**20:.0f} MB", partial(http.post, f"{show}/questions/import", content=file)
        )
        while_playing("at rest, full", partial(time.sleep, 5))
        for path in (
            "questions",
            "questions?search=nowhere",
            "questions?search=où",
            "questions?duplicate=true",
            "bank",
        ):
            print(
                f"GET {path}: {min(http.get(f'{show}/{path}').elapsed for _ in range(3)).total_seconds() * 1000:.0f} ms"
            )
        while_playing("export CSV", partial(http.get, f"{show}/questions.csv"))
        while_playing("delete", delete)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(sys.argv[1] if len(sys.argv) > 1 else f"sqlite:///{folder}/bench.db")
