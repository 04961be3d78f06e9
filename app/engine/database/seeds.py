"""A match's seed comes from its show's secret and a nonce, so the log gives none away before its time."""

import hashlib
import hmac
import secrets
from functools import lru_cache

from sqlalchemy import Connection, select

from app.engine.database import log, tables
from app.engine.rules.events import Entry, Reseeded
from app.engine.rules.seats import SERVER

NONCE_BYTES = 16


@lru_cache(maxsize=1024)
def seed_of(secret: str, nonce: str) -> bytes:
    return hmac.digest(bytes.fromhex(secret), nonce.encode(), "sha256")


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def commit(secret: str, nonce: str) -> tuple[str, str]:
    """The nonce, and the commitment to its seed."""
    return nonce, commitment_to(seed_of(secret, nonce))


def replace_all(connection: Connection) -> None:
    """For a restored database. Its shows may have played on after the backup, and published the seeds that it has."""
    for show_id, secret in connection.execute(select(tables.shows.c.id, tables.shows.c.secret)).all():
        seq = log.last_seqs(connection, [show_id])[show_id]
        reseeded = Reseeded(*commit(secret, secrets.token_hex(NONCE_BYTES)))
        entry = Entry(seq + 1, log.time_of(connection, show_id, seq), (reseeded,))
        connection.execute(tables.log.insert(), log.row_for(show_id, entry, SERVER.name, None, None))
