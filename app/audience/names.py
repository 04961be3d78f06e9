"""Members' names: making one up, and telling one that must not go on air."""

import json
import random
import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from app.engine.rules.names import likeness
from app.people.store.contestants import folded
from app.words.catalogue import in_language
from app.words.message import message

_ANIMALS = (
    message("animal.badger", "Badger"),
    message("animal.dolphin", "Dolphin"),
    message("animal.falcon", "Falcon"),
    message("animal.flamingo", "Flamingo"),
    message("animal.giraffe", "Giraffe"),
    message("animal.hedgehog", "Hedgehog"),
    message("animal.jaguar", "Jaguar"),
    message("animal.kangaroo", "Kangaroo"),
    message("animal.koala", "Koala"),
    message("animal.lynx", "Lynx"),
    message("animal.otter", "Otter"),
    message("animal.owl", "Owl"),
    message("animal.panda", "Panda"),
    message("animal.penguin", "Penguin"),
    message("animal.tiger", "Tiger"),
    message("animal.toucan", "Toucan"),
)

_LISTS = {"en": "english", "es": "spanish", "fr": "french", "de": "german", "pt": "portuguese", "ru": "russian"}
_ALSO_NAMES = {"butt", "concha", "dick", "hooker", "lolita", "shota"}
"""On a list, and also what real people are called."""
_RUDE_ANYWHERE = re.compile("fuck|nigger|faggot|asshole")
"""Even inside a longer word. Most of a list cannot be: think of Scunthorpe."""

_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+")
_STRETCHED = re.compile(r"(.)\1{2,}")
_DISGUISED = re.compile(r"[\w@$!]*[^\W\d_][\w@$!]*")


def made_up(number: int, language: str) -> str:
    return f"{in_language(random.choice(_ANIMALS)(), language)} {number}"


def _plain(text: str) -> str:
    return folded(likeness(text))


@cache
def _rude_phrases(language: str) -> frozenset[str]:
    """glin-profanity's lists alone. Its own matcher takes Analía and Player 455 for rude."""
    files = (f"glin_profanity/data/dictionaries/{_LISTS[each]}.json" for each in {"en", language} & _LISTS.keys())
    paths = map(distribution("glin-profanity").locate_file, files)
    listed = (_plain(phrase) for path in paths for phrase in json.loads(Path(str(path)).read_bytes())["words"])
    phrases = (" ".join(_WORD.findall(phrase)) for phrase in listed if not re.search(r"[\d*@$!]", phrase))
    return frozenset(phrase for phrase in phrases if len(phrase) > 2) - _ALSO_NAMES


def _readings(name: str) -> list[list[str]]:
    """The words that people might see in it: as it is written, and through the usual disguises."""
    plain = _plain(name)
    lettered = _DISGUISED.sub(lambda word: word[0].translate(_LOOKALIKES), plain)
    texts = (
        plain,
        _plain(_HUMP.sub(" ", name)),
        lettered,
        _STRETCHED.sub(r"\1", plain),
        _STRETCHED.sub(r"\1\1", plain),
    )
    readings = [_WORD.findall(text) for text in dict.fromkeys(texts)]
    return [*readings, ["".join(word for word in readings[0] if len(word) == 1)]]


def is_rude(name: str, language: str) -> bool:
    """By whole words, in English and in the show's language."""
    rude = _rude_phrases(language)
    return any(
        _RUDE_ANYWHERE.search(" ".join(words))
        or any(" ".join(words[at : at + size]) in rude for size in (1, 2, 3) for at in range(len(words)))
        for words in _readings(name)
    )
