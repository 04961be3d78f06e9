"""Number Knockout for a class: the same rolls, on each member's own board."""

import csv
import io
import json

import pytest

from app.main import FORMATS
from app.records.verify import verify
from tests.support.audience import join, phone, you
from tests.support.clock import FakeClock


def start_class(server, *names, **rules):
    show = server.show(format="number_knockout", **{"mode": "class", "dice": "entered", **rules})
    pupils = [join(show, name) for name in names]
    show.send("start")
    return show, *pupils


def enter(show, pupil, *numbers, roll=None):
    """Their part afterwards, or the refusal's code."""
    roll = show.view()["open_roll"] or 0 if roll is None else roll
    answer = show.attempt("enter_own", pupil["key"], roll=roll, numbers=numbers).json()
    return answer.get("code") or answer["you"]["play"]


def own(show, pupil, *fields):
    play = you(show, pupil)["play"]
    return tuple(play[field] for field in fields)


def finish(show):
    while (view := show.view())["phase"] != "match_over":
        show.send(next(name for name in ("close_roll", "end_round", "next") if name in view["actions"]))


def test_each_pupil_has_two_tries_and_is_shown_a_right_sum_only_when_the_roll_is_closed(server):
    show, ann, bob, cy = start_class(server, "Ann", "Bob", "Cy")
    seq = show.send("roll", dice=[3, 4])["seq"]
    assert enter(show, ann, 5, 2)["board"] == [1, 3, 4, 6, 7, 8, 9]
    assert enter(show, ann, 7) == "not_your_turn"
    assert [enter(show, bob, 1, 1), enter(show, bob, 10), enter(show, bob)] == ["illegal_move"] * 3
    assert [enter(show, bob, n)["status"] for n in (6, 8, 8)] == ["retry", "out", "out"]
    assert [enter(show, cy, n)["status"] for n in (1, 7)] == ["retry", "right"]
    assert own(show, bob, "missed", "scores", "ended_by") == (None, [45], ["wrong"])
    assert "grid" not in show.get("/audience/summary", "board")["play"]
    assert show.attempt("roll", dice=[1, 1]).json()["code"] == "wrong_phase"
    assert show.view()["seq"] == seq

    show.send("close_roll")
    missed = {"round": 1, "dice": [3, 4], "total": 7, "tried": [[6], [8]], "right": [7], "outcome": "wrong"}
    assert [own(show, pupil, "missed") for pupil in (ann, bob, cy)] == [(None,), (missed,), (None,)]


def test_a_round_ends_on_a_bad_roll_a_knockout_or_the_host_moving_on(server):
    show, ann, bob, cy = start_class(server, "Ann", "Bob", "Cy")
    for dice, numbers in (([6, 6], (3, 9)), ([6, 6], (4, 8)), ([6, 6], (5, 7)), ([4, 5], (1, 2, 6))):
        show.send("roll", dice=dice)
        enter(show, ann, *numbers)
        if numbers == (3, 9):
            enter(show, bob, 1, 2, 4, 5), enter(show, cy, 3, 9)
        show.send("close_roll")
    assert own(show, ann, "scores", "ended_by") == ([0], ["knockout"])
    assert own(show, bob, "scores", "ended_by") == ([33], ["time_up"])
    show.send("end_round"), show.send("next"), show.send("roll", dice=[1, 1])
    enter(show, ann, 2), show.send("close_roll"), show.send("roll", dice=[1, 1])
    assert own(show, ann, "scores", "ended_by") == ([0, 43], ["knockout", "bad_roll"])
    show.send("hide_member", member=cy["member"])
    finish(show)
    leaders = show.get("/audience/summary", "board")["play"]["leaders"]
    assert leaders == [{"name": "Ann", "total": 88, "place": 1}, {"name": "Bob", "total": 123, "place": 2}]


def test_the_board_counts_those_who_are_level_with_its_last_leader(server):
    show, *_ = start_class(server, *"ABCDEFG")
    show.send("end_round")
    play = show.get("/audience/summary", "board")["play"]
    assert ([each["place"] for each in play["leaders"]], play["also_level"]) == ([1] * 5, 2)


def test_undo_pause_and_coming_late(server):
    show, ann = start_class(server, "Ann")
    show.send("roll", dice=[3, 4]), show.send("pause")
    assert enter(show, ann, 7) == "paused"
    show.send("resume"), enter(show, ann, 7), show.send("undo")
    assert own(show, ann, "board", "status") == (list(range(1, 10)), "waiting")
    show.send("roll", dice=[4, 4])
    assert enter(show, ann, 8, roll=0) == "roll_closed"
    enter(show, ann, 1), show.send("close_roll")
    assert own(show, ann, "status") == ("out",)
    show.send("undo")
    assert enter(show, ann, 8)["status"] == "right"
    show.send("close_roll")

    late = join(show, "Late")
    show.send("roll", dice=[1, 2])
    assert enter(show, late, 3)["status"] == "right"
    assert {p["name"]: len(p["misses"]) for p in show.get("/matches/1/class")["pupils"]} == {"Ann": 1, "Late": 0}


@pytest.mark.slow
def test_the_roll_closes_by_itself_once_everybody_has_answered(server):
    show, ann, bob = start_class(server, "Ann", "Bob")
    show.send("roll", dice=[3, 4]), enter(show, ann, 7), enter(show, bob, 1)
    with phone(show, "host", crowd=True) as console:
        play = console.next("crowd")["play"]
        assert (play["answered"], [each["status"] for each in play["grid"]]) == (1, ["right", "retry"])
        assert enter(show, bob, 2)["status"] == "out"
        console.state_where(lambda view: view["open_roll"] is None)
        show.send("undo")
        console.until(lambda frame: frame["type"] == "crowd" and frame["play"]["seq"] == show.view()["seq"])
        assert show.send("undo")["dice"] is None


def test_a_seated_player_is_one_of_the_class_and_gives_nothing_away(server):
    show = server.show(format="number_knockout", mode="class", dice="entered")
    show.start(b=None)
    assert show.attempt("roll", "a").status_code == 403
    show.send("roll", dice=[3, 4]), show.send("enter", "a", numbers=[7])
    board = show.view("board")
    assert (len(board["seats"]["a"]["board"]), board["recent"][-1]["numbers"]) == (9, [])
    finish(show)
    assert [(p["name"], p["total"]) for p in show.get("/matches/1/class")["pupils"]] == [("Ada", 128)]
    assert show.view()["seats"]["a"]["total"] == 128
    show.send("next")
    assert "The audit holds" in verify(FORMATS, json.dumps(show.get("/matches/1/audit")).encode())


def test_a_seated_player_who_misses_is_shown_a_right_sum_once_the_roll_is_closed(server):
    show = server.show(format="number_knockout", mode="class", dice="entered")
    show.start()
    show.send("roll", dice=[3, 4]), show.send("enter", "b", numbers=[7]), show.send("enter", "a", numbers=[6])
    assert show.send("enter", "a", numbers=[8])["missed"] is None
    show.send("close_roll")
    missed = {"round": 1, "dice": [3, 4], "total": 7, "tried": [[6], [8]], "right": [7], "outcome": "wrong"}
    assert [show.view(seat)["missed"] for seat in "ab"] == [missed, None]


def test_the_report_and_the_audit_outlast_a_restart_and_the_match(start_server, database_url):
    school = start_server(database_url)
    show, ann, _ = start_class(school, "=Ann", "Bob", dice="server", operation="subtraction")
    show.send("roll"), show.send("undo")
    first, second = show.send("roll")["dice"]
    enter(show, ann, 7, 8, 9)
    school.stop()
    show = show.on(start_server(database_url))
    assert own(show, ann, "status", "tried") == ("retry", [[7, 8, 9]])
    finish(show), show.send("next"), show.send("start")
    assert "The audit holds" in verify(FORMATS, json.dumps(show.get("/matches/1/audit")).encode())
    assert own(show, ann, "tried", "total") == ([], 0)
    sheet = show.request("GET", "/matches/1/class.csv").content.decode("utf-8-sig")
    rows = [(r["Name"], r["Sum"], r["First try"], r["Outcome"]) for r in csv.DictReader(io.StringIO(sheet))]
    asked = f"{first} − {second}"
    assert rows == [("'=Ann", asked, "7 + 8 + 9", "wrong"), ("Bob", asked, "", "no_answer")]
    assert show.request("GET", "/matches/3/class").status_code == 404


@pytest.mark.slow
def test_a_class_is_one_class_across_two_nodes(start_server, postgres):
    url = postgres.new_database()
    show, ann, bob = start_class(start_server(url), "Ann", "Bob")
    elsewhere = show.on(start_server(url))
    show.send("roll", dice=[3, 4])
    with phone(show, "host", crowd=True) as console:
        assert enter(elsewhere, ann, 7)["status"] == "right"
        assert [enter(node, bob, n)["status"] for node, n in ((show, 1), (elsewhere, 2))] == ["retry", "out"]
        console.state_where(lambda view: view["open_roll"] is None)
    assert own(elsewhere, bob, "missed")[0]["tried"] == [[1], [2]]
    assert enter(elsewhere, ann, 3, 4, roll=0) == "roll_closed"


def names_in(show, match):
    return {pupil["name"]: len(pupil["misses"]) for pupil in show.get(f"/matches/{match}/class")["pupils"]}


def test_a_second_group_is_only_those_who_are_there(server):
    show, ann, _, cy = start_class(server, "Ann", "Bob", "Cy")
    finish(show), show.send("next")
    di = join(show, "Di")
    with phone(show, cy["key"]) as stayed:
        stayed.next("audience_changes")
        show.send("start"), show.send("roll", dice=[3, 4]), enter(show, di, 7)
        assert show.get("/audience/summary")["play"]["pupils"] == 2
        show.send("close_roll")
    assert own(show, ann, "status") == ("waiting",)
    finish(show), show.send("next")
    assert (names_in(show, 1).keys(), names_in(show, 2)) == ({"Ann", "Bob", "Cy"}, {"Ann": 0, "Cy": 1, "Di": 0})


def test_names_are_made_up_on_screens_and_real_for_the_teacher(server):
    show = server.show(format="number_knockout", mode="class", dice="entered")
    show.send("set_audience", own_names=False)
    ann, bob = join(show, "Ann"), join(show, "Bob")
    show.send("seat", seat="a", member=bob["member"]), show.send("start"), finish(show)
    assert names_in(show, 1).keys() == {"Ann", "Bob"}
    leaders = show.get("/audience/summary", "board")["play"]["leaders"]
    assert [each["name"] for each in leaders] == [ann["name"], bob["name"]]
    assert you(show, ann)["renamed"] == "made_up"
    on_air = [show.get("/audience/summary", "board"), show.view("board"), show.view(ann["key"]), ann, bob]
    assert not {"Ann", "Bob"} & set(json.dumps(on_air).split('"'))


def test_answers_are_kept_however_many_matches_follow(server):
    show, ann = start_class(server, "Ann")
    for _ in range(21):
        show.send("roll", dice=[3, 4]), enter(show, ann, 6, roll=0), show.send("close_roll")
        show.send("abandon"), show.send("start")
    assert show.get("/matches/1/class")["pupils"][0]["misses"][0]["tried"] == [[6]]


def test_the_same_wrong_numbers_again_are_the_second_try_unless_they_are_a_resend(server):
    show, ann = start_class(server, "Ann")
    show.send("roll", dice=[3, 4])
    sent = [show.send("enter_own", ann["key"], id=id, roll=0, numbers=[6])["you"]["play"] for id in "1121"]
    assert [play["status"] for play in sent] == ["retry", "retry", "out", "out"]
    assert sent[-1]["tried"] == [[6], [6]]


def test_the_class_moves_on_without_somebody_who_never_answers(start_server, sqlite_url):
    server = start_server(sqlite_url, FakeClock())
    show, ann, bob = start_class(server, "Ann", "Bob")

    def seconds_until_closed():
        for second in range(40):
            if show.view()["open_roll"] is None:
                return second
            server.advance(1000), show.get("/audience/summary")
        return None

    with phone(show, bob["key"]) as silent, phone(show, "host", crowd=True) as console:
        silent.next("audience_changes"), console.next("state")
        show.send("roll", dice=[3, 4]), enter(show, ann, 7), show.send("pause")
        assert seconds_until_closed() is None
        show.send("resume")
        assert 30 <= seconds_until_closed() < 40
        show.send("roll", dice=[4, 4]), enter(show, ann, 8)
        assert seconds_until_closed() < 10
        show.send("roll", dice=[1, 2])
        assert enter(show, bob, 3)["status"] == "right"


def test_the_roll_closes_by_itself_with_no_console_open(timed):
    show, ann = start_class(timed, "Ann")
    with phone(show, ann["key"]) as socket:
        socket.next("audience_changes")
        show.send("roll", dice=[3, 4]), enter(show, ann, 7)
        seq = show.view()["seq"]
        timed.advance(1000)
        socket.until(lambda frame: frame.get("changes", {}).get("seq", 0) > seq)
    assert show.view()["open_roll"] is None


def test_a_class_whose_roll_was_closed_too_soon_is_still_waited_for(server):
    show, ann, bob, cy = start_class(server, "Ann", "Bob", "Cy")
    with phone(show, bob["key"]) as one, phone(show, cy["key"]) as other:
        one.next("audience_changes"), other.next("audience_changes")
        show.send("roll", dice=[3, 4]), show.send("close_roll"), show.send("roll", dice=[3, 4]), enter(show, ann, 7)
        play = show.get("/audience/summary")["play"]
        assert (play["answered"], play["pupils"]) == (1, 3)


def test_a_class_does_not_start_with_more_members_than_it_takes(server, monkeypatch):
    monkeypatch.setattr("app.games.number_knockout.classroom.play_along.MAX_PUPILS", 2)
    show = server.show(format="number_knockout")
    *_, last = (join(show) for _ in range(3))
    show.send("set_rules", rules={"mode": "class"})
    refusal = show.attempt("start").json()
    assert (refusal.get("code"), show.view()["phase"]) == ("audience_full", "lobby")
    assert "2 people at most, and 3 have joined" in refusal["detail"]
    show.send("dismiss", member=last["member"])
    assert show.send("start")["phase"] == "playing"


def test_pupils_of_earlier_days_take_no_place_in_a_class(start_server, database_url, monkeypatch):
    monkeypatch.setattr("app.games.number_knockout.classroom.play_along.MAX_PUPILS", 2)
    monkeypatch.setattr("app.audience.store.own_parts.AWAY_AFTER_HOURS", 10 / 60)
    school = start_server(database_url, FakeClock())
    show, *_ = start_class(school, "Ann", "Bo")
    show.send("abandon")
    school.advance(660_000)
    join(show, "Cy"), join(show, "Di")
    assert school.http.post("/audience", json={"code": show.code}).json()["code"] == "audience_full"
    assert show.send("start")["phase"] == "playing"


def test_a_class_needs_a_host_and_has_a_limit(start_server, sqlite_url, monkeypatch):
    school = start_server(sqlite_url, casual_play=True)
    assert school.http.post("/play", json={"rules": {"mode": "class"}}).status_code == 422
    monkeypatch.setattr("app.games.number_knockout.classroom.play_along.MAX_PUPILS", 1)
    show, _ = start_class(school, "Ann")
    assert school.http.post("/audience", json={"code": show.code}).json()["code"] == "audience_full"
