"""Telling a workbook from text by its content, whatever the file is called."""

from app.content.errors import Unreadable
from app.content.limits import MAX_COLUMNS
from app.content.report import Report
from app.content.tables.archive import DAMAGE, Archive
from app.content.tables.ods import read_ods
from app.content.tables.table import Table
from app.content.tables.xlsx import read_xlsx

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document. Copy its text and paste it instead",
    "ppt/presentation.xml": "a PowerPoint presentation. Copy its text and paste it instead",
    "xl/workbook.bin": "a binary Excel workbook. Save it as XLSX",
    "index/document.iwa": "a Numbers or Pages document. Export it as XLSX or CSV",
    "collection.anki2": "an Anki package. In Anki, export “Notes in Plain Text” instead",
}


def read_workbook(data: bytes) -> tuple[list[Table], str] | None:
    """The sheets and the kind of workbook; None for what is not a workbook."""
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("The workbook has a password. Save a copy without one.")
        raise Unreadable("The file is in an Office 97–2003 format, such as XLS. Save it as XLSX or CSV.")
    if not data.startswith(_ZIP):
        return None
    try:
        archive = Archive(data)
        if "xl/workbook.xml" in archive:
            return read_xlsx(archive), "Excel workbook"
        if "content.xml" in archive:
            return read_ods(archive), "OpenDocument spreadsheet"
    except DAMAGE as error:
        raise Unreadable("The workbook is damaged, cut short or has a password. Save it again.") from error
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in archive), None)
    raise Unreadable(f"The file is {kind or 'a ZIP archive, not a workbook. Unpack it first'}.")


def report_repairs(table: Table, report: Report) -> None:
    for line in table.mended:
        report.warn("Quotation marks inside a cell were not doubled, and were kept as part of its text.", line)
    for line in table.rejoined:
        report.warn("A comma with a space after it was taken as part of the text.", line)
    if table.clipped:
        report.warn(f"Cells past column {MAX_COLUMNS} were left out.")
