import asyncio
import json
import socket
import subprocess
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace

import pytest

from app.server.http import keep_accepting
from app.server.proxies import Proxies
from tests.support.needs import program


@pytest.fixture
def show(start_server, sqlite_url):
    return start_server(sqlite_url).show()


@pytest.mark.parametrize("padding", [0, 100_000])
def test_curl_asking_for_http2_keeps_its_body(show, padding):
    url = f"{show.server.url}/api/v1/shows/{show.id}/commands"
    body = json.dumps({"type": "seat", "seat": "a", "name": "Ada"}) + " " * padding
    command = [program("curl", "curl"), "-s", "--noproxy", "*", "--http2", url, "-d", body]
    answer = subprocess.check_output([*command, "-H", f"Authorization: Bearer {show.keys['host']}"])
    assert json.loads(answer)["seats"]["a"]["name"] == "Ada"


def test_a_socket_opens_despite_long_cookies(show):
    with show.socket(additional_headers={"Cookie": f"theirs={'x' * 30_000}"}) as host:
        assert host.next("state")["state"]["role"] == "host"


@pytest.mark.parametrize(
    ("right", "wrong", "status"),
    [
        ("GET", "GET", 101),
        ("GET", "PUT", 405),
        ("/ws", "/wz", 404),
        ("Version: 13", "Version: 8", 400),
        ("==", "é", 400),
    ],
)
def test_a_wrong_handshake_is_answered_and_hung_up_on(show, right, wrong, status):
    asked = (
        f"GET /api/v1/shows/{show.id}/ws HTTP/1.1\r\nHost: studio\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", show.server.port), timeout=10) as link, link.makefile("rb") as answer:
        link.sendall(asked.replace(right, wrong).encode())
        first_line = answer.readline() if status == 101 else answer.read()
    assert first_line.startswith(b"HTTP/1.1 %d " % status)


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ("192.0.2.7:50123", "192.0.2.7"),
        ("[2001:db8::7]:50123", "2001:db8::7"),
        ("2001:db8::7", "2001:db8::7"),
        ("192.0.2.7, 127.0.0.1:4000", "192.0.2.7"),
    ],
)
def test_a_port_in_x_forwarded_for_is_not_part_of_the_address(forwarded, client):
    assert Proxies("127.0.0.1").client_behind("127.0.0.1", [forwarded]) == client


@pytest.mark.parametrize(
    ("peer", "believed"),
    [("10.0.0.9", True), ("::ffff:10.0.0.9", True), ("10.0.1.9", False), ("::ffff:10.0.1.9", False)],
)
def test_a_proxy_is_known_by_its_network_on_any_listener(peer, believed):
    proxies = Proxies("10.0.0.1/24")
    assert proxies.client_behind(peer, ["192.0.2.7"]) == ("192.0.2.7" if believed else peer)
    assert proxies.client_behind(peer, []) == peer


@pytest.mark.parametrize("mended", [False, True])
def test_windows_loop_goes_on_accepting_after_a_reset(mended):
    """Windows' own loop, over a stand-in for its I/O: one connection resets, and the next is good."""
    outcomes, accepted = [ConnectionResetError(), ("connection", "address")], []

    def accept(listener):
        future = loop.create_future()
        if outcomes:
            outcome = outcomes.pop(0)
            (future.set_exception if isinstance(outcome, OSError) else future.set_result)(outcome)
        return future

    def nothing(*arguments):
        return []

    proactor = SimpleNamespace(accept=accept, set_loop=nothing, select=nothing, close=nothing)
    loop = BaseProactorEventLoop(proactor)
    loop._make_socket_transport = lambda connection, *_, **options: (accepted.append(connection), loop.stop())
    loop.set_exception_handler(lambda *_: loop.stop())
    if mended:
        keep_accepting(loop)
    with socket.socket() as listener:
        loop._start_serving(asyncio.Protocol, listener)
        loop.run_forever()
        assert (accepted, listener.fileno() != -1) == ((["connection"], True) if mended else ([], False))
        loop._stop_accept_futures()
        loop.run_until_complete(asyncio.sleep(0))
    loop.close()
