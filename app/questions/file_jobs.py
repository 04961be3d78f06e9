"""Reading and writing question files. For a worker, which looks at the bank over a connection of its own."""

import gc
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from app.engine.database.database import Database
from app.engine.database.errors import NotConfirmed, cause_of
from app.engine.rules.material import Question
from app.engine.rules.refusal import Refused
from app.media.probing import Checked
from app.media.store import files
from app.questions.files import export, messages
from app.questions.files.choices import fingerprint
from app.questions.files.reading import Hints
from app.questions.media_zip import files_of, pack, renamed, unpack
from app.questions.reports import QuestionImport, report_of, sample_of
from app.questions.store import lists, rounds
from app.questions.store.imports import pieces_of

MAX_BANK_QUESTIONS = 500_000
MAX_ZIP_BYTES = files.MAX_SHOW_BYTES + 2**30
"""Room for the export of the fullest show."""

SheetKind = Literal["csv", "xlsx"]


class BankAddress(NamedTuple):
    database_url: str
    show_id: str


class Upload(NamedTuple):
    path: Path
    filename: str
    hints: Hints
    dry_run: bool


@contextmanager
def _connected(address: BankAddress) -> Iterator[Connection]:
    try:
        with closing(Database(address.database_url)) as database, database.reading() as connection:
            yield connection
    except SQLAlchemyError as error:
        raise NotConfirmed(cause_of(error)) from None


@contextmanager
def _uncollected() -> Iterator[None]:
    """A file being read is millions of objects that are not garbage, and each collection would walk them all."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_uncollected()
def prepare(
    address: BankAddress, upload: Upload, skip_duplicates: bool, folder: str
) -> tuple[QuestionImport, list[bytes], list[Checked]]:
    """The report, the pieces to save, and their media, unpacked in `folder`. Raises `Unreadable` or `TooLarge`."""
    from app.questions.files.questions import read_questions  # Only a worker loads the readers.

    with upload.path.open("rb") as opened:
        reading = read_questions(opened, upload.filename, upload.hints)
        with _connected(address) as connection:
            known, held = lists.fingerprints(connection, address.show_id), lists.count_own(connection, address.show_id)
            sizes = files.sizes_of(connection, address.show_id)
            own = files.among(connection, address.show_id, files_of(reading.questions) & sizes.keys())
        questions, unpacked, warnings = unpack(reading.questions, reading.files, own, Path(folder))
    marked = [(question, fingerprint(question)) for question in questions]
    repeats = _repeats(marked, known, sizes | {file.media.id: file.media.size for file in unpacked})
    flagged = list(zip(questions, repeats, strict=True))
    marked = [each for each, repeat in zip(marked, repeats, strict=True) if not (repeat and skip_duplicates)]
    kept = [question for question, _ in marked]
    if held + len(kept) > MAX_BANK_QUESTIONS:
        raise Refused("too_large", messages.bank_full(limit=MAX_BANK_QUESTIONS, held=held))
    sample = sample_of(reading, flagged)
    if (duplicates := sum(repeats)) and not skip_duplicates:
        warnings.append(messages.duplicates(count=duplicates, text=questions[repeats.index(True)].text[:80]))
    report = report_of(reading, len(kept), upload.dry_run, *warnings)
    used = files_of(kept)
    unpacked = [file for file in unpacked if file.media.id in used]
    if unpacked:
        with _connected(address) as connection:
            files.check_room(connection, address.show_id, [file.media for file in unpacked])
    pieces = [] if upload.dry_run else list(pieces_of(marked))
    brought = {question.category for question in kept}
    for_later = [name for name in reading.rounds if name in brought][: rounds.MAX_ROUNDS]
    return {**report, "id": None, "duplicates": duplicates, "rounds": for_later, "sample": sample}, pieces, unpacked


def _repeats(
    marked: Sequence[tuple[Question, str]], known: Collection[tuple[str, str | None]], sizes: Mapping[str, int]
) -> list[bool]:
    """The same words with another picture are another question. The bank's files are told apart by their sizes."""
    in_bank = {(mark, size) for mark, id in known for size in (None, sizes.get(id or ""))}
    earlier: set[tuple[str, str | None]] = set()
    repeats = []
    for question, mark in marked:
        repeats.append((mark, sizes.get(question.media or "")) in in_bank or (mark, question.media) in earlier)
        earlier.add((mark, question.media))
    return repeats


def refresh_statistics(address: BankAddress) -> None:
    """PostgreSQL would otherwise plan for the small bank that it last saw, until autovacuum comes round."""
    with _connected(address) as connection:
        connection.exec_driver_sql("ANALYZE questions")
        connection.commit()


def exported(address: BankAddress, kind: SheetKind, with_starter: bool) -> bytes:
    with _connected(address) as connection:
        questions = list(lists.everything(connection, address.show_id, with_starter))
        kept = rounds.kept(connection, address.show_id)
    return export.WRITERS[kind](questions, kept)


def export_with_media(address: BankAddress, with_starter: bool, path: Path) -> None:
    """Writes a zip of a workbook and the files that it names."""
    with _connected(address) as connection, zipfile.ZipFile(path, "w") as archive:
        questions = list(lists.everything(connection, address.show_id, with_starter))
        names = pack(connection, address.show_id, files_of(questions), archive)
        named = (renamed(question, names) for question in questions)
        archive.writestr("questions.xlsx", export.questions_xlsx(named, rounds.kept(connection, address.show_id)))
