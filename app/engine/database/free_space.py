"""Giving a SQLite file's free space back to the disk, and leaving nothing of an erased person in it."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from app.engine.database import marks
from app.engine.database.errors import cause_of
from app.engine.database.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

PAUSE_SECONDS = 0.015
"""Between steps, for commands to be saved."""
Use = Literal["idle", "watched", "in_play"]
_REBUILT_UP_TO: dict[Use, float] = {"idle": math.inf, "watched": 16 * 2**20, "in_play": 0}
"""Bytes. Nothing can be saved during a rebuild, so a larger file's waits until the server has less to do."""

_MARK = "erased:"


def note_erasure(connection: Connection) -> None:
    """Saved with the erasure, so that a crash cannot leave it half done."""
    if connection.dialect.name == "sqlite":
        marks.put(_MARK + uuid4().hex, "", connection)


async def _tried(step: Callable[[], T]) -> T | None:
    """What a full disk keeps from being done, the next round tries again."""
    try:
        return await asyncio.to_thread(step)
    except (sqlite3.Error, OSError) as error:
        logger.warning("could not clear the database's free space", extra={"cause": cause_of(error)})
        return None


async def give_back(store: Store) -> None:
    """PostgreSQL sees to its own."""
    while file := store.database.file:
        if not await _tried(file.shrink):
            return
        await asyncio.sleep(PAUSE_SECONDS)


async def finish_erasures(store: Store, use: Use) -> None:
    """Deleted bytes are zeroed, but SQLite leaves stray copies of rows that it moves. A rebuild leaves none."""
    if (file := store.database.file) is None or not (erased := await store.read(marks.find, _MARK)):
        return
    await _tried(store.database.discard_copy_before_upgrade)
    if await _tried(partial(file.rebuild, _REBUILT_UP_TO[use])):
        await store.bulk.save("", partial(marks.remove, list(erased)))
