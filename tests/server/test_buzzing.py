import pytest

from tests.support.clock import FakeClock
from tests.support.devices import measured, open_tossup


def test_the_earlier_press_wins_although_it_arrives_later(timed):
    show = timed.show()
    show.start()
    with measured(show, "a", 5, origin=1e12) as near, measured(show, "b", 150, origin=-300_000) as far:
        asked_at = timed.clock.now()
        assert open_tossup(show)["opens_at"] >= asked_at + 150
        near.press(ago_ms=5)
        timed.advance(135)
        assert show.view("board")["buzz"] is None
        far.press(ago_ms=150)
        assert (far.answer()["result"], near.answer()["result"]) == ("first", "second")
    assert show.view("board")["buzz"] == {"seat": "b", "margin_ms": 10, "dead_heat": False}
    presses = [e for entry in show.get("/log")["items"] for e in entry["events"] if e["type"] == "pressed"]
    assert [(p["seat"], round(p["arrived_at"] - p["believed_at"])) for p in presses] == [("a", 5), ("b", 150)]


def test_on_a_lan_the_call_waits_only_a_few_milliseconds(timed):
    show = timed.show()
    show.start()
    with measured(show, "a", 1) as a, measured(show, "b", 1):
        open_tossup(show)
        a.press(ago_ms=1)
        timed.advance(7)
        assert show.view()["buzz"]["seat"] == "a"


@pytest.fixture
def stalling(timed):
    """`stalling.clock.time += ms` is a stall: no timer fires and no socket is read."""
    timed.node.rooms.stalls.enabled = True
    return timed


@pytest.mark.parametrize("stall_ms", [15, 200])
def test_presses_that_lay_unread_through_a_short_stall_keep_their_order(stalling, stall_ms):
    show = stalling.show()
    show.start()
    with measured(show, "a", 1) as a, measured(show, "b", 1) as b:
        open_tossup(show, after_ms=20)
        stalling.clock.time += stall_ms
        stalling.advance(0)
        b.press(ago_ms=stall_ms - 11)
        a.press(ago_ms=stall_ms - 1)
        assert (a.answer()["result"], b.answer()["result"]) == ("first", "second")
    assert show.view()["buzz"] == {"seat": "a", "margin_ms": 10, "dead_heat": False}


def test_a_call_that_falls_due_in_a_stall_waits_until_the_sockets_have_been_read(stalling):
    show = stalling.show()
    show.start()
    with measured(show, "a", 20) as far, measured(show, "b", 1) as near:
        open_tossup(show, after_ms=40)
        near.press(ago_ms=1)
        stalling.clock.time += 50
        stalling.advance(0)
        far.press(ago_ms=61)
        assert far.answer()["result"] == "first"
    assert show.view()["buzz"]["margin_ms"] == 10


def test_a_stall_that_is_over_lets_nobody_backdate(stalling):
    show = stalling.show()
    show.start()
    with measured(show, "a", 1) as cheat:
        open_tossup(show, after_ms=20)
        stalling.clock.time += 200
        stalling.advance(10)
        cheat.press(ago_ms=200)
        stalling.advance(0)  # The press has been read, and may not be saved yet.
    (press,) = [e for entry in show.get("/log")["items"] for e in entry["events"] if e["type"] == "pressed"]
    assert round(press["arrived_at"] - press["believed_at"]) == 5


def test_backdating_gains_no_more_than_the_measured_lag(timed):
    show = timed.show()
    show.start()
    with measured(show, "a", 100) as honest, measured(show, "b", 10) as cheat:
        step = open_tossup(show)["step"]
        cheat.press(ago_ms=400, step=step)
        timed.advance(70)
        honest.press(ago_ms=100, step=step)
        assert honest.answer()["result"] == "first"
    assert show.view()["buzz"]["margin_ms"] == 16


def test_a_press_from_the_last_question_never_lands_on_this_one(timed):
    show = timed.show()
    show.start()
    with measured(show, "a", 5) as a:
        old_step = open_tossup(show)["step"]
        pressed_at = timed.clock.now()
        timed.advance(10)
        show.send("skip")
        open_tossup(show)
        for fields in ({"step": old_step}, {}):
            a.press(ago_ms=timed.clock.now() - pressed_at, **fields)
            assert a.answer()["code"] == "stale"
    assert show.view()["phase"] == "tossup"


def test_the_host_sees_each_seat_connected_asleep_or_gone(timed):
    show = timed.show()
    assert show.view()["presence"]["a"]["status"] == "none"
    with measured(show, "a", 20) as a:
        timed.advance(1000)
        assert a.socket.command("check_buzzer")["type"] == "ack"
        link = show.view()["presence"]["a"]
        assert (link["status"], link["delay_ms"], link["checked_at"]) == ("connected", 20, timed.clock.now())
        a.socket.send(type="report", hidden=True)
        a.sync()
        timed.advance(0)
        assert show.view()["presence"]["a"]["status"] == "asleep"
        timed.advance(12_000)
        assert show.view()["presence"]["a"]["status"] == "gone"


def test_after_a_restart_an_open_tossup_waits_for_both_seats(start_server, sqlite_url):
    first = start_server(sqlite_url, FakeClock())
    show = first.show()
    show.start()
    with measured(show, "a", 5), measured(show, "b", 5):
        asked = open_tossup(show)
    first.stop()
    second = start_server(sqlite_url, FakeClock(first.clock.now() + 60_000))
    view = show.on(second).view()
    assert (view["phase"], view["question"]) == ("tossup", asked["question"])
    assert view["opens_at"] == second.clock.now() + 3000


def test_after_a_restart_a_countdown_has_not_run_out(start_server, sqlite_url):
    first = start_server(sqlite_url, FakeClock())
    show = first.show()
    show.start()
    show.send("ask")
    show.send("buzz", seat="a")
    first.stop()
    second = start_server(sqlite_url, FakeClock(first.clock.now() + 60_000))
    assert show.on(second).view()["countdown"]["ends_at"] >= second.clock.now() + 5000
