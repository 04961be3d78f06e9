"""A SQLite file in use: shrinking it, and noticing that it was deleted, moved or replaced.

SQLite itself would go on writing to nowhere.
"""

import logging
import sqlite3
import tempfile
import threading
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from app.engine.database import messages
from app.engine.database.errors import NotConfirmed, cause_of
from app.words.message import Message

logger = logging.getLogger(__name__)

PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON")
PAGES_AT_A_TIME = 256
"""Given back in a few milliseconds, which is as long as a command waits behind it."""
READERS_WAIT_MS = 5
READERS_TRIES = 20
WRITER_WAIT_MS = 5_000


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self._path, self._wal = path, Path(f"{path.resolve()}-wal")
        self._handle = sqlite3.connect(
            path, timeout=WRITER_WAIT_MS / 1000, isolation_level=None, check_same_thread=False
        )
        """Keeps hold of the data, whatever becomes of its name."""
        for pragma in PRAGMAS:
            self._handle.execute(f"PRAGMA {pragma}")
        self._handle.execute("SELECT count(*) FROM sqlite_master").fetchall()
        found = path.stat()
        self._identity, self._size = (found.st_dev, found.st_ino), found.st_size
        self._shrinking = False
        """From a step that makes it smaller until its log has been emptied, when its size says nothing."""
        self._measuring, self._tidying = threading.Lock(), threading.Lock()
        self._rescued: Message | None = None
        self.lost = False

    @property
    def fault(self) -> Message | None:
        return (self._rescued or messages.file_lost()) if self.lost else None

    def check(self) -> None:
        """Raises `NotConfirmed` unless a restart would find what is written now."""
        with self._measuring:
            try:
                self._wal.stat()
                found = self._path.stat()
                # A file that is smaller, and not by our doing, was copied over it.
                smaller = found.st_size < self._size and not self._shrinking
                self.lost = (found.st_dev, found.st_ino) != self._identity or smaller
            except OSError:
                self.lost = True
            if self.lost:
                raise NotConfirmed(messages.file_gone())
            self._size, self._rescued = found.st_size, None

    def shrink(self) -> bool:
        """Gives some free pages back to the disk. Returns whether to go on."""
        with self._tidying:
            if self.lost:
                return False
            if not self._pragma("freelist_count"):
                if self._shrinking:
                    self._empty_log()
                return False
            if not self._pragma("auto_vacuum"):
                return False
            self._shrinking = True
            self._handle.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_A_TIME})")
            return True

    def rebuild(self, most_bytes: float) -> bool:
        """Writes the file afresh, unless it holds more than that. Returns whether nothing of the old one is left."""
        with self._tidying:
            if self.lost:
                return False
            size = (self._pragma("page_count") - self._pragma("freelist_count")) * self._pragma("page_size")
            if small := size <= most_bytes:
                self._shrinking = True
                self._handle.execute("VACUUM")
            return self._empty_log() and small

    def _pragma(self, name: str) -> int:
        return int(self._handle.execute(f"PRAGMA {name}").fetchone()[0])

    def _empty_log(self) -> bool:
        """It gives up on a long read, such as a backup's."""
        self._handle.execute(f"PRAGMA busy_timeout={READERS_WAIT_MS}")
        try:
            emptied = any(self._try_to_empty_log() for _ in range(READERS_TRIES))
        finally:
            self._handle.execute(f"PRAGMA busy_timeout={WRITER_WAIT_MS}")
        if emptied:
            with self._measuring:
                self._size, self._shrinking = self._path.stat().st_size, False
        return emptied

    def _try_to_empty_log(self) -> bool:
        """Only the second step holds up writers, so the first does the copying."""
        _, written, copied = self._handle.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        if copied == written and not self._pragma("wal_checkpoint(TRUNCATE)"):
            return True
        time.sleep(READERS_WAIT_MS / 1000)
        return False

    def rescue(self) -> None:
        """Once for each loss, saves a copy: beside where the file was, or else in the temporary folder."""
        if not self.lost or self._rescued:
            return
        name = f"{self._path.stem}-rescued-{datetime.now():%Y%m%d-%H%M%S-%f}.db"
        places = (folder / name for folder in (self._path.absolute().parent, Path(tempfile.gettempdir())))
        copy = next(filter(self._copy_to, places), None)
        logger.error("the database file was lost", extra={"rescue_copy": copy and str(copy)})
        if copy:
            # This makes a moved file whole, and leaves no log behind to be mixed into whatever has its name now.
            with suppress(sqlite3.Error):
                self._handle.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._rescued = messages.file_rescued(path=str(copy)) if copy else messages.file_not_rescued()

    def _copy_to(self, path: Path) -> bool:
        try:
            path.touch(mode=0o600)  # It holds keys and seeds.
            with closing(sqlite3.connect(path)) as copy:
                self._handle.backup(copy)
                if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("the copy is damaged")
        except (sqlite3.Error, OSError) as error:
            logger.warning("could not save a rescue copy", extra={"cause": cause_of(error)})
            with suppress(OSError):
                path.unlink()
            return False
        return True

    def close(self) -> None:
        with self._tidying:
            self._handle.close()
