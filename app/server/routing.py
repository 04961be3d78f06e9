"""Routes that cost nothing to declare, because screens are waiting while a server restarts.

FastAPI would build each route twice, once as it is declared and again in the first request that passes it, with play
waiting. Most of that work is for response models, which only the API's description needs.
"""

import asyncio
from collections.abc import Callable, Iterator
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.routing import BaseRoute, Match
from starlette.types import Receive, Scope, Send

from app.engine.room.node import SCREENS_BACK_SECONDS
from app.server.wire import Json

REST_SECONDS = 0.002
"""After each route, which takes about as long to build."""


class Router(APIRouter):
    """Takes routes as an `APIRouter` does, and only notes them. It has a `prefix`, `tags` and `dependencies`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._declared: list[tuple[str, Callable[..., Any], dict[str, Any]]] = []

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self._declared.append((path, endpoint, options))

    def routes_under(self, parent: APIRouter, *, described: bool) -> Iterator[BaseRoute]:
        """Builds each in turn. Unless `described`, those that encode their own answer go without its model."""
        for path, endpoint, options in self._declared:
            own: dict[str, Any] = {
                name: [*getattr(self, name), *(options[name] or ())] for name in ("tags", "dependencies")
            }
            if not described and endpoint.__annotations__.get("return") is Json:
                own["response_model"] = None
            parent.add_api_route(self.prefix + path, endpoint, **(options | own))
            yield parent.routes[-1]


class LateRoutes:
    """Gives an application its routes once screens are back, or sooner as far as a request needs them."""

    def __init__(self, app: FastAPI, unbuilt: Iterator[BaseRoute]) -> None:
        self._app, self._routes, self._unbuilt = app, app.router.routes, unbuilt
        self._complete = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        looked_at = 0
        while scope["type"] == "http" and not self._complete:
            if any(route.matches(scope)[0] is Match.FULL for route in self._routes[looked_at:]):
                break
            looked_at = len(self._routes)
            self._build_one()
            await asyncio.sleep(0)
        await self._app(scope, receive, send)

    async def build(self) -> None:
        await asyncio.sleep(SCREENS_BACK_SECONDS)
        while not self._complete:
            self._build_one()
            await asyncio.sleep(REST_SECONDS)

    def _build_one(self) -> None:
        if route := next(self._unbuilt, None):
            self._routes.append(route)
        self._complete = route is None
