"""Several choices written in one cell."""

import re
from collections.abc import Callable, Sequence

from app.games.material import MAX_CHOICES

_BRACKETED = re.compile(r"""\[\s*["'].*["']\s*\]|\[[\d\s.,-]+\]""", re.DOTALL)
_ITEM = re.compile(r""""((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|(-?[\d.]+)""")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_LETTERED = re.compile(r"(?:^|[\s,;|])\(?[A-Ja-j][).]\s")
_COMMA = re.compile(r",(?!\d{3}\b)")
_LONGEST_CHARS = 6000


def splitter(cells: Sequence[str], commas: bool) -> Callable[[str], list[str]]:
    """How to split a column's cells, going by the mark that most of them share."""
    marks = [re.compile(re.escape(mark)) for mark in ("|", "\n", ";")]
    if commas:
        marks += [_COMMA, re.compile("/")]
    mark = next((m for m in marks if sum(1 for cell in cells if m.search(cell)) * 2 >= len(cells) > 0), None)

    def split(cell: str) -> list[str]:
        if len(cell) > _LONGEST_CHARS:
            return [cell]
        if _BRACKETED.fullmatch(cell):
            return [_ESCAPE.sub(_unescaped, "".join(item)) for item in _ITEM.findall(cell)]
        if _LETTERED.match(cell) and cell.lstrip("(")[0] in "Aa" and len(parts := _LETTERED.split(cell)) > 2:
            return [part.strip(" ,;|\n") for part in parts[1:]]
        return mark.split(cell, MAX_CHOICES + 1) if mark else [cell]

    return split


def _unescaped(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if len(match[1]) == 5 else {"n": " ", "t": " "}.get(match[1], match[1])
