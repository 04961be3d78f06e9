"""A link that drops after an answer has begun is a lost link like any other."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOST
from tests.support.loopback import Loopback
from tests.support.pages.records import link
from tests.support.seasons import quick_match

PAYOUTS = "**/api/**/payouts*"


@pytest.fixture
def cut_off():
    """For `page.route`."""
    with Loopback(lambda request: (200, {}, {"Content-Length": 100})) as half:
        yield lambda route: route.continue_(url=f"http://{HOST}:{half.port}/")


def test_the_records_say_that_they_are_out_of_touch_and_come_back(server, screens, cut_off):
    show = server.show()
    quick_match(show)
    page = screens.open(link(show, view="payouts"), before=lambda page: page.route(PAYOUTS, cut_off))
    expect(page.get_by_text("Out of touch with the show")).to_be_visible()
    page.unroute(PAYOUTS)
    expect(page.locator(".tiles")).to_contain_text("Cash owed500 sats")


def test_a_download_says_that_the_server_cannot_be_reached(server, screens, cut_off):
    show = server.show()
    quick_match(show)
    page = screens.open(link(show, view="payouts"), before=lambda page: page.route("**/ledger.csv*", cut_off))
    page.get_by_role("button", name="CSV").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
