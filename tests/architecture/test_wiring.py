"""A feature is a folder and a line: one can be added, or taken away, and nothing else is touched."""

import re
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import MetaData, Table, select

from app.engine.database.database import Database
from app.engine.database.fates import Redacted, fate
from app.engine.database.tables import key, required
from app.engine.database.writer import inserting
from app.engine.rules.events import Joined
from app.main import TOSSUP
from app.resources import STATIC
from app.server.plugin import Feature
from app.shows.backup.copying import back_up, restore
from tests.support.client import ADMIN_KEY, bearer

badges = Table(
    "badges",
    MetaData(),
    key("show_id"),
    key("contestant"),
    required("name"),
    info=fate(backed_up=True, copied=True, deleted="swept", erased=[Redacted()]),
)


def print_badge(change, event):
    yield inserting(badges, {"show_id": change.after.id, "contestant": event.person.id, "name": event.person.name})


WITH_BADGES = replace(TOSSUP, features=(*TOSSUP.features, Feature(tables=[badges], writes={Joined: print_badge})))


def with_the_table(url):
    """What the feature's migration would do."""
    database = Database(url)
    badges.create(database.engine)
    return closing(database)


def names(database, show_id):
    with database.reading() as connection:
        return sorted(connection.scalars(select(badges.c.name).where(badges.c.show_id == show_id)))


def test_a_new_table_is_backed_up_copied_erased_and_deleted(start_server, database_url, tmp_path):
    with with_the_table(database_url) as database, with_the_table(f"sqlite:///{tmp_path / 'restored.db'}") as restored:
        server = start_server(database_url, wiring=WITH_BADGES)
        show = server.show()
        ada, _ = (show.join(name)["contestant"] for name in ("Ada", "Ben"))
        assert names(database, show.id) == ["Ada", "Ben"]

        back_up(WITH_BADGES, database, tmp_path / "backup")
        restore(WITH_BADGES, restored, tmp_path / "backup", overwrite=False)
        assert names(restored, show.id) == ["Ada", "Ben"]

        copy = server.http.post(f"/shows/{show.id}/copy", headers=bearer(ADMIN_KEY)).json()
        assert names(database, copy["id"]) == ["Ada", "Ben"]

        assert show.request("DELETE", f"/contestants/{ada}").status_code == 204
        assert names(database, show.id) == ["Ben", f"Erased {ada[:4]}"]

        assert server.http.delete(f"/shows/{show.id}", headers=bearer(ADMIN_KEY)).status_code == 204
        assert (names(database, show.id), names(database, copy["id"])) == ([], ["Ada", "Ben"])


def drop_lines(file, pattern):
    kept, dropped = re.subn(rf"^.*{pattern}.*\n", "", file.read_text("utf-8"), flags=re.MULTILINE)
    assert dropped
    file.write_text(kept, "utf-8")


@pytest.mark.parametrize(
    ("feature", "trace"), [("cues", "/cues"), ("brackets", "set_bracket"), ("slides", "set_slides")]
)
def test_a_match_is_played_without_an_optional_feature(feature, trace, start_process, sqlite_url, tmp_path):
    root = tmp_path / "checkout"
    for folder in ("app", "static", "locales", "migrations"):
        shutil.copytree(STATIC.parent / folder, root / folder)
    shutil.rmtree(root / "app" / feature)
    shutil.rmtree(root / "static/features" / feature)
    drop_lines(root / "app/main.py", rf"\b{feature.upper()}\b")
    drop_lines(root / "static/features/index.js", rf"\b{feature}:")

    server = start_process(sqlite_url, PYTHONPATH=str(root), PYTHONSAFEPATH="1")
    assert trace not in server.http.get("/openapi.json").text
    for page in ("host", "board", "join", "records"):
        assert server.http.get(f"{server.url}/{page}").status_code == 200
    sources = [*(root / "static").rglob("*.js"), *(root / "static").rglob("*.css")]
    reaching = re.compile(rf"(\.|features)/{feature}/")
    assert [file.name for file in sources if reaching.search(file.read_text("utf-8"))] == []

    show = server.show(games_to_win=1)
    show.start()
    show.play_until("lobby")
    assert show.get("/matches/1")["final"]
    assert len(show.get("/champions")["items"]) == 1
    assert show.request("POST", "/copy", json={"rehearsal": True}).status_code == 201
