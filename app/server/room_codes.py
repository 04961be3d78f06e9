"""From a room code, or the token in its QR code, to the show."""

import hmac
import re

from sqlalchemy import Connection

from app.engine.database import shows
from app.engine.rules.refusal import NotFound
from app.server import limits, messages
from app.server.context import Context

CODES_KEPT = 1_000

_SHORT_LINK = re.compile(
    rf"/(([{shows.CODE_LETTERS}]{{{shows.CODE_LENGTH}}})(-[0-9a-f]{{16}})?)", re.IGNORECASE | re.ASCII
)


def join_page(path: str, query: bytes) -> str | None:
    """Where `/CODE` or `/TOKEN` leads. It looks nothing up, so it tells a guesser nothing."""
    if (found := _SHORT_LINK.fullmatch(path)) is None:
        return None
    page = f"join?{query.decode('latin-1')}" if query else "join"
    return f"{page}#code={found[2].upper()}{f'&token={found[1]}' if found[3] else ''}"


def _signature(listing: shows.Listing) -> str:
    return hmac.new(listing.secret.encode(), f"join:{listing.code}".encode(), "sha256").hexdigest()


def token_for(listing: shows.Listing) -> str:
    """Too long to guess, so it needs no limit on wrong tries. A new room code replaces it."""
    return f"{listing.code}-{_signature(listing)[:16]}"


def _with_token(connection: Connection, token: str) -> str | None:
    """A poster may have been printed with the longer kind, which begins with the show's id."""
    name = token.partition("-")[0]
    if (listing := shows.find(connection, shows.with_code(connection, name) or name)) is None:
        return None
    right = token_for(listing) if name == listing.code else f"{listing.id}-{_signature(listing)[:24]}"
    return listing.id if hmac.compare_digest(right.encode(), token.encode()) else None


async def _still_leads_to(context: Context, code: str) -> str | None:
    """A crowd comes in by one code, so it is looked up again only if the show has changed it."""
    room = context.node.rooms.loaded(context.codes_found.get(code, ""))
    return room.show.id if room and await room.refresh() and room.show.code == code.partition("-")[0] else None


async def show_for(context: Context, code: str, address: str) -> str:
    """The show's id."""
    limiter, read = context.limiter, context.node.store.read_to_admit
    code = "".join(code.split())
    if len(code) > 20 and "-" in code:
        limiter.spend(limits.TOKENS, address)
        show_id = await _still_leads_to(context, code) or await read(_with_token, code)
    else:
        # Checked again after the read, so that a burst of guesses cannot outrun the limit.
        limiter.check(limits.WRONG_CODES, address)
        code = code.upper()
        show_id = await _still_leads_to(context, code) or await read(shows.with_code, code)
        (limiter.check if show_id else limiter.spend)(limits.WRONG_CODES, address)
    if show_id is None:
        raise NotFound(messages.unknown_code())
    if len(context.codes_found) >= CODES_KEPT:
        context.codes_found.clear()
    context.codes_found[code] = show_id
    return show_id
