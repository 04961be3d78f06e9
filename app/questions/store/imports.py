"""Saving an import in pieces that nobody sees until it turns live, and clearing away those that never do."""

import random
import zlib
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

import msgspec
from sqlalchemy import Connection, select, text

from app.engine.rules.material import Question
from app.engine.rules.refusal import NotFound, Refused
from app.questions.store.deck import columns_of
from app.questions.store.edits import GAP, next_position
from app.questions.tables import imports, questions
from app.words.message import message

_no_such_import = message("no_such_import", "There is no such import. It may have been deleted already.")
_import_too_slow = message("import_too_slow", "The import took too long, and nothing was imported. Try again.")

PIECE_ROWS = 200
PIECE_CHARS = 100_000
"""A piece is saved in a few milliseconds, which is as long as a command can wait behind it."""
DISCARDED = 0.0
"""The `started_at` of an import that is being deleted."""

_TEXTS = ("text", "answer", "choices", "category", "fingerprint", "media", "reveal", "note", "explanation", "second")
_texts_of = itemgetter(*_TEXTS)
_INTO = (
    "INSERT INTO questions (show_id, import_id, starter, used_seq, position, lot, "
    f"{', '.join(_TEXTS)}) SELECT :show, :import, 1 = 0, 0, "
)
_EXTRACTED = ", ".join(f"json_extract(value, '$[{n}]')" for n in range(2 + len(_TEXTS)))
_PICKED = ", ".join(f"value->>{n}" for n in range(2, 2 + len(_TEXTS)))
# The database takes a piece apart itself, so that no Python runs for each row while play needs the GIL.
_UNPACK = {
    "sqlite": text(f"{_INTO} :first + {_EXTRACTED} FROM json_each(:rows)"),
    "postgresql": text(
        f"{_INTO} :first + CAST(value->>0 AS bigint), CAST(value->>1 AS integer), "
        f"{_PICKED} FROM jsonb_array_elements(CAST(:rows AS jsonb))"
    ),
}


def pieces_of(batch: Sequence[tuple[Question, str]]) -> Iterator[bytes]:
    """Takes each with its fingerprint. Slow: for a worker."""
    rows: list[list[Any]] = []
    chars = 0
    for number, (question, mark) in enumerate(batch):
        texts = _texts_of(columns_of(question, mark))
        rows.append([number * GAP, random.getrandbits(31), *texts])
        chars += sum(map(len, filter(None, texts)))
        if len(rows) == PIECE_ROWS or chars >= PIECE_CHARS or number == len(batch) - 1:
            yield zlib.compress(msgspec.json.encode(rows), 1)
            rows, chars = [], 0


class Import:
    """Its methods are `Work`."""

    def __init__(self, show_id: str, import_id: str, started_at: float) -> None:
        self.show_id, self.id, self._started_at = show_id, import_id, started_at
        self._first_position = 0

    def begin(self, connection: Connection) -> None:
        """Save the last piece with this: it claims the positions of all, against an import running alongside."""
        row = {"id": self.id, "show_id": self.show_id, "live": False, "started_at": max(self._started_at, 1)}
        connection.execute(imports.insert(), row)
        self._first_position = next_position(connection, self.show_id)

    def save(self, piece: bytes, connection: Connection) -> None:
        self._set_live(connection, False)
        values = {"show": self.show_id, "import": self.id, "first": self._first_position}
        connection.execute(_UNPACK[connection.dialect.name], {**values, "rows": zlib.decompress(piece).decode()})

    def finish(self, connection: Connection) -> None:
        self._set_live(connection, True)

    def give_up(self, connection: Connection) -> None:
        """Unless `finish` did land, unconfirmed."""
        connection.execute(
            imports.update().where(imports.c.id == self.id, ~imports.c.live).values(started_at=DISCARDED)
        )

    def _set_live(self, connection: Connection, live: bool) -> None:
        not_discarded = imports.update().where(imports.c.id == self.id, imports.c.started_at != DISCARDED)
        if not connection.execute(not_discarded.values(live=live)).rowcount:
            raise Refused("not_confirmed", _import_too_slow())


def discard(show_id: str, import_id: str | None, connection: Connection) -> None:
    """Hides one import at once or, with None, all of the show's own questions. The rows can then go at leisure."""
    chosen = imports.update().where(imports.c.show_id == show_id, imports.c.live)
    chosen = chosen.values(live=False, started_at=DISCARDED)
    if import_id is None:
        connection.execute(chosen)
    elif not connection.execute(chosen.where(imports.c.id == import_id)).rowcount:
        raise NotFound(_no_such_import())


def discard_stale(before: float, connection: Connection) -> None:
    stale = imports.update().where(~imports.c.live, imports.c.started_at < before)
    connection.execute(stale.values(started_at=DISCARDED))


def dead(connection: Connection, before: float) -> Sequence[Any]:
    """The `show_id` and `id` of each import that was discarded, or began too long ago to be still running."""
    query = select(imports.c.show_id, imports.c.id).where(~imports.c.live, imports.c.started_at < max(before, 1))
    return connection.execute(query).all()


def some_rows(connection: Connection, show_id: str, import_id: str | None, since: int | None) -> Sequence[Any]:
    """The `id` and `position` of an import's next few rows. Those of None were added one by one."""
    query = select(questions.c.id, questions.c.position).where(
        questions.c.show_id == show_id, ~questions.c.starter, questions.c.import_id == import_id
    )
    if since is not None:
        query = query.where(questions.c.position >= since)
    return connection.execute(query.order_by(questions.c.position).limit(PIECE_ROWS)).all()


def delete_rows(ids: Sequence[int], connection: Connection) -> None:
    connection.execute(questions.delete().where(questions.c.id.in_(ids)))


def forget(import_id: str, connection: Connection) -> None:
    connection.execute(imports.delete().where(imports.c.id == import_id, imports.c.started_at == DISCARDED))


def is_discarded(connection: Connection, import_id: str) -> bool:
    return bool(connection.scalar(select(imports.c.started_at == DISCARDED).where(imports.c.id == import_id)))
