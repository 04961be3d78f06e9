import pytest
from playwright.sync_api import expect

from app.server import falling_dice
from tests.support.browser import Screens, chromium
from tests.support.pseudo import pseudo, pseudo_catalogue  # noqa: F401 - fixtures
from tests.support.server import ThreadServer

expect.set_options(timeout=20_000)


# By the module, because Playwright keeps an event loop running that would get in the way of other tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = ThreadServer(f"sqlite:///{tmp_path_factory.mktemp('database') / 'tossup.db'}")
    yield running
    running.stop()


@pytest.fixture(autouse=True)
def quick_dice(monkeypatch):
    """The pages' dice are hurried, so a test that reads the show over HTTP does not wait for them either."""
    monkeypatch.setattr(falling_dice, "ROLL_MS", 0)


@pytest.fixture
def screens(browser):
    opened = Screens(browser)
    yield opened
    opened.close()
    assert opened.faults == []
