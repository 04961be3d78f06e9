from sqlalchemy import func, select

from app.engine.database import log, tables
from app.engine.database.projection import LINE_PER_SNAPSHOT


def test_a_long_line_is_not_saved_again_after_every_match(start_server, sqlite_url):
    server = start_server(sqlite_url)
    show, store = server.show(), server.node.store

    def snapshots_after_six_matches():
        for _ in range(6):
            show.start()
            show.send("abandon")
            for seat in "ab":
                show.attempt("unseat", seat=seat)
        return store.read_now(lambda connection: connection.scalar(select(func.count()).select_from(tables.snapshots)))

    assert snapshots_after_six_matches() == 6
    for number in range(2 * LINE_PER_SNAPSHOT):
        show.join(f"Waiting {number}")
    assert snapshots_after_six_matches() == 6 + 2
    room = server.node.rooms.loaded(show.id)
    assert store.read_now(lambda connection: log.load(connection, room.game, show.id)) == room.show
