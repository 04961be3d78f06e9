"""Each role's view is built up from a list of parts: the engine's, the game's, then the features'. None is deleted."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from types import new_class
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from app.engine.rules.basic_view import BASIC_VIEWS
from app.engine.rules.format import AnyFormat
from app.engine.rules.layers import InputReader, Layer, Recipe, View, changed_between
from app.engine.rules.seats import PUBLIC, Actor, Pair, Role, Seat
from app.engine.rules.seen import Seen, ViewContext, Viewer, ViewPart
from app.engine.rules.state import AnyShow
from app.engine.rules.view_parts import SHOW_PARTS
from app.engine.rules.view_types import OfficeView

_NO_FIELDS = Layer.of({})


def known_to(game: AnyFormat, show: AnyShow, actor: Actor) -> AnyShow:
    """The show as this key may know it. Whatever else tells of the match in play must start from this."""
    return show if actor.may("backstage") else game.views.seen_by(show, show.seat_of(actor))


def parts_for(game: AnyFormat, *viewers: Viewer) -> list[ViewPart]:
    of_features = (part for plugin in game.plugins for part in plugin.views)
    return [part for part in (*SHOW_PARTS, *game.views.parts, *of_features) if part.viewer in viewers]


@cache
def _recipes(game: AnyFormat) -> tuple[InputReader, dict[Viewer, Recipe]]:
    reader = InputReader(game, parts_for(game, *get_args(Viewer)))
    return reader, {viewer: Recipe(parts_for(game, viewer), reader) for viewer in get_args(Viewer)}


@cache
def _viewer_for(role: Role) -> Viewer:
    actor = Actor(role)
    if actor.may("backstage"):
        return "console"
    return "board" if actor.spectates else "office" if actor.in_crew else "contestant"


class Layers(Struct, frozen=True):
    """A view, as the fields that many viewers have in common, and this one's own on top of them."""

    shared: Layer
    own: Layer
    seat: Seat | None = None

    def whole(self) -> View:
        return self.shared.fields | self.own.fields


class Views:
    """One state of a show as each role sees it. Whatever is given from `earlier` only saves work."""

    __slots__ = ("_changed", "_compared", "_game", "_inputs", "_narrowed", "_public", "_recipes", "context", "show")

    def __init__(self, game: AnyFormat, show: AnyShow, context: ViewContext, earlier: "Views | None" = None) -> None:
        self._game, self.show, self.context = game, show, context
        reader, self._recipes = _recipes(game)
        self._inputs = reader.of(show, context)
        self._compared: Sequence[object] | None = None
        self._changed = b""
        self._narrowed: dict[Seat | None, Views | None] = {}
        self._public: Layer = self._layer("everyone", PUBLIC, None, earlier._public if earlier else None)

    def view_for(self, actor: Actor) -> View:
        return self.layers_for(actor).whole()

    def layers_for(self, actor: Actor, earlier: Layers | None = None) -> Layers:
        """`earlier` must have been made for the same actor."""
        viewer = _viewer_for(actor.role)
        if viewer == "office":
            return Layers(self._layer(viewer, actor, None, None), _NO_FIELDS)
        seat = self.show.seat_of(actor) if viewer == "contestant" else None
        known = self if viewer == "console" else self._seen_by(seat)
        own = earlier.own if earlier and earlier.seat == seat else None
        return Layers(known._public, known._layer(viewer, actor, seat, own), seat)

    def late_layers_for(self, actor: Actor, streamed: "Views") -> Layers:
        """For a contestant who sees play as it was in that state. Their own place and actions are never late."""
        late, now = streamed._seen_by(None)._public, self.view_for(actor)
        prompt = {name: value for name, value in now.items() if name == "seq" or name not in late.fields}
        return Layers(late, Layer.of(prompt))

    def _layer(self, viewer: Viewer, actor: Actor, seat: Seat | None, earlier: Layer | None) -> Layer:
        seen = Seen(self._game, self.show, self.context, actor, seat)
        if earlier:
            if earlier.inputs is not self._compared:
                self._compared, self._changed = earlier.inputs, changed_between(earlier.inputs, self._inputs)
            if layer := earlier.after(self._changed, seen, self._inputs):
                return layer
        return self._recipes[viewer].afresh(seen, self._inputs)

    def _seen_by(self, seat: Seat | None) -> "Views":
        """What is narrowed is made afresh, so that nothing of the whole state can stay in it."""
        if seat not in self._narrowed:
            context, show = self.context, self._game.views.seen_by(self.show, seat)
            self._narrowed[seat] = None
            if show is not self.show and not context.hindsight:
                own = Pair(context.selected.a if seat == "a" else (), context.selected.b if seat == "b" else ())
                self._narrowed[seat] = Views(self._game, show, replace(context, selected=own))
        return self._narrowed[seat] or self


def view_schemas(games: Collection[AnyFormat]) -> Iterator[type]:
    """Every whole view as a TypedDict, with the features' fields, for the API's schema."""

    def whole(view: type, *viewers: Viewer) -> type:
        added = {part.fields: None for game in games for part in parts_for(game, *viewers)}
        made = new_class(view.__name__, (view, *filter(None, added)))
        made.__doc__ = view.__doc__
        return made

    for host, contestant, board in filter(None, (*(game.views.types for game in games), BASIC_VIEWS)):
        yield whole(host, "everyone", "console")
        yield whole(contestant, "everyone", "contestant")
        yield whole(board, "everyone", "board")
    yield whole(OfficeView, "office")
