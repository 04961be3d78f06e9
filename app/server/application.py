"""Makes one web application of the features that it is given."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI
from starlette.routing import BaseRoute

from app.engine.room.node import TIDY_MS
from app.engine.room.wiring import Wiring
from app.server import bodies, errors
from app.server.context import Context
from app.server.gate import Gate
from app.server.pages.files import Files
from app.server.pages.site import Site
from app.server.plugin import Feature
from app.server.routes import commands, operations
from app.server.routing import LateRoutes
from app.server.shortcuts import Shortcuts
from app.server.wire import Json

API = "/api/v1"


@asynccontextmanager
async def _running(features: Sequence[Feature], app: FastAPI) -> AsyncIterator[None]:
    context: Context = app.state.context
    node = context.node
    for feature in features:
        await asyncio.to_thread(feature.prepare, context)
    await node.start()
    node.run(app.state.routes.build())
    for feature in features:
        for task in feature.tasks:
            node.run(task(context))
        for chore in feature.chores:
            node.run(node.every(TIDY_MS, partial(chore, context)))
    yield
    await node.stop()


def _routes(wiring: Wiring[Feature], *, described: bool) -> Iterator[BaseRoute]:
    """Those that are wanted first after a restart come first."""
    yield from operations.router.routes_under(APIRouter(responses=errors.PROBLEMS), described=described)
    api = APIRouter(prefix=API, dependencies=[Depends(bodies.vet_json)], responses=errors.PROBLEMS)
    yield from commands.router_for(wiring).routes_under(api, described=described)
    for feature in wiring.features:
        for router in (*feature.routers, *(router_for(wiring) for router_for in feature.routers_for)):
            yield from router.routes_under(api, described=described)


def build_api(wiring: Wiring[Feature]) -> FastAPI:
    """It can describe its routes, and `build` gives it them."""
    app = FastAPI(
        title="Tossup",
        version=version("tossup"),
        lifespan=partial(_running, wiring.features),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    errors.install(app)
    app.openapi = partial(_described, app, wiring)  # type: ignore[method-assign]
    app.add_route(f"{API}/openapi.json", lambda request: Json(app.openapi()), include_in_schema=False)
    return app


def build(wiring: Wiring[Feature], context: Context) -> Gate:
    for feature in wiring.features:
        for make in feature.services:
            service = make(context)
            context.services[type(service)] = service
    app = build_api(wiring)
    app.state.context = context
    app.state.routes = routes = LateRoutes(app, _routes(wiring, described=False))
    shortcuts = [shortcut for feature in wiring.features for shortcut in feature.shortcuts]
    return Gate(
        Shortcuts(routes, shortcuts, context),
        Site(Files({name: game.pages for name, game in wiring.games.items() if game.pages})),
        context,
    )


def _described(app: FastAPI, wiring: Wiring[Feature]) -> dict[str, Any]:
    if app.openapi_schema is None:
        from app.server.openapi import describe  # Only when asked for, so that a restart is quick.

        app.openapi_schema = describe(app, wiring, list(_routes(wiring, described=True)))
    return app.openapi_schema
