"""Makes the server's chance repeat."""

import secrets
from contextlib import ExitStack, contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from app.engine.room import rooms, seeds
from app.family import store as family_store
from app.questions.store import deck, edits


@contextmanager
def seeded(seed, ids=True):
    """Deals, dice and the order of questions follow from `seed`. With `ids`, so do ids, keys and room codes."""
    chance = Random(seed)
    draws = {"token_hex": lambda size: chance.randbytes(size).hex(), "choice": chance.choice}
    changes = [patch.object(module, "secrets", SimpleNamespace(**draws)) for module in (rooms, seeds)]
    changes += [patch.object(module, "random", Random(seed)) for module in (deck, edits, family_store)]
    if ids:
        changes.append(patch.multiple(secrets, **draws))
    with ExitStack() as stack:
        for change in changes:
            stack.enter_context(change)
        yield
