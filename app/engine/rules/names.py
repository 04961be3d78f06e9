"""How names look: which show nothing, and which cannot be told from each other."""

import re
import unicodedata
from functools import lru_cache
from itertools import count

MAX_NAME_CHARS = 60

# Letters and symbols that are drawn as a gap, and the codes that Unicode keeps for characters that are not drawn.
_BLANK = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\u303f\ufffc\U0001d159\U00013441\U00013442\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f]")
_NUMBERED = re.compile(r" \(([0-9]{1,6})\)$")

# The Cyrillic and Greek capitals that have a Latin twin.
_TWINS = str.maketrans(
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0423\u0425\u0405\u0406\u0408"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7",
    "ABEKMHOPCTYXSIJABEZHIKMNOPTYX",
)


def shows_nothing(text: str) -> bool:
    kinds = map(unicodedata.category, _BLANK.sub("", text))
    return all(kind[0] in "ZM" or kind in ("Cf", "Cc") for kind in kinds)


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """The same for names that look the same on the board, which writes them in capitals."""
    if name.isascii():
        return " ".join(name.upper().split())
    drawn = "".join(character for character in _UNSEEN_MARKS.sub("", name) if unicodedata.category(character) != "Cf")
    capitals = unicodedata.normalize("NFKD", _BLANK.sub(" ", drawn)).upper().translate(_TWINS)
    return " ".join(capitals.split())


def plain(name: str) -> str:
    """Without the number that `unlike` adds."""
    return _NUMBERED.sub("", name)


def number_of(name: str) -> int:
    """The number that `unlike` added, or 1."""
    return int(found[1]) if (found := _NUMBERED.search(name)) else 1


def numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return plain(name)[: MAX_NAME_CHARS - len(ending)] + ending


def unlike(name: str, others: list[str]) -> str:
    """`name`, with a number after it if it looks like one of `others`."""
    taken = set(map(likeness, others))
    if likeness(name) not in taken:
        return name
    candidates = (numbered(name, number) for number in count(2))
    return next(candidate for candidate in candidates if likeness(candidate) not in taken)
