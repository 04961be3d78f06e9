"""Teams, and votes from a stream's chat."""

import pytest

from app.audience.store import teams as team_rows
from tests.support.audience import vote, you
from tests.support.client import ADMIN_KEY, bearer
from tests.support.clock import FakeClock


@pytest.fixture
def show(start_server, database_url):
    show = start_server(database_url, FakeClock()).show()
    show.send("set_teams", names=["Owls", "Foxes"])
    return show


def join(show, name, team=None):
    answer = show.server.http.post("/audience", json={"code": show.code, "name": name, "team": team})
    assert answer.status_code == 201, answer.text
    return answer.json()


def qualify(show):
    return show.send("qualify", text="Yes?", choices=["Yes", "No"], answer=0)["poll"]["id"]


def teams(show, by="host"):
    return [tuple(team.values()) for team in show.get("/teams", by)["items"]]


def chat(show, poll, *votes, by="operator"):
    sent = [{"user": user, "name": user.title(), "choice": choice} for user, choice in votes]
    return show.request("POST", "/votes", by, json={"poll": poll, "votes": sent})


def test_a_team_scores_the_mean_of_those_who_voted(show):
    owls, fox = [join(show, name, "owls") for name in ("Ann", "Bo", "Cy", "Di")], join(show, "Ed")
    poll = qualify(show)
    for member, choice in zip(owls, (0, 0, 1), strict=False):
        vote(show, member, poll, choice)
    show.server.advance(4000)
    vote(show, fox, poll, 0)
    assert teams(show) == [("Owls", 4, 0, 1), ("Foxes", 1, 0, 1)]
    show.send("end_qualifier")
    assert teams(show, fox["key"]) == [("Foxes", 1, 900, 1), ("Owls", 4, 666, 2)]
    assert (you(show, owls[3])["team"], you(show, owls[3])["team_place"]) == ("Owls", {"points": 666, "rank": 2})

    assert show.attempt("set_team", fox["key"], team="Owls").json()["code"] == "has_points"
    assert show.attempt("set_team", owls[3]["key"], team="Owls", member=fox["member"]).status_code == 403
    assert show.attempt("set_team", owls[3]["key"], team="Bats").json()["code"] == "unknown_team"
    show.send("set_team", owls[3]["key"], team="Foxes")
    show.send("set_team", team="Owls", member=fox["member"])
    assert [you(show, member)["team"] for member in (owls[3], fox)] == ["Foxes", "Owls"]

    show.send("set_teams", names=["Owls", "Wolves"])
    assert teams(show) == [("Wolves", 1, 900, 1), ("Owls", 4, 666, 2)]
    copy = show.server.http.post(f"/shows/{show.id}/copy", headers=bearer(ADMIN_KEY)).json()
    assert teams(type(show)(show.server, copy)) == [("Owls", 0, 0, 1), ("Wolves", 0, 0, 1)]


def test_members_are_shared_out_when_the_teams_change(show):
    members = [join(show, f"Guest {n}") for n in range(7)]
    show.send("set_teams", names=["Red", "Green", "Blue"])
    assert [size for _, size, _, _ in teams(show)] == [3, 2, 2]
    assert show.attempt("set_teams", names=["Red", "RED"]).status_code == 422
    show.send("set_teams", names=[])
    assert teams(show) == []
    assert "team" not in you(show, members[0])


def test_a_team_plays_through_its_captain_and_wins_under_its_own_name(show):
    ann, bo = join(show, "Ann", "Owls"), join(show, "Bo", "Owls")
    team = show.send("seat", seat="a", team="Owls", member=ann["member"])["seats"]["a"]
    assert (team["name"], you(show, ann)["seat"], show.view(ann["key"])["you"]["seat"]) == ("Owls", "a", "a")
    for twice in ({"member": ann["member"]}, {"team": "Owls", "member": bo["member"]}):
        assert show.attempt("seat", seat="b", **twice).json()["code"] == "already_seated"
    show.start()
    show.send("forfeit", seat="b")
    show.send("abandon")
    assert (
        show.send("seat", seat="a", team="Owls", member=bo["member"])["seats"]["a"]["contestant"] == team["contestant"]
    )
    assert (you(show, ann)["name"], "seat" in you(show, ann), you(show, bo)["seat"]) == ("Ann", False, "a")
    assert [row["name"] for row in show.get("/leaderboard")["items"]] == ["Owls", "Ben"]


def test_chat_viewers_score_as_members_and_a_repeat_counts_nothing(show):
    first = qualify(show)
    assert chat(show, first, ("ann", 0), ("ann", 1), ("bo", 1), ("cy", 7)).json() == {"counted": 2}
    assert chat(show, first, ("ann", 0), ("bo", 0), ("cy", 0)).json() == {"counted": 1}
    assert show.get("/polls")["items"] == []
    show.send("end_qualifier")
    assert chat(show, first, ("di", 0)).json()["code"] == "poll_closed"

    second = qualify(show)
    crowd = [(f"viewer {n}", 1) for n in range(999)]
    assert chat(show, second, ("ann", 0), *crowd).json() == {"counted": 1000}
    assert chat(show, second, ("a", 0), ("b", 0), *crowd).status_code == 422
    show.send("end_qualifier")
    assert [(each["name"], each["points"]) for each in show.get("/audience", limit=2)["items"]] == [
        ("Ann", 2000),
        ("Cy", 1000),
    ]
    assert sorted(size for _, size, _, _ in teams(show)) == [501, 501]
    assert [(poll["id"], poll["tally"]) for poll in show.get("/polls")["items"]] == [
        (second, [1, 999]),
        (first, [2, 1]),
    ]


def test_a_big_room_is_shared_out_evenly_without_a_count_for_each_newcomer(show, monkeypatch):
    poll, counts, count = qualify(show), [], team_rows._sizes
    assert chat(show, poll, *((f"early {n}", 0) for n in range(600))).json() == {"counted": 600}
    monkeypatch.setattr(team_rows, "_sizes", lambda *asked: counts.append(asked) or count(*asked))
    for n in range(10):
        join(show, f"Owl {n}", "Owls")
    late = [join(show, f"Late {n}") for n in range(12)]
    assert len(counts) <= 4
    assert [you(show, member)["team"] for member in late] == ["Foxes"] * 10 + ["Owls", "Foxes"]
    assert [size for _, size, _, _ in teams(show)] == [311, 311]


@pytest.mark.parametrize("moved_by", ["host", "member"])
def test_a_move_in_a_big_room_counts_for_the_next_newcomer(show, moved_by):
    assert chat(show, qualify(show), *((f"early {n}", 0) for n in range(600))).json() == {"counted": 600}
    for n in range(3):
        owl = join(show, f"Owl {n}", "Owls")
        by, whom = ("host", {"member": owl["member"]}) if moved_by == "host" else (owl["key"], {})
        show.send("set_team", by, team="Foxes", **whom)
        assert you(show, join(show, f"Late {n}"))["team"] == "Owls"
