"""The skipped rows and the warnings of one reading."""

from app.content.errors import Unreadable
from app.content.limits import MAX_SKIPPED_LISTED
from app.content.reading import Sheet, Skipped
from app.content.text import quoted

_LINES_NAMED = 8


class Report:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.sheet_name = ""
        """Named in every message, while one of several sheets is being read."""
        self._skipped: list[tuple[int, Skipped]] = []
        self._unlisted = 0
        self._warnings: dict[str, list[int]] = {}

    def skip(self, line: int, reason: str) -> None:
        if len(self._skipped) < MAX_SKIPPED_LISTED:
            self._skipped.append((len(self.sheets), Skipped(line, self._placed(reason))))
        else:
            self._unlisted += 1

    def warn(self, message: str, line: int | None = None) -> None:
        """The same message about many lines becomes one warning."""
        lines = self._warnings.setdefault(self._placed(message), [])
        if line is not None and lines[-1:] != [line]:
            lines.append(line)

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(skip for _, skip in sorted(self._skipped, key=lambda entry: (entry[0], entry[1].line)))

    def warnings(self) -> tuple[str, ...]:
        warnings = [_with_lines(message, lines) for message, lines in self._warnings.items()]
        if self._unlisted:
            warnings.append(f"{self._unlisted:,} more rows were skipped than are listed.")
        return tuple(warnings)

    def nothing_read(self, things: str, advice: str) -> Unreadable:
        skipped = self.skipped()
        cause = f"Line {skipped[0].line}: {skipped[0].reason}" if skipped else advice
        return Unreadable(f"No {things} could be read. {cause}", skipped, tuple(self.sheets))

    def _placed(self, message: str) -> str:
        return f"Sheet {quoted(self.sheet_name)}: {message}" if self.sheet_name else message


def _with_lines(message: str, lines: list[int]) -> str:
    if not lines:
        return message
    named = ", ".join(map(str, lines[:_LINES_NAMED]))
    more = f" and {len(lines) - _LINES_NAMED:,} more" if len(lines) > _LINES_NAMED else ""
    return f"{message} Line{'s' if len(lines) > 1 else ''} {named}{more}."
