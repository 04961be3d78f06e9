"""The show's own sounds, and which pictures it uses."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from app.engine.rules.events import Entry, Event, FeatureEvent
from app.engine.rules.plugin import RulesPlugin, Slice
from app.engine.rules.seen import ViewPart
from app.engine.rules.state import AnyShow

SoundName = Literal[
    "lobby", "thinking", "buzz_a", "buzz_b", "right", "wrong", "time_up", "dice", "doubles", "bad_roll", "win",
    "jackpot", "tick", "knockout", "insured", "take_off", "bank", "new_round",
]  # fmt: skip
"""The two music beds, then the sounds of static/lib/sound-scores.js."""


_SOUNDS: Slice[dict[str, str]] = Slice("sounds", dict[str, str], {})
"""The media that the show plays in place of its built-in sounds, by their names."""
sounds_of = _SOUNDS.of


class SoundSet(FeatureEvent, frozen=True, tag="sound_set"):
    sound: str
    media: str | None


class SoundFields(TypedDict):
    sounds: dict[str, str]
    """The media that replaces each built-in sound, and the music beds."""


class PicturesUsed(NamedTuple):
    """A feature's part, for keeping the pictures that it shows from being deleted."""

    ids: Callable[[AnyShow], Iterable[str | None]]


def _evolve(show: AnyShow, event: Event, entry: Entry) -> AnyShow:
    if not isinstance(event, SoundSet):
        return show
    sounds = {**sounds_of(show), event.sound: event.media}
    return _SOUNDS.put(show, {name: media for name, media in sounds.items() if media})


RULES = RulesPlugin(
    state=_SOUNDS,
    events=(SoundSet,),
    evolve=_evolve,
    views=(ViewPart("everyone", lambda seen: {"sounds": sounds_of(seen.show)}, "slices.sounds", SoundFields),),
    copied=lambda show: [SoundSet(sound, media) for sound, media in sounds_of(show).items()],
)
