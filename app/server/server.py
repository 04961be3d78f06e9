"""Opening the database, and serving."""

import asyncio
import gc
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import cast

import uvicorn

from app.engine.clock import Clock
from app.engine.database import keys, scratch
from app.engine.database.database import Database
from app.engine.database.errors import Unusable
from app.engine.room.node import GC_THRESHOLDS, Node
from app.engine.room.observers import Observer
from app.engine.room.room import Room
from app.engine.room.wiring import Wiring
from app.server.addresses import own_base
from app.server.application import build
from app.server.context import Context
from app.server.http import Http, keep_accepting
from app.server.limits import Limiter
from app.server.listener import BACKLOG, CannotServe, listen
from app.server.plugin import Feature
from app.server.settings import Settings
from app.server.socket import Socket


class Server(uvicorn.Server):
    """Raises `CannotServe` on being made, before anything has been printed or logged."""

    def __init__(
        self,
        wiring: Wiring[Feature],
        settings: Settings,
        on_ready: Callable[["Server"], Awaitable[None]],
        clock: Clock | None = None,
        listener: socket.socket | None = None,
    ) -> None:
        self._listener = listener or listen(settings)
        self.port: int = self._listener.getsockname()[1]
        self._on_ready = on_ready
        try:
            database = _open(settings, own_base(settings, self.port))
        except Unusable as error:
            self._listener.close()
            raise CannotServe(str(error)) from None
        with database.writing() as connection:
            admin_key = settings.admin_key or keys.admin_key(connection)

        def observers_for(room: Room) -> list[Observer]:
            return [observer for feature in wiring.features for observer in feature.observers(self.context, room)]

        node = Node(database, wiring, observers_for, clock)
        self.context: Context = Context(settings, wiring, node, Limiter(node.clock, settings.rate_limits), admin_key)
        config = uvicorn.Config(
            build(wiring, self.context),
            http=Http,
            ws=cast(type[Socket], partial(Socket, self.context)),
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
            lifespan="on",
            backlog=BACKLOG,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if isinstance(loop := asyncio.get_running_loop(), BaseProactorEventLoop):
            keep_accepting(loop)
        await super().startup([self._listener])
        await self.context.tunnel.listen(self)
        await self._on_ready(self)


def tune_process(context: Context) -> None:
    """For a process that does nothing but serve."""
    sys.setswitchinterval(0.0005)  # How long a report in a reader thread can keep a press waiting.
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    gc.enable()
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65_536, 10_240):  # macOS calls its limit infinite, and allows only the second.
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
                break
        if (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) > 0:  # Keep some back for the studio.
            context.max_spectators = min(context.max_spectators, allowed * 3 // 4)
            context.max_onlookers = min(context.max_onlookers, allowed * 7 // 8)


def _open(settings: Settings, address: str) -> Database:
    scratch.clear_abandoned()
    database = Database(settings.database)
    try:
        database.claim(address)
        database.migrate()
        database.watch_file()
    except Unusable:
        database.close()
        raise
    return database
