"""The tables of limits. `{module.NAME}` is that constant of `app`, and `{module.NAME:bytes}` writes it as a size."""

import re
import sys
from collections.abc import Mapping
from importlib import import_module
from pkgutil import resolve_name

from app.server.limits import Rate
from scripts.reference.markdown import table

SIZES = {
    "Socket frame": "{server.limits.MAX_FRAME_BYTES:bytes}",
    "JSON body": "{server.limits.MAX_BODY_BYTES:bytes}, nested {server.limits.MAX_NESTING} deep",
    "Page of a list": "{server.paging.MAX_LIMIT} items",
    "Name": "{engine.rules.names.MAX_NAME_CHARS} characters",
    "Title, episode, category, prize, sponsor, headline": "{engine.rules.material.MAX_LABEL_CHARS} characters",
    "Question": "{engine.rules.material.MAX_QUESTION_CHARS} characters, {engine.rules.material.MAX_CHOICES} choices",
    "Answer": "{engine.rules.material.MAX_ANSWER_CHARS} characters",
    "Note, explanation": "{engine.rules.material.MAX_NOTE_CHARS} characters",
    "Reason, reference": "{engine.rules.fields.MAX_REASON_CHARS} characters",
    "Amount": "{engine.rules.material.MAX_AMOUNT}; in a house rule {engine.rules.house_rules.MAX_RULE_AMOUNT}",
    "Lightning invoice": "{money.lightning.invoices.MAX_CHARS} characters",
    "Lightning address": "{money.lightning.addresses.MAX_CHARS} characters",
    "A show's questions": "{questions.file_jobs.MAX_BANK_QUESTIONS}, with the largest "
    "{questions.store.lists.MAX_CATEGORIES} categories listed",
    "A show's prizes; pictures": "{engine.rules.material.MAX_PRIZES}; {media.store.pictures.MAX_PICTURES}",
    "A show's media": "{media.store.files.MAX_FILES} files, {media.store.files.MAX_SHOW_BYTES:bytes}",
    "Outputs; cues": "{cues.setup.MAX_OUTPUTS}; {cues.setup.MAX_CUES}",
    "Slides": "{slides.rules.MAX_SLIDES}, each with {slides.rules.MAX_TEXT_CHARS} characters of text",
    "Waiting line": "{engine.rules.state.MAX_LINE} people",
    "Audience": "{audience.membership.MAX_MEMBERS} members, {audience.rules.commands.MAX_TEAMS} teams",
    "Votes in one request": "{audience.chat.MAX_VOTES}",
    "Class": "{games.number_knockout.classroom.play_along.MAX_PUPILS} pupils who joined or played in the last "
    "{audience.store.own_parts.AWAY_AFTER_HOURS} hours; {roster.rules.MAX_NAMES} on a roster",
    "Presses and other commands that change nothing": "{engine.room.allowance.MAX_IDLE_PER_STEP} are logged for each "
    "player and step",
    "Early presses in a casual game": "{engine.room.allowance.MAX_CASUAL_ASIDES} for each player and match",
    "A casual game's log": "No new match after {engine.room.allowance.MAX_CASUAL_ENTRIES} entries",
    "Audit to verify": "{records.audit.file.MAX_AUDIT_BYTES} bytes, {records.audit.file.MAX_MOVES} moves",
}
FILES = {
    "Picture": "{media.picture.MAX_PICTURE_BYTES:bytes}, {media.picture.MAX_PIXELS} pixels",
    "Sound, video": "{media.probing.MAX_MEDIA_BYTES:bytes}",
    "Questions in a file": "{questions.files.limits.MAX_QUESTIONS}",
    "Text, XLS or prize file": "{questions.files.limits.MAX_FILE_BYTES:bytes}, "
    "{questions.files.limits.MAX_TEXT_LINES} lines",
    "Zip, SIGame pack": "{questions.file_jobs.MAX_ZIP_BYTES:bytes}",
    "Workbook or document, unpacked": "{questions.files.limits.MAX_UNPACKED_BYTES:bytes}, "
    "{questions.files.limits.MAX_XML_TAGS} XML tags, {questions.files.limits.MAX_SHEETS} sheets",
    "Filled cells": "{questions.files.limits.MAX_ROWS} rows, {questions.files.limits.MAX_CELLS} cells, "
    "{questions.files.limits.MAX_CELL_CHARS} characters",
    "JSON, YAML": "{questions.files.limits.MAX_JSON_DEPTH} deep; {questions.files.limits.MAX_JSON_CONTAINERS} JSON "
    "lists and objects, or twice as many YAML values, counting each use of an alias",
    "Columns read; skipped rows listed": "{questions.files.limits.MAX_COLUMNS}; "
    "{questions.files.limits.MAX_SKIPPED_LISTED}",
}
CONNECTIONS = {
    "Time to say hello": "{server.limits.HELLO_MS} ms, or a fifth of that while {server.limits.MAX_UNGREETED} wait",
    "Sockets on one key, before the oldest is closed": "{server.limits.MAX_SOCKETS_PER_HOST} for crew, "
    "{server.limits.MAX_SOCKETS_PER_SEAT} for a player, {server.limits.MAX_SOCKETS_PER_MEMBER} for a member",
    "Spectators": "{server.limits.MAX_SPECTATORS}, within three quarters of the open-file limit",
    "Members' and spectators' sockets": "{server.limits.MAX_ONLOOKERS}, within seven eighths of it",
    "A socket that reads nothing": "Closed after {server.limits.STALLED_SECONDS} s",
    "A show's unsaved votes": "{audience.ballot_box.MAX_WAITING_VOTES}",
    "Imports under way": "{engine.database.bulk_writes.MAX_IMPORTS_AT_ONCE}",
    "Public replays and audits waiting": "{engine.database.store.MAX_WAITING_PUBLIC_READS}",
    "Casual games": "{server.limits.MAX_CASUAL_SHOWS}",
}
RATES = {
    "HOST_COMMANDS": "The crew's commands",
    "SEAT_COMMANDS": "A player's commands",
    "BOARD_COMMANDS": "A board's frames",
    "MEMBER_FRAMES": "A member's frames and commands",
    "CLAIMS": "A contestant's claims",
    "COPIES": "Copies of a show",
    "CASUAL_COMMANDS": "Commands in casual games †",
    "CASUAL_SHOWS": "New casual games †",
    "READS": "Requests with a player's or board's key †",
    "PUBLIC_READS": "Requests with no key †",
    "REPLAYS": "Replays without the host's key †",
    "JOINS": "Joining the line †",
    "MEMBER_JOINS": "Joining the audience †",
    "TOKENS": "Joining by QR code †",
    "WRONG_CODES": "Wrong room codes †",
    "WRONG_KEYS": "Wrong keys †",
}


def _written(place: re.Match[str]) -> str:
    value = resolve_name(f"app.{place[1]}:{place[2]}")
    if not place[3]:
        return f"{value:,}"
    power = min((value.bit_length() - 1) // 10, 3)
    return f"{value / 1024**power:g} {('bytes', 'KB', 'MB', 'GB')[power]}"


def of_constants(rows: Mapping[str, str]) -> str:
    filled = ((what, re.sub(r"\{([\w.]+)\.(\w+)(:bytes)?\}", _written, limit)) for what, limit in rows.items())
    return table(("What", "Limit"), filled)


def _pace(rate: Rate) -> str:
    return f"{rate.per_second:g} a second" if rate.per_second >= 1 else f"one every {1 / rate.per_second:g} s"


def rates() -> str:
    import_module("app.main")
    modules = [module for name, module in sys.modules.items() if name.startswith("app.")]
    found = {name: value for module in modules for name, value in vars(module).items() if isinstance(value, Rate)}
    if unnamed := found.keys() - RATES.keys():
        raise LookupError(f"Add {', '.join(sorted(unnamed))} to RATES in {__file__}.")
    rows = ((what, f"{found[name].burst:,}", _pace(found[name])) for name, what in RATES.items())
    return table(("What", "At once", "Then"), rows)
