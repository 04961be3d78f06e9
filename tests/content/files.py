"""Small files for the readers' tests, and a short way to say what was read."""

import io
import zipfile

import openpyxl

from app.content.questions import read_questions


def read(content, **options):
    return read_questions(content.encode() if isinstance(content, str) else content, **options)


def pairs(content, **options):
    return [(question.text, question.answer) for question in read(content, **options).questions]


def answers(content, **options):
    return [answer for _, answer in pairs(content, **options)]


def xlsx(hidden=(), **sheets):
    """A cell is a value, or a (value, number format) pair."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(line, column, value).number_format = code
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_row(*cells, repeat=1, across=1):
    opening = f'<table:table-cell table:number-columns-repeated="{across}">'
    inner = "".join(f"{opening}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeat}">{inner}</table:table-row>'


def ods(*rows):
    table = f'<table:table table:name="Sheet1">{"".join(rows)}</table:table>'
    return zipped({"content.xml": f"<office:document-content>{table}</office:document-content>"})
