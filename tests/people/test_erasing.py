"""Erasing a person changes their own records, everywhere that they are, and nobody else's."""

import gzip
import json
import sqlite3
from contextlib import closing

from app.engine.database import tables
from app.engine.database.errors import NotConfirmed
from app.engine.database.messages import no_answer
from app.engine.room.node import TIDY_MS
from app.shows import erasing, housekeeping
from tests.support import audience
from tests.support.client import ADMIN_KEY, ShowClient
from tests.support.clock import FakeClock
from tests.support.releases import RELEASES
from tests.support.waiting import eventually


def erase(show, contestant):
    answer = show.request("DELETE", f"/contestants/{contestant}?force=true")
    assert answer.status_code == 204, answer.text


def rehearse(show):
    return ShowClient(show.server, show.request("POST", "/copy", json={"rehearsal": True}).json())


def all_that_is_said(show):
    routes = ["/state", "/log", "/ledger", "/contestants", "/matches", "/audience"]
    return json.dumps([show.get(route) for route in routes], ensure_ascii=False)


def files_holding(folder, text):
    return [file.name for file in folder.iterdir() if text.lower().encode() in file.read_bytes().lower()]


def test_only_their_own_records_change_and_their_reasons_go_whole(server):
    show = server.show()
    ann, ann_lee = (show.join(name)["contestant"] for name in ("Ann", "Ann Lee"))
    show.send("adjust", id="1", contestant=ann_lee, amount=30, reason="Taxi for Ann Lee")
    show.send("adjust", id="2", contestant=ann, amount=20, reason="Taxi to 4 Mill Lane for ANNIE")
    show.send("adjust", id="3", contestant=ann, amount=5, reason="Lunch")
    show.send("void", id="4", entries=[3], reason="Annie is allergic")
    show.send("pay", id="5", entries=[2], reference="Account 4471")
    show.send("unpay", id="6", entries=[2], reason="Annie has moved banks")
    show.send("pay", id="7", entries=[1, 2], reference="Cash to Ann Lee and Ann")
    erase(show, ann)
    entries = {entry["id"]: entry for entry in show.get("/ledger")["items"]}
    assert [entries[id]["description"] for id in (1, 2, 3, 4)] == ["Taxi for Ann Lee", "…", "…", "…"]
    said = all_that_is_said(show)
    assert f"Cash to Ann Lee and Erased {ann[:4]}" in said
    assert [trace for trace in ("mill lane", "annie", "4471", "and ann", '"ann"') if trace in said.lower()] == []


def test_an_undone_step_keeps_their_opponents_name(server):
    show = server.show()
    ann = show.join("Ann")["contestant"]
    show.send("seat", seat="a", contestant=ann)
    show.send("seat", seat="b", name="Ann Lee")
    show.send("start")
    show.send("ask")
    for seat in "ab":
        show.send("buzz", seat=seat)
        show.send("undo")
    show.send("abandon")
    show.send("unseat", seat="a")
    erase(show, ann)
    logged = json.dumps(show.get("/log"))
    assert f'"label": "Erased {ann[:4]} ' in logged
    assert '"label": "Ann Lee ' in logged
    assert "Ann" not in logged.replace("Ann Lee", "")


def test_they_go_from_the_shows_rehearsals_and_from_no_other_show(server):
    show, other = server.show(), server.show()
    rehearsal, others_rehearsal = rehearse(show), rehearse(other)
    second = rehearse(rehearsal)
    zelda = show.join("Zelda")["contestant"]
    rehearsal.send("seat", seat="a", name="ZELDA")
    rehearsal.send("seat", seat="b", name="Zelda Ray")
    rehearsal.send("start")
    audience.join(second, "Zelda")
    others_rehearsal.join("Zelda")
    erase(show, zelda)
    assert "zelda" not in all_that_is_said(rehearsal).replace("Zelda Ray", "").lower()
    assert "Zelda Ray" in all_that_is_said(rehearsal)
    assert "Zelda" not in all_that_is_said(second)
    assert "Zelda" in all_that_is_said(others_rehearsal)


def test_they_are_not_up_next_in_a_bracket(server):
    show = server.show()
    entrants = [show.join(name)["contestant"] for name in ("Ada", "Ben", "Cy", "Di")]
    show.send("set_bracket", contestants=entrants)
    erase(show, entrants[0])
    seats = show.send("seat_next")["seats"]
    assert {seats[seat]["name"] for seat in "ab"} == {"Ben", "Cy"}


def test_their_name_is_gone_from_the_bytes_of_a_sqlite_file(start_server, sqlite_url, tmp_path):
    show = start_server(sqlite_url).show()
    people = [show.join(f"Quillfeather{number:02}x")["contestant"] for number in range(60)]
    with show.socket("board"):
        for number in (7, 30, 55):
            assert files_holding(tmp_path, f"Quillfeather{number:02}x")
            erase(show, people[number])
            assert files_holding(tmp_path, f"Quillfeather{number:02}x") == []
    assert show.start()["phase"] == "ready"


def test_the_file_is_not_rebuilt_under_a_match_that_is_being_watched(start_server, sqlite_url):
    server = start_server(sqlite_url, FakeClock())
    show, on_air, statements = server.show(), server.show(), []
    server.node.store.database.file._handle.set_trace_callback(statements.append)
    on_air.start()
    with on_air.socket("board"):
        erase(show, show.join("Quillfeather")["contestant"])
        assert "VACUUM" not in statements
        on_air.send("abandon")
        server.advance(TIDY_MS)
        assert eventually(lambda: "VACUUM" in statements)


def veteran(show):
    """Somebody whose name is in many rows."""
    person = show.join("Quillfeather")["contestant"]
    for _ in range(25):
        show.send("seat", seat="a", contestant=person)
        show.send("seat", seat="b", name="Ben")
        for command in ("start", "abandon"):
            show.send(command)
        show.send("unseat", seat="a")
    return person


def test_a_long_record_is_erased_a_piece_at_a_time(server, monkeypatch):
    show, pieces, rewrite = server.show(), [], erasing.rewrite
    monkeypatch.setattr(erasing, "rewrite", lambda *given: (pieces.append(given[1]), rewrite(*given)))
    erase(show, veteran(show))
    snapshots = [sum(len(each.rows) for each in piece if each.table is tables.snapshots) for piece in pieces]
    assert max(snapshots) == 10 < sum(snapshots)
    assert "Quillfeather" not in all_that_is_said(show)


def test_an_erasure_that_was_cut_short_is_finished_after_a_restart(start_server, sqlite_url, tmp_path, monkeypatch):
    async def cut_short(*_):
        raise NotConfirmed(no_answer())

    server = start_server(sqlite_url)
    show = server.show()
    person = veteran(show)
    with monkeypatch.context() as patch:
        patch.setattr(housekeeping, "_erase_the_rest", cut_short)
        assert show.request("DELETE", f"/contestants/{person}").status_code == 503
    assert "Quillfeather" in all_that_is_said(show)
    server.stop()
    start_server(sqlite_url, FakeClock()).advance(TIDY_MS)
    assert eventually(lambda: not files_holding(tmp_path, "Quillfeather"))


def test_a_long_read_only_puts_it_off(start_server, sqlite_url, tmp_path):
    server = start_server(sqlite_url, FakeClock())
    show = server.show()
    person = show.join("Quillfeather")["contestant"]
    with closing(sqlite3.connect(tmp_path / "tossup.db")) as backup:
        backup.executescript("BEGIN; SELECT * FROM log")
        erase(show, person)
    server.advance(TIDY_MS)
    assert eventually(lambda: not files_holding(tmp_path, "Quillfeather"))


def test_the_copy_from_before_an_upgrade_goes_with_them(start_server, sqlite_url, tmp_path):
    (tmp_path / "tossup.db").write_bytes(gzip.decompress((RELEASES[0] / "season.sqlite.gz").read_bytes()))
    show = start_server(sqlite_url).show()
    assert (tmp_path / "tossup.db.before-upgrade").exists()
    erase(show, show.join("Ada")["contestant"])
    assert not (tmp_path / "tossup.db.before-upgrade").exists()
    assert show.request("DELETE", "", ADMIN_KEY).status_code == 204
