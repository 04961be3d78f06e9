"""The tutorial, followed word for word. Its test and the script that takes its pictures both run this."""

import re
from collections import deque
from contextlib import contextmanager

from playwright.sync_api import expect

from app.resources import DOCS
from tests.support.browser import HOST, LAPTOP, PHONE
from tests.support.server import free_port
from tests.support.terminal import Desktop

PAGE = DOCS / "guide" / "first-show.md"
MOST_MOVES = 200

_CUE = re.compile(r"\*\*(.+?)\*\*|type (`.+?`)|\]\(\.\./images/([\w-]+\.webp)\)")


class Reader:
    """Takes the page's bold words, what it says to type and its pictures in order. A step can use nothing else."""

    def __init__(self, take_picture):
        self.unread = deque("".join(cue) for cue in _CUE.findall(PAGE.read_text(encoding="utf-8")))
        self._take_picture = take_picture

    def read(self, words):
        assert self.unread.popleft() == words, f"the tutorial does not say {words!r} here"
        return words

    def see(self, place, words):
        shown = place.get_by_text(re.compile(_as_shown(self.read(words))))
        expect(shown.filter(visible=True).first).to_be_visible()

    def press(self, place, words):
        click(control(place, self.read(words)))

    def type(self, field, text):
        self.read(f"`{text}`")
        field.fill(text)

    def field(self, place, words):
        return place.get_by_label(self.read(words))

    def picture(self, page, name):
        self._take_picture(page, self.read(f"{name}.webp"))


def _as_shown(words):
    """A name on the screen has unseen marks round it, which keep its direction of writing apart."""
    return "[\u2066-\u2069]*".join(map(re.escape, words))


def control(place, words):
    """The button or link whose label begins with these words."""
    start = re.compile(rf"^\s*{_as_shown(words)}")
    return place.locator("button, a").filter(has_text=start, visible=True).first


def click(button):
    """Once the guard against double presses would let it through."""
    button.page.locator("body:not(.keyed, .clicked, .moved, .overtaken)").wait_for(state="attached")
    button.click()


def dialog(page):
    return page.locator("dialog[open]").last


def new_tab(page, opening):
    with page.context.expect_page() as opened:
        opening()
    return opened.value


@contextmanager
def started(folder, *command):
    """Starts Tossup as a double-click does, with no data. Gives the link that it opens in the browser."""
    port = free_port()
    with Desktop(folder) as desktop:
        # The name stands in for the computer's address on the Wi-Fi. Its own browser uses localhost.
        desktop.start(*command, TOSSUP_PORT=str(port), TOSSUP_PUBLIC_URL=f"http://{HOST}:{port}")
        yield desktop.opened()[0].replace(HOST, "localhost").replace("127.0.0.1", "localhost")


def follow(screens, link, take_picture=lambda page, name: None, before=None):
    """Returns the records page, with the winner paid."""
    reader = Reader(take_picture)
    console = screens.open(link, LAPTOP, before, locale="en-GB")
    _make_a_show(reader, console)
    board = _put_up_the_board(reader, console)
    phone = _join(reader, screens, console, before)
    _seat(reader, console)
    _ask(reader, console, phone)
    _roll(reader, console, phone)
    _play_to_the_end(reader, console, board)
    records = _pay(reader, console)
    assert not reader.unread, f"the tutorial goes on: {list(reader.unread)}"
    return records


def _make_a_show(reader, page):
    reader.see(page, "What kind of evening is it?")
    reader.picture(page, "first-home")
    reader.press(page, "Pub or meetup")
    reader.type(reader.field(page, "How many minutes?"), "10")
    reader.field(page, "Played for").select_option("GBP")
    reader.type(reader.field(page, "The most that may be spent"), "10")
    make = control(page, reader.read("Make the show"))
    reader.picture(page, "first-setup")
    click(make)


def _put_up_the_board(reader, console):
    reader.see(console, "Before the match")
    reader.picture(console, "first-console")
    board = new_tab(console, lambda: reader.press(console, "Open the board"))
    expect(board.get_by_text("Quiz night").filter(visible=True).first).to_be_visible()
    board.mouse.click(5, 5)
    reader.picture(board, "first-board")
    return board


def _join(reader, screens, console, before):
    """A camera would read the link from the QR code. Here it comes with the picture of that code."""
    with console.expect_response("**/join-qr*") as answer:
        console.reload()
    phone = screens.open(answer.value.json()["link"], PHONE, before, locale="en-GB")
    reader.type(reader.field(phone, "Your name"), "Red")
    reader.field(phone, "I’d like to be a contestant too").check()
    join = control(phone, reader.read("Join"))
    reader.picture(phone, "first-join")
    click(join)
    return phone


def _seat(reader, console):
    reader.press(console, "Seat Red in A")
    reader.press(console, "Fill seat B")
    reader.type(dialog(console).locator("input:focus"), "Blue")
    reader.press(dialog(console), "Seat as new")
    expect(console.locator("#checklist")).to_contain_text("1 has joined")
    start = control(console, reader.read("Start the match"))
    reader.picture(console, "first-seated")
    click(start)


def _ask(reader, console, phone):
    reader.press(console, "Ask the question")
    # The question is drawn by chance, and may hold any word.
    buzzer = phone.get_by_role("button", name=f"Buzzer: {reader.read('Buzz')}", exact=True)
    expect(buzzer).to_be_visible()
    reader.picture(phone, "first-buzzer")
    buzzer.tap(force=True)
    reader.see(console, "Red answers")
    right = control(console, reader.read("✓ Right"))
    reader.picture(console, "first-verdict")
    click(right)


def _roll(reader, console, phone):
    reader.see(phone, "Roll or pass?")
    reader.press(phone, "Roll")
    # A full board can make any roll. The console lists the ways.
    for number in re.findall(r"\d", console.locator("#options button").first.get_attribute("aria-label")):
        phone.get_by_role("button", name=number, exact=True).tap()
    take_off = control(phone, reader.read("Take off"))
    expect(take_off).to_be_enabled()
    reader.picture(phone, "first-numbers")
    click(take_off)
    expect(console.locator("#options button").filter(visible=True)).to_have_count(0)


def _play_to_the_end(reader, console, board):
    reader.see(console, "Undo")
    moves = [reader.read(words) for words in ("Ask the question", "Buzz for Blue", "✓ Right", "Roll the dice", "Go on")]
    named = console.locator("#actions button:enabled").filter(has_text=re.compile("|".join(map(_as_shown, moves))))
    move = named.or_(console.locator("#options button")).filter(visible=True).first
    finish, state = control(console, "Finish the match"), console.locator("#console")
    for _ in range(MOST_MOVES):
        expect(move.or_(finish)).to_be_visible()
        if finish.is_visible():
            break
        step = state.get_attribute("data-step")
        click(move)
        expect(state).not_to_have_attribute("data-step", step)
    reader.picture(board, "first-winner")
    reader.press(console, "Finish the match")
    reader.press(dialog(console), "Finish the match")


def _pay(reader, console):
    reader.press(console, "Menu")
    reader.press(dialog(console), "Links")
    row = dialog(console).locator("li").filter(has=console.get_by_text(reader.read("Records"), exact=True))
    records = new_tab(console, lambda: reader.press(row, "Open"))
    reader.press(records, "Payouts")
    reader.press(records, "Settle")
    reader.type(reader.field(records, "Reference"), "Cash")
    reader.press(records, "Mark")
    reader.press(dialog(records), "Yes, mark it paid")
    expect(records.get_by_role("status").filter(has_text="£")).to_be_visible()
    reader.picture(records, "first-paid")
    reader.see(records, "Marked paid")
    return records
