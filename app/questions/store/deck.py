"""The question bank as play uses it: what to ask next."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from app.engine.database import prepared
from app.engine.database.log import to_json
from app.engine.database.plugin import Change, EventWrites
from app.engine.database.writer import Work
from app.engine.rules import events as e
from app.engine.rules.material import Question, Translation
from app.media.store import files as media
from app.questions.files.choices import fingerprint, shuffled
from app.questions.starter import starter_pack
from app.questions.store.rounds import not_kept
from app.questions.tables import banks, imported_whole, questions

HAND = 48
"""How many questions a room holds ready."""

_MARK_USED = questions.update().where(questions.c.id == bindparam("question")).values(used_seq=bindparam("seq"))


class Hand(NamedTuple):
    """The next questions: the unused ones in order, then those used longest ago."""

    questions: list[Question]
    unused: int


def visible(show_id: str) -> list[ColumnElement[bool]]:
    """Conditions for the questions of a show that are not part of an unfinished import."""
    return [questions.c.show_id == show_id, imported_whole(questions, show_id)]


def columns_of(question: Question, mark: str | None = None) -> dict[str, Any]:
    """`mark` is its fingerprint, if that is known already."""
    return {
        "text": question.text,
        "answer": question.answer,
        "choices": to_json(question.choices),
        "category": question.category,
        "fingerprint": mark or fingerprint(question),
        "media": question.media,
        "reveal": question.reveal,
        "note": question.note,
        "explanation": question.explanation,
        "second": to_json(question.second) if question.second else None,
    }


def question_of(row: Any) -> Question:
    choices = tuple(msgspec.json.decode(row.choices))
    second = msgspec.json.decode(row.second, type=Translation) if row.second else None
    fields = (row.text, row.answer, choices, row.category, row.id, row.media, row.note, row.explanation, second)
    return Question(*fields, reveal=row.reveal)


def _for_play(row: Any, shuffle_choices: bool, file: media.Media | None) -> Question:
    question = question_of(row)
    if shuffle_choices:
        order, second = shuffled(question, row.lot).choices, question.second
        if second and second.choices:
            second = replace(second, choices=tuple(second.choices[question.choices.index(c)] for c in order))
        question = replace(question, choices=order, second=second)
    return replace(question, media_kind=file.kind, media_ms=file.length_ms) if file else question


@cache
def _starter_columns() -> Sequence[dict[str, Any]]:
    return [columns_of(question) for question in starter_pack()]


def _stock(show_id: str, connection: Connection) -> None:
    """Gives a new show its own copy of the starter pack, in an order of its own."""
    if connection.scalar(select(banks.c.show_id).where(banks.c.show_id == show_id)):
        return  # A copy has its original's.
    bank = {"show_id": show_id, "shuffled": False, "use_starter": True, "shuffle_choices": True}
    connection.execute(banks.insert(), bank)
    pack = random.sample(_starter_columns(), len(_starter_columns()))
    shared = {"show_id": show_id, "starter": True, "used_seq": 0}
    rows = [{**shared, **columns, "position": at, "lot": random.getrandbits(31)} for at, columns in enumerate(pack)]
    connection.execute(questions.insert(), rows)


def draw(connection: Connection, show_id: str, needs_choices: bool, category: str | None = None) -> Hand:
    """While `category` has unused questions, the hand is made of those. Other rounds' are never in it."""
    bank = connection.execute(select(banks).where(banks.c.show_id == show_id)).one()
    usable = visible(show_id) + ([questions.c.choices != "[]"] if needs_choices else [])
    chosen = [] if bank.use_starter else [~questions.c.starter]
    if bank.categories is not None:
        chosen.append(questions.c.category.in_(msgspec.json.decode(bank.categories)))
    order = (
        questions.c.used_seq,
        questions.c.starter,
        questions.c.lot if bank.shuffled else questions.c.position,
    )
    in_round: Sequence[Any] = ()
    if category is not None:
        fresh = select(questions).where(*usable, questions.c.category == category, questions.c.used_seq == 0)
        fresh = fresh if bank.use_starter else fresh.where(~questions.c.starter)
        in_round = connection.execute(fresh.order_by(*order).limit(HAND)).all()
    # A choice of questions that leaves none must not stall the show: the rest of the bank steps in.
    free = usable + not_kept(connection, show_id)
    for where in (free + chosen, free):
        if rows := in_round or connection.execute(select(questions).where(*where).order_by(*order).limit(HAND)).all():
            unused = connection.scalar(select(func.count()).where(*where, questions.c.used_seq == 0)) or 0
            files = media.among(connection, show_id, {row.media for row in rows if row.media})
            return Hand([_for_play(row, bank.shuffle_choices, files.get(row.media)) for row in rows], unused)
    return Hand([], 0)


def _mark_used(question: int, seq: int, connection: Connection) -> None:
    prepared.run(connection, _MARK_USED, {"question": question, "seq": seq})


def _opened(change: Change, event: e.Opened) -> Iterator[Work]:
    if change.game.questions.asked:
        yield partial(_stock, change.after.id)


def _used(change: Change, event: e.QuestionUsed) -> Iterator[Work]:
    if event.question is not None:
        yield partial(_mark_used, event.question, change.entry.seq)
        if event.aired:
            yield partial(media.set_aired, change.after.id, event.aired, True)


WRITES: EventWrites = {e.Opened: _opened, e.QuestionUsed: _used}
