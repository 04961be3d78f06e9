"""What every route can reach."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.live.node import Node
from app.settings import Settings
from app.web.limits import Limiter


@dataclass
class Context:
    settings: Settings
    node: Node
    limiter: Limiter
    admin_key: str
    ungreeted: Counter[str] = field(default_factory=Counter)
    """Sockets that have yet to say hello, by address."""
    spectators: int = 0


async def context_of(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


Here = Annotated[Context, Depends(context_of)]
