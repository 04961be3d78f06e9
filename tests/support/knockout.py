"""Number Knockout for tests: its pure rules at a table, and a way to play it through the API."""

import itertools

import pytest

from app.engine.room.seeds import ShowChance
from app.engine.rules import controls
from app.engine.rules.board import legal_moves
from app.engine.rules.commands import Recover, Tick
from app.engine.rules.decide import decide, opening, parse
from app.engine.rules.events import Entry, Opened
from app.engine.rules.evolve import apply, blank
from app.engine.rules.house_rules import amended
from app.engine.rules.inputs import Inputs
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import SERVER, Actor
from app.engine.rules.seen import ViewContext
from app.engine.rules.views import Views
from app.main import TOSSUP

GAME = TOSSUP.games["number_knockout"]

FULL = list(range(1, 10))
TO_A_KNOCKOUT = [((6, 3), [9]), ((6, 2), [8]), ((6, 1), [7]), ((6, 5), [5, 6]), ((6, 4), [1, 2, 3, 4])]


class Table:
    """A started match, with entered dice unless told otherwise."""

    def __init__(self, players="ab", *, start=True, casual=False, rehearsal=False, secret="00", **rules):
        self.now, self.lags, self.entries = 1_000_000.0, {}, []
        self.show, self._secret, self._ids = blank(GAME, "show"), secret, itertools.count(1)
        house_rules = amended(GAME.rules(), {"dice": "entered", **rules})
        self._log(opening(GAME, Opened("Test", "CODES", rehearsal, casual), house_rules, ShowChance(secret, self.show)))
        for seat in players:
            self.send("seat", seat=seat, name={"a": "Ada", "b": "Ben"}[seat])
        if start:
            self.send("start")

    def _log(self, events):
        if events:
            self.entries.append(Entry(self.show.seq + 1, self.now, tuple(events)))
            self.show = apply(GAME, self.show, self.entries[-1])

    def _do(self, actor, command):
        chance, seat = ShowChance(self._secret, self.show), self.show.seat_of(actor)
        inputs = Inputs(self.now, actor, seat, chance, lambda: f"p{next(self._ids)}", None, self.lags.get)
        self._log(decide(GAME, self.show, command, inputs))

    def send(self, type, by="host", **fields):
        self._do(Actor(by), parse(GAME, {"type": type, **fields}))
        return self.view(by)

    def refusal(self, type, by="host", **fields):
        before = self.show
        with pytest.raises(Refused) as caught:
            self.send(type, by, **fields)
        assert self.show is before
        return caught.value.code

    def wait(self, ms):
        until = self.now + ms
        while (due := controls.deadline(GAME, self.show)) is not None and due <= until:
            self.now = max(self.now, due)
            self._do(SERVER, Tick())
        self.now = until

    def come_back_after(self, ms):
        self.now += ms
        self._do(SERVER, Recover())

    def view(self, by="host"):
        return Views(GAME, self.show, ViewContext(odds_ready=True, presence={})).view_for(Actor(by))

    def seat(self, seat):
        return self.view()["seats"][seat]

    def statuses(self):
        return tuple(player["status"] for player in self.view()["seats"].values() if player)

    def kinds(self):
        return [happening["kind"] for happening in self.show.recent if happening["seq"] == self.show.seq]

    def roll(self, *dice):
        return self.send("roll", dice=list(dice))

    def enter(self, seat, *numbers):
        return self.send("enter", seat, numbers=list(numbers))

    def miss(self, seat):
        """Two wrong entries, which end that seat's round."""
        self.enter(seat)
        return self.enter(seat)


def total_of(view):
    first, second = view["dice"]
    return first + second if view["rules"]["operation"] == "addition" else first - second


def right_answer(view, seat):
    return list(legal_moves(tuple(view["seats"][seat]["board"]), total_of(view))[0])


def play_on(game, until="match_over", wait=lambda ms: None):
    """Plays with server dice, as the seats would. `game` is a Table or a ShowClient. `wait` lets dice fall."""
    view = game.view("board")
    while view["phase"] != until:
        seats = {seat: player["status"] for seat, player in view["seats"].items() if player}
        seat = next((seat for seat in seats if seats[seat] not in ("waiting", "out")), None)
        if seat is None:
            view = game.send("start" if view["phase"] == "lobby" else "next", next(iter(seats)))
        elif seats[seat] == "to_roll":
            view = game.send("roll", seat)
            wait(view["roll_ms"])
        else:
            view = game.send("enter", seat, numbers=right_answer(view, seat))
    return view


def finish_lesson(show):
    """Ends a class's match with no more rolls, and makes it final."""
    while (view := show.view())["phase"] != "lobby":
        show.attempt(next(name for name in ("close_roll", "end_round", "next") if name in view["actions"]))
