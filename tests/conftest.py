import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from app.engine.rules.views import Views
from app.money.lightning import addresses
from tests.support.chance import seeded
from tests.support.clock import FakeClock
from tests.support.lnbits import Lnbits
from tests.support.postgres import Postgres
from tests.support.server import ProcessServer, ThreadServer

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Tests that try every route must never put a server on the internet, on a machine that has cloudflared.
os.environ["TOSSUP_SHARE_COMMAND"] = "no-tunnel-in-tests {port}"

BACKENDS = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "cluster")]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A bare `pytest` leaves the slow tests out. Naming files, or giving -m, runs just what is asked for."""
    for item in items:
        if any(map(item.path.is_relative_to, SLOW_FOLDERS)) and not item.get_closest_marker("quick"):
            item.add_marker("slow")
    if config.args_source is not pytest.Config.ArgsSource.ARGS and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.fixture(autouse=True)
def no_name_server(monkeypatch):
    """A made-up Lightning address is never looked up."""

    async def only_loopback(host, port):
        if not (host == "localhost" or host.startswith("127.")):
            raise OSError(host)
        return ["127.0.0.1" if host == "localhost" else host]

    monkeypatch.setattr(addresses, "resolve", only_loopback)


@pytest.fixture(autouse=True)
def seeded_play():
    """Winnings depend on the deal, and a question may hold any word. So both are the same on every run.

    Ids and keys must not repeat, because tests share databases. A server in a process of its own is left to chance.
    """
    with seeded(1, ids=False):
        yield


@pytest.fixture(autouse=True)
def no_stale_view(monkeypatch):
    """Whatever a test has a server show, each view from cached parts is compared with one made afresh."""
    cached, stale = Views._layer, set()

    def compared(views, viewer, actor, seat, earlier):
        layer = cached(views, viewer, actor, seat, earlier)
        if earlier and (fresh := cached(views, viewer, actor, seat, None).fields) != layer.fields:
            stale.update(name for name in fresh | layer.fields if fresh.get(name, ...) != layer.fields.get(name, ...))
        return layer

    monkeypatch.setattr(Views, "_layer", compared)
    yield
    assert not stale, "a ViewPart reads more than it declares"


@pytest.fixture(scope="session")
def postgres():
    running = Postgres()
    yield running
    running.remove()


@pytest.fixture(scope="session")
def lnbits(tmp_path_factory):
    running = Lnbits(tmp_path_factory.mktemp("lnbits"))
    yield running
    running.stop()


def _new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('database') / 'tossup.db'}"


@pytest.fixture(params=BACKENDS)
def database_url(request, tmp_path_factory):
    """An empty database, of each kind in turn."""
    return _new_database(request, tmp_path_factory)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'tossup.db'}"


@pytest.fixture(scope="session", params=BACKENDS)
def server(request, tmp_path_factory):
    """One server that tests share, on each kind of database in turn. Each test makes its own shows."""
    running = ThreadServer(_new_database(request, tmp_path_factory))
    yield running
    running.stop()


def _starter(kind):
    started = []

    def start(*arguments, **options):
        started.append(kind(*arguments, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def start_server():
    """`start_server(url, clock=None, **settings)` gives a server of the test's own."""
    yield from _starter(ThreadServer)


@pytest.fixture
def start_process():
    """`start_process(url, *flags, **variables)` runs the real command."""
    yield from _starter(ProcessServer)


@pytest.fixture
def timed(start_server, sqlite_url):
    """A server whose clock moves only when told to."""
    return start_server(sqlite_url, FakeClock())


@pytest.fixture
def limited(start_server, sqlite_url):
    """The same, with its rate limits on."""
    return start_server(sqlite_url, FakeClock(), rate_limits=True)
