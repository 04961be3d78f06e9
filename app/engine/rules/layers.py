"""Keeping one viewer's fields up to date, by making again only the parts whose inputs have changed."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import chain, compress, count
from operator import attrgetter, is_not, itemgetter, ne
from typing import Any, cast

from msgspec import Struct

from app.engine.rules.seen import Game, Part, Seen, ViewContext, ViewPart
from app.engine.rules.state import AnyShow

View = dict[str, Any]

_ABSENT = object()
_versions = count(1)


def _getter(kind: Any, names: Sequence[str]) -> Callable[[Any], Sequence[object]]:
    """An `attrgetter` or `itemgetter` that gives a sequence, however few the names."""
    if len(names) > 1:
        return cast("Callable[[Any], Sequence[object]]", kind(*names))
    getters = [kind(name) for name in names]
    return lambda source: [get(source) for get in getters]


def _slices(names: Sequence[str], slices: dict[str, object]) -> Iterable[object]:
    """A feature may be missing."""
    return map(slices.get, names)


class InputReader:
    """Reads from a state everything that any of these parts declares."""

    def __init__(self, game: Game, parts: Iterable[ViewPart]) -> None:
        self._game, self._paths = game, ["", "context"]
        inside: dict[str, set[str]] = {}
        for path in {path for part in parts for path in part.paths(game) or ()}:
            while path not in self._paths:
                path, _, name = path.rpartition(".")
                inside.setdefault(path, set()).add(name)
        self._steps: list[tuple[int, Callable[[Any], Iterable[object]], Sequence[object]]] = []
        for parent in sorted(inside):
            names = sorted(inside[parent])
            getter = partial(_slices, names) if parent == "slices" else _getter(attrgetter, names)
            self._steps.append((self._paths.index(parent), getter, [_ABSENT] * len(names)))
            self._paths += [f"{parent}.{name}".lstrip(".") for name in names]

    def places_of(self, part: ViewPart) -> list[int] | None:
        """Where its own inputs are among those of a state."""
        paths = part.paths(self._game)
        return None if paths is None else [self._paths.index(path) for path in paths]

    def of(self, show: AnyShow, context: ViewContext) -> list[object]:
        found: list[object] = [show, context]
        for place, getter, absent in self._steps:
            parent = found[place]
            found += absent if parent is None or parent is _ABSENT else getter(parent)
        return found


def changed_between(before: Sequence[object], after: Sequence[object]) -> bytes:
    """A byte for each input: 1 where it is another object. State is immutable, so the rest are as they were."""
    return bytes(map(is_not, before, after))


class _Update(Struct, frozen=True):
    """What to make again after some inputs have changed, and the fields that it gave before."""

    parts: Sequence[tuple[Callable[[Seen], Part], tuple[str, ...]]]
    values_in: Callable[[View], Sequence[object]]


_Updates = Callable[[bytes], _Update | None]
"""Takes which inputs have changed. Play changes few sets of them, so the answers are kept."""


class Layer(Struct, frozen=True):
    """The fields of one list of parts, for one viewer and state."""

    fields: View
    version: int
    """Layers of one version have the same fields."""
    changed_from: int = 0
    changes: View = {}
    """All that differs from that version."""
    inputs: Sequence[object] = ()
    updates: _Updates | None = None

    @staticmethod
    def of(fields: View) -> "Layer":
        """One that no recipe made, so that none can build on it."""
        return Layer(fields, next(_versions))

    def after(self, changed: bytes, seen: Seen, inputs: Sequence[object]) -> "Layer | None":
        """For the same viewer, whose inputs differ as `changed` says. None if it must be made afresh."""
        if not (self.updates and (update := self.updates(changed))):
            return None
        made: View = {}
        for make, names in update.parts:
            if tuple(part := make(seen)) != names:
                return None
            made |= part
        if changes := dict(compress(made.items(), map(ne, made.values(), update.values_in(self.fields)))):
            return Layer(self.fields | changes, next(_versions), self.version, changes, inputs, self.updates)
        return Layer(self.fields, self.version, self.changed_from, self.changes, inputs, self.updates)


class Recipe:
    """The parts for one kind of viewer."""

    def __init__(self, parts: Sequence[ViewPart], reader: InputReader) -> None:
        self._makers = [part.make for part in parts]
        self._reads = [reader.places_of(part) for part in parts]
        self._updates_for = lru_cache(maxsize=64)(lambda shape: lru_cache(maxsize=1024)(partial(self._update, shape)))

    def afresh(self, seen: Seen, inputs: Sequence[object]) -> Layer:
        parts = [make(seen) for make in self._makers]
        fields: View = {}
        for part in parts:
            fields |= part
        return Layer(fields, next(_versions), inputs=inputs, updates=self._updates_for(tuple(map(tuple, parts))))

    def _update(self, shape: Sequence[tuple[str, ...]], changed: bytes) -> _Update | None:
        """`shape` is the names of each part's fields. None if a later part replaces any that are stale."""
        stale = [at for at, reads in enumerate(self._reads) if reads is None or any(changed[i] for i in reads)]
        if any(set(shape[at]).intersection(chain(*shape[at + 1 :])) for at in stale):
            return None
        names = [name for at in stale for name in shape[at]]
        return _Update([(self._makers[at], shape[at]) for at in stale], _getter(itemgetter, names))
