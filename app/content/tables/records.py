"""Splitting delimited text into records, including those whose quotation marks were never doubled.

The `csv` module either stops at such a record or silently runs it into the next.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from app.content.limits import MAX_COLUMNS

_CONTENT = re.compile(r"\S")
_MENDABLE_CHARS = 10_000


class Record(NamedTuple):
    line: int
    cells: list[str]
    state: Literal["sound", "mended", "broken"] = "sound"


def records(text: str, separator: str) -> Iterator[Record]:
    """A separator of several characters, such as " - ", splits a line once and knows no quoting."""
    mark = re.escape(separator)
    field = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?={mark}|\n|\Z)|(?! *+")([^\n{mark}]*+)')
    position, counted, line = 0, 0, 1
    while content := _CONTENT.search(text, position):
        start = max(position, text.rfind("\n", position, content.start()) + 1)
        line += text.count("\n", counted, start)
        counted = start
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        physical = text[start:end]
        if len(separator) > 1:
            yield Record(line, physical.split(separator, 1))
        elif '"' not in physical:
            yield Record(line, physical.rstrip(separator).split(separator, MAX_COLUMNS))
        elif (strict := _strict(text, start, field)) and not _swallows(strict[0], physical, separator):
            cells, end = strict
            yield Record(line, cells)
        elif mended := _mended(physical.rstrip(), separator):
            yield Record(line, mended, "mended")
        else:
            yield Record(line, physical.split(separator, MAX_COLUMNS), "broken")
        position = end + 1


def _strict(text: str, position: int, field: re.Pattern[str]) -> tuple[list[str], int] | None:
    cells: list[str] = []
    while match := field.match(text, position):
        if len(cells) <= MAX_COLUMNS:
            cells.append(match[2] if match[1] is None else match[1].replace('""', '"'))
        position = match.end()
        if position == len(text) or text[position] == "\n":
            return cells, position
        position += 1
    return None


def _swallows(cells: list[str], first_line: str, separator: str) -> bool:
    """Whether a quotation mark that was never closed has run on over whole rows to some later one."""
    if first_line.count('"') % 2 == 0:
        return False
    row_like = re.compile(rf"\?{re.escape(separator)}\S")
    return any(
        "\n" in cell and sum(1 for part in cell.split("\n", 3)[:3] if row_like.search(part)) >= 2 for cell in cells
    )


def _mended(line: str, separator: str) -> list[str] | None:
    if len(line) > _MENDABLE_CHARS:
        return None
    cells = []
    pieces = iter(line.split(separator))
    for piece in pieces:
        cell = piece.strip(" ")
        if not cell.startswith('"'):
            if cell.count('"') % 2 and cell.endswith('"') and not cell[-2].isdigit():
                return None
            cells.append(piece)
        elif _opens_with_quotation(cell):
            cells.append(cell)
        else:
            # The cell ends at the first separator that follows a quotation mark with none left open.
            parts, marks = [piece], piece.count('"')
            while marks % 2 or not parts[-1].rstrip(" ").endswith('"'):
                if (more := next(pieces, None)) is None:
                    return None
                parts.append(more)
                marks += more.count('"')
            inner = separator.join(parts).strip(" ")[1:-1]
            if f'"{separator}"' in inner:
                return None
            cells.append(inner if '"' in inner.replace('""', "") else inner.replace('""', '"'))
    return cells


def _opens_with_quotation(cell: str) -> bool:
    """As in `"Hamlet" is set where?`: the marks belong to the text, and do not wrap the cell."""
    second = cell.find('"', 1)
    return (
        1 < second < len(cell) - 1
        and cell.count('"') % 2 == 0
        and cell[second - 1] not in " (["
        and not cell[second + 1].isalnum()
    )
