"""Open Trivia DB's error codes, and the encodings that its responses use without naming them."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote_plus

from app.content.sheets.drafts import Draft
from app.content.text import quoted, unescape

_CODES = {
    "1": "it did not have enough questions for that request",
    "2": "the request had an invalid parameter",
    "3": "the session token was not found",
    "4": "the session token has used up its questions",
    "5": "there were too many requests",
}
_PERCENT_ENCODED = re.compile(r"(?:[\w.~+*!'()-]|%[0-9A-Fa-f]{2})*+", re.ASCII)
_ENCODED_GAP = re.compile(r"%[0-9A-Fa-f]{2}|[A-Za-z]{2}\+[A-Za-z]")


def error_in_words(code: str) -> str:
    cause = _CODES.get(code, "the request failed")
    number = code if code in _CODES else quoted(code)
    return f"This Open Trivia DB response holds no questions. Its response code {number} means that {cause}."


def decode(draft: Draft) -> None:
    """Each item is judged alone, as a file may be several downloads joined together."""
    decoder = _decoder(draft)
    draft.text, draft.answer, draft.category, draft.kind = map(
        decoder, (draft.text, draft.answer, draft.category, draft.kind)
    )
    draft.wrong = [decoder(answer) for answer in draft.wrong]


def _decoder(draft: Draft) -> Callable[[str], str]:
    parts = (draft.text, draft.answer, draft.category, draft.kind, *draft.wrong)
    if " " not in draft.text:
        try:
            if any([_from_base64(part) for part in parts]):  # noqa: C419 - every part must decode
                return _from_base64
        except ValueError:
            pass
        if all(map(_PERCENT_ENCODED.fullmatch, parts)) and _ENCODED_GAP.search(draft.text):
            return unquote_plus
    return unescape


def _from_base64(text: str) -> str:
    return base64.b64decode(text, validate=True).decode()
