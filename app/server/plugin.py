"""How a feature plugs into the server. Each folder of one declares it in `feature.py`, and `main.py` lists them."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter

from app.engine.database.plugin import StorePlugin
from app.engine.room.observers import Observer
from app.engine.room.room import Room
from app.engine.room.wiring import Wiring
from app.engine.rules.plugin import RulesPlugin
from app.server.context import Context
from app.server.routing import Router
from app.server.shortcuts import Shortcut


@dataclass(frozen=True, kw_only=True)
class Feature(StorePlugin):
    rules: RulesPlugin | None = None
    routers: Sequence[Router] = ()
    routers_for: Sequence[Callable[[Wiring], Router]] = ()
    """For routes whose description lists the games."""
    shortcuts: Sequence[Shortcut] = ()
    """To those of its routes that a whole room asks at once."""
    views: Sequence[type] = ()
    """Of its own, that `/state` and the command routes can answer with."""
    frames: Sequence[type] = ()
    """Of its own, that it sends on sockets. They are for OpenAPI."""
    webhooks: Sequence[APIRouter] = ()
    """What it posts to other servers. They are for OpenAPI, and are never served."""
    services: Sequence[Callable[[Context], object]] = ()
    """Each is made once for the node. `context.service(ITS_TYPE)` gives it."""
    prepare: Callable[[Context], None] = lambda context: None
    """Runs in a thread, before the first room opens."""
    observers: Callable[[Context, Room], Iterable[Observer]] = lambda context, room: ()
    """Made for each room as it opens. `room.observers.find(ITS_TYPE)` gives one."""
    tasks: Sequence[Callable[[Context], Coroutine[Any, Any, None]]] = ()
    """Each runs until the node stops."""
    chores: Sequence[Callable[[Context], Awaitable[None]]] = ()
    """Each runs once a minute."""
