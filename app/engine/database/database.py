"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from app.engine.database.errors import InUse, Unusable, cause_of
from app.engine.database.postgresql import Postgresql, is_address
from app.engine.database.prepared import on_sqlite
from app.engine.database.scratch import draft_of
from app.engine.database.sqlite_file import PRAGMAS, SqliteFile
from app.resources import MIGRATIONS

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

logger = logging.getLogger(__name__)

LOCK_WAIT_MS = 2_000
"""How long a write waits for somebody else's lock before it is refused."""

POOL_SIZE = 10
"""One for each of the store's threads, and one to spare."""

_MIGRATION_LOCK = 0x7055_0001
_HINT = "--database takes sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."


class Database:
    def __init__(self, url: str) -> None:
        self.url = url
        self.shared = is_address(url)
        """Whether other nodes may be writing to it too."""
        self.file: SqliteFile | None = None
        self.copy_kept: Path | None = None
        """Of a SQLite file as it was, if `migrate` has upgraded it."""
        self._claim: BaseFileLock | None = None
        try:
            self.postgresql = Postgresql(url) if self.shared else None
        except ImportError:
            raise Unusable("PostgreSQL needs the postgres extra: uv run --extra postgres tossup") from None
        except ValueError:
            raise Unusable(f"{_HINT} In a password, write % as %25, / as %2F and @ as %40.") from None
        self.name = self.postgresql.name if self.postgresql else _sqlite_path(url)
        """Safe to print."""
        self.engine = self.postgresql.engine(POOL_SIZE, LOCK_WAIT_MS) if self.postgresql else _sqlite(self.name)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            raise Unusable(f"Cannot use the database {self.name}: {cause_of(error)}.") from None

    def _create(self) -> None:
        if not self.shared and not (path := Path(self.name)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds keys and seeds.

    def claim(self, address: str | None = None) -> None:
        """Keeps a second server off a SQLite file. The lock dies with the process, on any system.

        A server leaves its `address`, for a second start to open.
        """
        if self.shared:
            return
        with self._explained():
            self._create()
            lock = FileLock(f"{Path(self.name).resolve()}.lock", thread_local=False, fallback_to_soft=False)
            try:
                lock.acquire(timeout=1)
            except Timeout:
                raise InUse(f"Another Tossup server is using {self.name}. Stop it, or use --database.") from None
            self._claim = lock
            if address:
                with suppress(OSError):  # A full disk must not keep a show off the air.
                    self._address_note.write_text(address, encoding="utf-8")

    @property
    def _address_note(self) -> Path:
        return Path(f"{Path(self.name).resolve()}.address")

    def served_at(self) -> str:
        """The address left by the last server to claim the file."""
        return self._address_note.read_text(encoding="utf-8")

    def migrate(self) -> None:
        with self._explained():
            self._create()
            if not self.shared:
                self._copy_if_old()
        with self._explained(), self.writing() as connection:
            if self.shared:  # Nodes that start together take turns.
                connection.execute(text("SET LOCAL lock_timeout = 0"))
                connection.execute(text("SET LOCAL statement_timeout = 0"))
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            if revision_of(connection) != revisions()[-1]:
                self.upgrade(connection)
            # Find out now, and not on air, that it is read-only.
            connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
        if not self.shared:
            self._let_shrink()

    @property
    def _copy_before_upgrade(self) -> Path:
        return Path(f"{Path(self.name).absolute()}.before-upgrade")

    def _copy_if_old(self) -> None:
        """An earlier release cannot open an upgraded file, so this is the way back."""
        with self.reading() as connection:
            if (revision := revision_of(connection)) is None or revision >= revisions()[-1]:
                return
        try:
            with draft_of(self._copy_before_upgrade) as draft, closing(sqlite3.connect(self.name)) as old:
                old.execute("VACUUM INTO ?", [str(draft)])
        except (sqlite3.Error, OSError) as error:
            raise Unusable(
                f"Cannot keep a copy of {self.name} before upgrading it, so nothing was changed: {cause_of(error)}."
            ) from None
        self.copy_kept = self._copy_before_upgrade

    def discard_copy_before_upgrade(self) -> None:
        """For when a person is erased: it holds them too, in a schema that this release cannot change."""
        with suppress(FileNotFoundError):
            self._copy_before_upgrade.unlink()
            logger.warning("deleted the copy from before the upgrade, as it held a person who has been erased")

    def _let_shrink(self) -> None:
        """A file must be rebuilt once before it can give space back. With no room for that, the next start tries."""
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(self.name)) as connection:
            if connection.execute("PRAGMA auto_vacuum").fetchone() == (0,):
                connection.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def upgrade(self, connection: Connection, revision: str = "head") -> None:
        # Imported only when needed: it would add to every restart, while screens are waiting.
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            command.upgrade(config, revision)
        except CommandError:
            raise Unusable(f"The database {self.name} is from a later Tossup. Upgrade to open it.") from None

    @contextmanager
    def writing(self, *, one_statement: bool = False) -> Iterator[Connection]:
        """One transaction. SQLite takes its write lock first, so that it waits its turn and never fails midway.

        A lone statement does that by itself, and sooner.
        """
        self._check_file()
        with self.engine.begin() as connection:
            if not (self.shared or one_statement):
                on_sqlite(connection, "BEGIN IMMEDIATE")
            yield connection
        self._check_file()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection that sees the database as of one instant."""
        with self.engine.connect() as connection:
            if self.shared:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                on_sqlite(connection, "BEGIN")
            yield connection

    def watch_file(self) -> None:
        """From now on, writes are refused while a SQLite file is not where it was."""
        if not self.shared:
            with self._explained():
                self.file = SqliteFile(Path(self.name))
            # A new connection would open whatever has the name now, or make an empty file.
            event.listen(self.engine, "do_connect", lambda *_: self._check_file())

    def _check_file(self) -> None:
        if self.file:
            self.file.check()

    def check(self, connection: Connection) -> None:
        self._check_file()
        connection.exec_driver_sql("SELECT 1")

    def hang_up(self) -> None:
        """Stops waiting on whatever is under way, where that can be done."""
        if self.postgresql:
            self.postgresql.hang_up()

    def close(self) -> None:
        self.engine.dispose()
        self.hang_up()
        if self.file:
            self.file.close()
        if self._claim:
            self._claim.release()


def upsert(connection: Connection, table: Table) -> "postgresql.Insert | sqlite.Insert":
    """An insert that has the `on_conflict_…` methods."""
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # Only when needed, so that a restart is quick.

    return postgresql.insert(table)


def revisions() -> list[str]:
    """Revisions are numbered in order, and each file's name starts with its number."""
    return sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    migrated = inspect(connection).has_table("alembic_version")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if migrated else None


def _sqlite_path(url: str) -> str:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise Unusable(_HINT) from None
    if parsed.get_backend_name() != "sqlite" or not parsed.database or parsed.database == ":memory:":
        raise Unusable(_HINT)
    return str(Path(parsed.database).expanduser())


def _sqlite(path: str) -> Engine:
    url = URL.create("sqlite", database=path)
    arguments = {"timeout": LOCK_WAIT_MS / 1000, "isolation_level": None}
    # Last in, first out keeps the writer on one connection. Any other's page cache is void after each commit.
    engine = create_engine(url, connect_args=arguments, hide_parameters=True, pool_size=POOL_SIZE, pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def durable(connection: Any, record: Any) -> None:
        # A statement that adds many rows would otherwise journal them to a temporary file, in case it fails.
        for pragma in (*PRAGMAS, "temp_store=MEMORY"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
