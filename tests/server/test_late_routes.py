"""A server answers before it has built its routes, and exactly as it does afterwards."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.server import routing
from tests.support.client import ADMIN_KEY, bearer


@pytest.fixture
def unbuilt(start_server, sqlite_url, monkeypatch):
    monkeypatch.setattr(routing, "SCREENS_BACK_SECONDS", 3_600)
    return start_server(sqlite_url)


@pytest.mark.parametrize(
    ("method", "path", "status"), [("GET", "/shows", 200), ("PUT", "/shows", 405), ("GET", "/x", 404)]
)
def test_the_first_requests_find_their_route_or_the_right_error(unbuilt, method, path, status):
    with ThreadPoolExecutor(4) as askers:
        answers = askers.map(lambda _: unbuilt.http.request(method, path, headers=bearer(ADMIN_KEY)), range(4))
    assert [answer.status_code for answer in answers] == [status] * 4
