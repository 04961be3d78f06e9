"""Excel workbooks, cell by cell as they are shown.

Spreadsheet libraries either drop number formats, and with them 80% and 007, or build the whole
rectangle up to the farthest cell, which a tiny file can make enormous.
"""

import posixpath
import re
from functools import lru_cache

from app.content.limits import MAX_COLUMNS
from app.content.tables.archive import Archive
from app.content.tables.number_format import BUILT_IN, shown
from app.content.tables.table import Budget, Table

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_MAX_LISTED = 100_000


def read_xlsx(archive: Archive) -> list[Table]:
    book = _elements(archive, "xl/workbook.xml", "sheet", "workbookPr")
    links = [link for _, link in _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")]
    paths = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
    by_type = {link["Type"].rpartition("/")[2]: paths[link["Id"]] for link in links}
    strings = _shared_strings(archive, by_type.get("sharedStrings", "xl/sharedStrings.xml"))
    formats = _formats(archive, by_type.get("styles", "xl/styles.xml"))
    from_1904 = any(attributes.get("date1904") in ("1", "true") for _, attributes in book)
    budget, tables = Budget(), []
    for tag, sheet in book:
        if tag == "sheet":
            table = budget.table(sheet.get("name", ""), sheet.get("state", "visible") != "visible")
            path = paths.get(next((value for key, value in sheet.items() if key.endswith(":id")), ""))
            if path:
                cells = _Cells(table, budget, strings, formats, from_1904)
                archive.parse(path, cells.start, cells.end, cells.text)
            tables.append(table)
    return tables


@lru_cache(maxsize=512)
def _local(tag: str) -> str:
    return tag.rpartition(":")[2]


@lru_cache(maxsize=512)
def _column(letters: str) -> int:
    number = 0
    for letter in letters[:4].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return max(number - 1, 0)


def _elements(archive: Archive, path: str, *tags: str) -> list[tuple[str, dict[str, str]]]:
    found: list[tuple[str, dict[str, str]]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if _local(tag) in tags and len(found) < _MAX_LISTED:
            found.append((_local(tag), attributes))

    archive.parse(path, start)
    return found


def _formats(archive: Archive, path: str) -> dict[str, str]:
    """The number format of each cell style."""
    if path not in archive:
        return {}
    codes = {str(number): code for number, code in BUILT_IN.items()}
    formats: dict[str, str] = {}
    section = ""
    for tag, attributes in _elements(archive, path, "numFmt", "xf", "cellXfs", "cellStyleXfs", "dxfs"):
        if tag == "numFmt" and not section:
            codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif tag == "xf" and section == "cellXfs":
            formats[str(len(formats))] = codes.get(attributes.get("numFmtId", ""), "")
        elif tag not in ("numFmt", "xf"):
            section = tag
    return formats


class _Text:
    """Gathers the runs of a string, leaving out its pronunciation guide."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._open = self._phonetic = False

    def enter(self, tag: str) -> None:
        self._phonetic = self._phonetic or tag == "rPh"
        self._open = tag in ("t", "v") and not self._phonetic

    def leave(self, tag: str) -> None:
        self._open = False
        self._phonetic = self._phonetic and tag != "rPh"

    def text(self, piece: str) -> None:
        if self._open:
            self._pieces.append(piece)

    def take(self) -> str:
        text = "".join(self._pieces)
        self._pieces.clear()
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


def _shared_strings(archive: Archive, path: str) -> list[str]:
    strings: list[str] = []
    current = _Text()

    def end(tag: str) -> None:
        current.leave(tag := _local(tag))
        if tag == "si":
            strings.append(current.take())

    if path in archive:
        archive.parse(path, lambda tag, _: current.enter(_local(tag)), end, current.text)
    return strings


class _Cells(_Text):
    def __init__(self, table: Table, budget: Budget, strings: list[str], formats: dict[str, str], from_1904: bool):
        super().__init__()
        self._table, self._budget = table, budget
        self._strings, self._formats, self._from_1904 = strings, formats, from_1904
        self._line, self._column = 0, -1
        self._row: list[str] = []
        self._cell: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = _local(tag)
        if tag == "c":
            self._cell = attributes
            place = attributes.get("r")
            self._column = _column(place.rstrip("0123456789")) if place else self._column + 1
        elif tag == "row":
            self._line = int(attributes.get("r", "")[:9] or self._line + 1)
            self._row, self._column = [], -1
        else:
            self.enter(tag)

    def end(self, tag: str) -> None:
        tag = _local(tag)
        if tag == "c":
            if stored := self.take():
                self._put(self._shown(stored))
        elif tag == "row":
            self._budget.add(self._table, self._line, self._row)
            self._row = []
        else:
            self.leave(tag)

    def _put(self, text: str) -> None:
        if self._column >= MAX_COLUMNS:
            self._table.clipped = True
        elif self._column == len(self._row):
            self._row.append(text)
        elif text:
            self._row += [""] * (self._column + 1 - len(self._row))
            self._row[self._column] = text

    def _shown(self, stored: str) -> str:
        match self._cell.get("t", "n"):
            case "s":
                return self._strings[int(stored)]
            case "b":
                return "TRUE" if stored in ("1", "true") else "FALSE"
            case "d":
                return stored.removesuffix("Z").removesuffix("T00:00:00")
            case "n":
                try:
                    return shown(float(stored), self._formats.get(self._cell.get("s", "0"), ""), self._from_1904)
                except ValueError:
                    return stored
            case _:
                return stored
