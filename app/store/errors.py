"""How the database can fail us."""

from sqlalchemy.exc import DBAPIError

from app.games.refusal import Refused


class Unusable(Exception):
    """The database cannot be opened. The message is one plain line for the operator."""


class Conflict(Exception):
    """A unique key was taken: another node wrote first, or a command's id was used before."""


class NotConfirmed(Refused):
    def __init__(self, cause: str) -> None:
        super().__init__("not_confirmed", f"Not confirmed as saved: {cause}. Send it again with the same id.")
        self.cause = cause


def cause_of(error: BaseException) -> str:
    """The driver's first line, without the statement or its values, which may hold keys and answers."""
    original = error.orig if isinstance(error, DBAPIError) else error
    return (str(original).strip().splitlines() or [type(original).__name__])[0][:200].rstrip(".")
