"""What the server has to say, as an id and its values. Each package lists its own in a `messages` module."""

import re
from collections.abc import Callable
from typing import Any

from typing_extensions import TypedDict


class Message(TypedDict):
    """A page looks `id` up in its own language. A value is text, a number, another message, or a list of those."""

    id: str
    values: dict[str, Any]


Template = Callable[..., Message]
"""Takes the values by name."""

_ENGLISH: dict[str, tuple[str, str]] = {}


def message(id: str, text: str) -> Template:
    """Ids are logged and sent to other people's programs, so one is never renamed or given another meaning."""
    return counted(id, text, text)


def counted(id: str, one: str, many: str) -> Template:
    """A message whose form follows its value `count`."""
    if _ENGLISH.setdefault(id, (one, many)) != (one, many):
        raise ValueError(f"two messages have the id {id}")

    def fill(**values: Any) -> Message:
        return {"id": id, "values": values}

    return fill


# The name by which a message is declared tells which pages carry its translation. Any page may show a plain `message`.
crew_message, crew_counted = message, counted
"""What only the crew can be told."""
setup_message = message
"""Words for choosing a game and its rules, which the audience's phones do without."""


def english(told: Message) -> str:
    one, many = _ENGLISH[told["id"]]
    values = told["values"]
    texts = {name: value if type(value) is str else _text(value) for name, value in values.items()}
    return (one if values.get("count") == 1 else many).format_map(texts)


def read_back(id: str, text: str) -> Message | None:
    """The message of this id whose English is `text`, for words that were stored as English."""
    pattern = _ENGLISH.get(id) and re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", re.escape(_ENGLISH[id][1]))
    found = pattern and re.fullmatch(pattern, text)
    return Message(id=id, values=found.groupdict()) if found else None


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return english(Message(id=value["id"], values=value["values"]))
    if isinstance(value, list | tuple):
        items = [_text(item) for item in value]
        return " and ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)
    return f"{value:,}" if isinstance(value, int | float) else str(value)
