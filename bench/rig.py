"""Starting servers and load, on loopback: the server on one core and its clients on another."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

CHECKOUT = Path(__file__).resolve().parent.parent
NODE_FOLDER = CHECKOUT / "bench" / "node"
TOSSUP = (sys.executable, "-P", "-m", "app")
ADMIN_KEY = "bench"
SERVER_CORE, CLIENT_CORE = 0, 1


class Running(NamedTuple):
    name: str
    port: int
    process: psutil.Process

    def memory_kb(self) -> float:
        return self.process.memory_info().rss / 1024


def disk_folder() -> AbstractContextManager[str]:
    """In the checkout, because the system's temporary folder may be in memory, where a commit costs nothing."""
    return tempfile.TemporaryDirectory(dir=NODE_FOLDER.parent, prefix=".run-")


def install_clients() -> None:
    packages = json.loads((NODE_FOLDER / "package.json").read_text())["dependencies"]
    if not all((NODE_FOLDER / "node_modules" / name).exists() for name in packages):
        subprocess.run([shutil.which("npm") or "npm", "ci", "--silent"], cwd=NODE_FOLDER, check=True)


@contextmanager
def _process(command: Sequence[object], core: int, **variables: str) -> Iterator["subprocess.Popen[str]"]:
    arguments = [str(part) for part in command]
    pipe = subprocess.PIPE
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, text=True, env=os.environ | variables) as process:
        with suppress(AttributeError, ValueError):  # Not every system can pin a process.
            psutil.Process(process.pid).cpu_affinity([core])
        try:
            yield process
        finally:
            process.terminate()


def _await_line(process: "subprocess.Popen[str]", containing: str) -> str:
    assert process.stdout
    for line in process.stdout:
        if containing in line:
            return str(line)
    raise SystemExit(f"{process.args!r} ended early.")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def running_from(code: Path) -> dict[str, str]:
    """The variables for `TOSSUP`. Python keeps what it compiles, as it does for users."""
    return {"PYTHONPATH": str(code), "PYTHONDONTWRITEBYTECODE": ""}


@contextmanager
def tossup(database: str, code: Path = CHECKOUT) -> Iterator[Running]:
    port = _free_port()
    command = [*TOSSUP, "--host", "127.0.0.1", "--port", port, "--database", database]
    variables = {"TOSSUP_ADMIN_KEY": ADMIN_KEY, "TOSSUP_RATE_LIMITS": "off", "TOSSUP_LOG_LEVEL": "warning"}
    with _process(command, SERVER_CORE, **variables, **running_from(code)) as process:
        _await_line(process, "Ctrl+C")
        yield Running("tossup", port, psutil.Process(process.pid))


@contextmanager
def rival(name: str, state_file: Path) -> Iterator[Running]:
    port = _free_port()
    command = ["node", NODE_FOLDER / "rivals.mjs", name, port, state_file]
    with _process(command, SERVER_CORE, NODE_ENV="production") as process:
        _await_line(process, "ready")
        yield Running(name, port, psutil.Process(process.pid))


def node(script: str, *arguments: object, core: int) -> AbstractContextManager["subprocess.Popen[str]"]:
    return _process(["node", NODE_FOLDER / script, *arguments], core, NODE_ENV="production")


@contextmanager
def counter() -> Iterator[Running]:
    port = _free_port()
    with node("counter.mjs", port, core=SERVER_CORE) as process:
        _await_line(process, "ready")
        yield Running("socket.io", port, psutil.Process(process.pid))


@contextmanager
def driving(server: Running, task: str, **settings: object) -> Iterator["subprocess.Popen[str]"]:
    command = ["node", NODE_FOLDER / "drive.mjs", server.name, server.port, task, json.dumps(settings)]
    with _process(command, CLIENT_CORE) as process:
        yield process


def result_of(process: "subprocess.Popen[str]") -> Any:
    return json.loads(_await_line(process, "{"))


def drive(server: Running, task: str, **settings: object) -> Any:
    with driving(server, task, **settings) as process:
        return result_of(process)


@contextmanager
def crowd(server: Running, made: object, spectators: int, seconds: float = 300) -> Iterator[None]:
    """Spectators in a process of their own. It gives way to the studio's, which in life is on other machines."""
    with driving(server, "crowd", made=made, spectators=spectators, seconds=seconds) as process:
        result_of(process)
        if sys.platform == "linux":
            for thread in psutil.Process(process.pid).threads():
                os.sched_setscheduler(thread.id, os.SCHED_IDLE, os.sched_param(0))
        yield
