"""Views as frames, whole or as what has changed. What roles share is encoded once for them all."""

from collections.abc import Sequence

from msgspec import Raw, Struct

from app.engine.rules.layers import Layer, View
from app.engine.rules.state import Happening
from app.engine.rules.views import Layers
from app.engine.screens.screen import frame_of

_WHOLE = b'{"type":"state","state":{%b%b}'
_SMALL = b'{"type":"state_changes","changes":{%b%b,"recent_kept":%d}'


class _Shared(Struct):
    """Fields that several roles are to be sent. `recent` is most of them, so it is kept encoded."""

    fields: View
    recent_kept: int = 0
    encoded: bytes = b""

    def beneath(self, own: View) -> bytes:
        """The members of a JSON object, less those that a role has its own of."""
        if not own.keys().isdisjoint(self.fields):
            return frame_of({name: value for name, value in self.fields.items() if name not in own})[1:-1]
        self.encoded = self.encoded or frame_of(self.fields)[1:-1]
        return self.encoded


class StateFrames:
    """Each is made once, for all the screens that need it."""

    __slots__ = ("_frames", "_recent", "_shared")

    def __init__(self) -> None:
        self._recent: tuple[Sequence[Happening], list[bytes]] = ((), [])
        """The last that went into a whole state, and each of its items encoded. Most will be in the next one too."""
        self._shared: dict[tuple[int, int], _Shared | None] = {}
        self._frames: dict[tuple[int, int, int, int], bytes] = {}

    def forget(self) -> None:
        self._shared.clear()
        self._frames.clear()

    def since(self, had: Layers | None, now: Layers) -> bytes:
        """What brings a screen that has that view up to date."""
        shared, own = (had.shared.version, had.own.version) if had else (0, 0)
        if (frame := self._frames.get(key := (shared, own, now.shared.version, now.own.version))) is None:
            frame = self._frames[key] = (had and self._small(had, now)) or self._whole(now)
        return frame

    def _whole(self, now: Layers) -> bytes:
        fields, own = now.shared.fields, now.own.fields
        if (shared := self._shared.get(key := (0, now.shared.version))) is None:
            shared = self._shared[key] = _Shared(fields | {"recent": self._encoded(fields["recent"])})
        return _WHOLE % (shared.beneath(own), _ending(own))

    def _encoded(self, recent: Sequence[Happening]) -> Raw:
        earlier, items = self._recent
        kept = _overlap(earlier, recent)
        items = [*items[len(items) - kept :], *map(frame_of, recent[kept:])]
        self._recent = (recent, items)
        return Raw(b"[%b]" % b",".join(items))

    def _small(self, had: Layers, now: Layers) -> bytes | None:
        if (shared := self._shared.get(key := (had.shared.version, now.shared.version))) is None:
            shared = self._shared[key] = _shared_changes(had.shared, now.shared)
        if shared and (own := _changes(had.own, now.own)) is not None:
            return _SMALL % (shared.beneath(now.own.fields), _ending(own), shared.recent_kept)
        # A field may only have moved from one layer to the other.
        if merged := _shared_changes(Layer.of(had.whole()), Layer.of(now.whole())):
            return _SMALL % (merged.beneath({}), b"}", merged.recent_kept)
        return None


def _ending(fields: View) -> bytes:
    """The rest of a JSON object that has some members already."""
    return b"," + frame_of(fields)[1:] if fields else b"}"


def _changes(had: Layer, now: Layer) -> View | None:
    """None unless both have the same fields."""
    if now.changed_from == had.version:
        return now.changes
    if now.version == had.version:
        return {}
    if now.fields.keys() != had.fields.keys():
        return None
    return {name: value for name, value in now.fields.items() if value != had.fields[name]}


def _shared_changes(had: Layer, now: Layer) -> _Shared | None:
    if (changes := _changes(had, now)) is None:
        return None
    recent = now.fields["recent"]
    kept = _overlap(had.fields["recent"], recent)
    return _Shared(changes | {"recent": Raw(frame_of(recent[kept:]))}, kept)


def _overlap(earlier: Sequence[Happening], later: Sequence[Happening]) -> int:
    """How many of the last items of `earlier` begin `later`."""
    for size in range(min(len(earlier), len(later)), 0, -1):
        if earlier[-1]["seq"] == later[size - 1]["seq"] and earlier[-size:] == later[:size]:
            return size
    return 0
