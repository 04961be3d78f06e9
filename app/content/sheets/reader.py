"""Questions from the sheets of a workbook, or from the one table of a text file."""

import re

from app.content.collector import Collector
from app.content.limits import MAX_QUESTIONS, too_many_questions
from app.content.reading import CorrectAs, Hints, Sheet, SheetHints
from app.content.sheets.drafts import settle
from app.content.sheets.guess import asks
from app.content.sheets.headings import stated_form
from app.content.sheets.layout import Layout, find_layout
from app.content.sheets.rows import drafts_of
from app.content.tables.table import Table, column_name, column_values, described
from app.content.tables.workbook import report_repairs
from app.content.text import quoted

_NUMBERED_TEMPLATES = ("Kahoot", "Quizizz", "Blooket")
_DEFAULT_NAME = re.compile(
    r"(?:sheet|tabelle|feuil+e?|hoja|foglio|planilha|folha|blad|list|arkusz|лист|table|questions?)? ?\d*",
    re.IGNORECASE,
)
_NOTES_NAME = re.compile(
    r"read ?me|notes?|instructions?|about|info|help|settings|scores?|teams?|prizes?", re.IGNORECASE
)


def read_sheets(tables: list[Table], hints: Hints, out: Collector) -> str | None:
    """Returns the name of the template that the sheets follow, if any."""
    layouts = [find_layout(table, hints.for_sheet(index)) for index, table in enumerate(tables)]
    refusals = [_refusal(index, tables, layouts, hints.for_sheet(index)) for index in range(len(tables))]
    several = refusals.count(None) > 1
    template = None
    for index, (table, layout, refusal) in enumerate(zip(tables, layouts, refusals, strict=True)):
        if not table.rows:
            continue
        before, form = len(out.questions), None
        if refusal is None:
            out.sheet_name = table.name if several else ""
            topic = table.name if several and not _DEFAULT_NAME.fullmatch(table.name) else ""
            form = _read(table, layout, hints.for_sheet(index), topic, out)
            out.sheet_name = ""
            template = template or layout.template
        elif refusal:
            out.warn(f"Sheet {quoted(table.name)} was left out: {refusal}.")
        columns = described(layout.header, layout.body, layout.roles)
        line = layout.header.line if layout.header else 0
        out.sheets.append(Sheet(index, table.name, line, columns, form, len(out.questions) - before))
    return template


def _is_usable(layout: Layout) -> bool:
    return "question" in layout.roles and ("answer" in layout.roles or "choice" in layout.roles)


def _is_convincing(layout: Layout) -> bool:
    if not _is_usable(layout) or not layout.guessed:
        return _is_usable(layout)
    texts = column_values(layout.body, layout.roles.index("question"))
    return sum(asks(text) or len(text.split()) > 3 for text in texts) * 2 > len(texts)


def _refusal(index: int, tables: list[Table], layouts: list[Layout], hints: SheetHints) -> str | None:
    """Why a sheet is left out; empty where that needs no saying, and None where it is read."""
    table, layout = tables[index], layouts[index]
    if hints.skip or not table.rows:
        return ""
    if not _is_usable(layout):
        return "it has no column of questions with their answers"
    if hints.roles is not None:
        return None
    if table.hidden:
        return "it is hidden"
    doubtful = layout.guessed and (_NOTES_NAME.fullmatch(table.name) or not _is_convincing(layout))
    if doubtful and any(other is not layout and _is_convincing(other) for other in layouts):
        return "it does not look like questions"
    return None


def _read(table: Table, layout: Layout, hints: SheetHints, topic: str, out: Collector) -> CorrectAs | None:
    report_repairs(table, out)
    if layout.guessed:
        out.warn(_guess_in_words(layout))
    if layout.header and hints.header_row is None and not layout.template:
        for row in table.rows:
            if row.line >= layout.header.line:
                break
            if row.filled() > 1 and any(cell.rstrip().endswith("?") for cell in row.cells):
                out.skip(row.line, f"It is above the header, which is on line {layout.header.line}.")
            elif row.filled() >= max(2, layout.header.filled()):
                out.warn("What is above the header was left out.", row.line)
    if layout.header and hints.roles is None and len(layout.body) > 1:
        for column in range(len(layout.header.cells), len(layout.roles)):
            if layout.roles[column] == "ignore" and len(column_values(layout.body, column)) > 1:
                out.warn("Columns with no heading were left out.")
    drafts, whole = [], len(out.questions)
    for draft in drafts_of(table, layout, out):
        draft.category = draft.category or topic
        drafts.append(draft)
        whole += bool(draft.text and draft.answer)
        if whole > MAX_QUESTIONS:
            raise too_many_questions()
    forced = hints.correct_as or ("number" if layout.template in _NUMBERED_TEMPLATES else None)
    stated = stated_form(layout.heading("answer"))
    if forced == "number" and not hints.correct_as and layout.template == "Quizizz":
        # Home-made sheets use the same headings, with answers as text.
        forced, stated = None, "number"
    return settle(drafts, out, stated, forced, verbatim=layout.template == "Tossup")


def _guess_in_words(layout: Layout) -> str:
    parts = []
    words = {"question": "question", "answer": "right answer", "choice": "choices", "wrong": "wrong answers"}
    for role, word in words.items():
        if names := [column_name(column) for column, held in enumerate(layout.roles) if held == role]:
            parts.append(f"{', '.join(names)} as the {word}")
    start = f"Line {layout.header.line} was taken as a header" if layout.header else "There is no header"
    advice = "Swap them if they are the wrong way round." if len(parts) == 2 else "Check that this is right."
    return f"{start}, and the columns were read by what they hold: {'; '.join(parts)}. {advice}"
