"""A show played against the pure rules, with dice, time and devices that the test sets."""

import itertools
from collections import deque

from app.engine.rules import commands, controls
from app.engine.rules.board import FULL_BOARD
from app.engine.rules.decide import decide, opening, parse
from app.engine.rules.events import Entry, Opened
from app.engine.rules.evolve import apply, blank
from app.engine.rules.house_rules import amended
from app.engine.rules.inputs import Inputs
from app.engine.rules.material import Prize, Question
from app.engine.rules.refusal import Refused
from app.engine.rules.seats import BOARD, HOST, SERVER, Actor
from app.engine.rules.seen import ViewContext
from app.engine.rules.views import Views
from app.engine.screens.presence import Presence
from app.games.high_rollers.odds import strategy
from app.main import TOSSUP

HIGH_ROLLERS = TOSSUP.games["high_rollers"]

ACTORS = {"host": HOST, "board": BOARD, "server": SERVER, "a": Actor("a"), "b": Actor("b")}


class LoadedChance:
    """Unless told otherwise, the rows are 1-2-3, 4-5-6 and 7-8-9, and seat b wins dead heats."""

    def __init__(self):
        self.dice, self.deals, self.ties = deque(), {}, {}
        self._commits = itertools.count(1)

    def roll(self, n):
        return self.dice.popleft()

    def deal(self, game, kind):
        return self.deals.get(game, FULL_BOARD)

    def tie(self, n):
        return self.ties.get(n, "b")

    def reveal(self, nonce):
        return "5eed"

    def commit(self):
        n = next(self._commits)
        return f"nonce-{n}", f"commitment-{n}"


def numbered_prize(n):
    """Worth 1,000, 2,000 and so on, so that a sum tells which prizes made it."""
    return Prize(f"Prize {n + 1}", 1000 * (n + 1))


def no_double(total):
    """Two different faces that make `total`, from 3 to 11."""
    high = min(6, total - 1)
    return high, total - high


class Table:
    """`by` is host, a, b, board, server or a contestant's id."""

    def __init__(self, game=HIGH_ROLLERS, **rules):
        self.game, self.chance, self.now = game, LoadedChance(), 1_000_000.0
        self.lags = {"a": None, "b": None}
        self.show, self.log, self.asked = blank(game, "show"), [], 0
        self._ids = (f"person-{n}" for n in itertools.count(1))
        opened = Opened("Test show", "CODE", rehearsal=False, casual=False)
        self._write(opening(game, opened, amended(game.rules(), rules), self.chance))

    def _write(self, happened):
        if happened:
            self.log.append(Entry(self.show.seq + 1, self.now, tuple(happened)))
            self.show = apply(self.game, self.show, self.log[-1])
            self.asked += sum(type(event).__name__ == "QuestionUsed" for event in happened)
        return happened

    @property
    def question(self):
        """The next one in the bank. Only an answer holds the word "secret"."""
        return Question(f"Question {self.asked + 1}?", f"secret {self.asked + 1}", id=self.asked + 1)

    def carry_out(self, command, by="host", claimed_at=None, question=None):
        actor = ACTORS.get(by) or Actor("contestant", by)
        seat = self.show.seat_of(actor)
        inputs = Inputs(self.now, actor, seat, self.chance, lambda: next(self._ids), numbered_prize, self.lags.get)
        inputs.question, inputs.claimed_at = question or self.question, claimed_at
        inputs.sender_lag_ms = self.lags.get(seat) or 0
        return self._write(decide(self.game, self.show, command, inputs))

    def send(self, type, by="host", *, claimed_at=None, question=None, **fields):
        return self.carry_out(parse(self.game, {"type": type, **fields}), by, claimed_at, question)

    def refusal(self, type, by="host", **fields):
        """The code that the command is refused with."""
        try:
            self.send(type, by, **fields)
        except Refused as refused:
            assert refused.detail
            return refused.code
        return None

    def join(self, name):
        contestant = next(self._ids)
        self.carry_out(commands.Join(contestant=contestant, name=name), "server")
        return contestant

    def wait(self, ms):
        """Moves time on, meeting each deadline on the way."""
        until = self.now + ms
        while (due := controls.deadline(self.game, self.show)) is not None and due <= until:
            self.now = max(self.now, due)
            self.carry_out(commands.Tick(), "server")
        self.now = until

    def view(self, by="host"):
        context = ViewContext(self.question, 100, presence=Presence().view(self.show))
        return Views(self.game, self.show, context).view_for(ACTORS.get(by) or Actor("contestant", by))

    def sees(self, *fields):
        view = self.view()
        return view[fields[0]] if len(fields) == 1 else tuple(view[field] for field in fields)

    def both(self, field):
        seats = self.view()["seats"]
        return seats["a"][field], seats["b"][field]

    def row_values(self):
        return [[prize["value"] for prize in row["prizes"]] for row in self.sees("rows")]

    def ledger(self):
        return [(award.kind, award.amount) for award in self.show.match.awards]

    def start(self):
        for seat, name in (("a", "Ada"), ("b", "Ben")):
            if self.show.seats[seat] is None:
                self.send("seat", seat=seat, name=name)
        self.send("start")
        return self

    def tossup(self, seat, correct=True):
        self.send("ask")
        self.send("buzz", seat=seat)
        self.send("judge", correct=correct)

    def roll(self, *dice, by="host"):
        self.chance.dice = deque([dice])
        self.send("roll", by)

    def throw(self, seat, *dice):
        """Gives `seat` the toss-up if one is due, and rolls for them."""
        if self.show.play.phase == "ready":
            self.tossup(seat)
        self.roll(*dice, by=seat)

    def take(self, seat, *moves):
        """Takes off each move (a number, or a tuple of them) with a roll that is no double."""
        for move in moves:
            numbers = list(move) if isinstance(move, tuple) else [move]
            self.throw(seat, *no_double(sum(numbers)))
            self.send("remove", seat, numbers=numbers)

    def lose(self, seat):
        """From a full board, a bad roll with no row cleared: 3, 4, 5, 7 and 9 go, and a 5 has no answer."""
        self.take(seat, 3, 4, 5, 7, 9)
        self.throw(seat, 4, 1)

    def win_match(self, seat):
        """Two games, up to the first roll of the Big Numbers."""
        for _ in range(2):
            self.lose("b" if seat == "a" else "a")
            self.send("next")
        return self

    def play_match(self, seat):
        """From the lobby to the lobby. The winner takes five Big Numbers off."""
        self.start().win_match(seat).lose(seat)
        self.send("next")

    def sudden_death(self):
        for seat in "ab":
            self.lose(seat)
            self.send("next")
        return self


def play_perfectly(table, chance):
    """Plays the match out by the best moves, leaving toss-ups and dice to `chance`."""
    while (play := table.show.play).phase != "match_over":
        if play.phase == "ready":
            table.tossup(chance.choice("ab"))
        elif play.phase == "choosing":
            table.send("remove", numbers=list(strategy.best_move(play)))
        elif play.phase == "game_over":
            table.send("next")
        elif play.phase == "control" and strategy.should_pass(play):
            table.send("pass")
        else:
            table.roll(chance.randint(1, 6), chance.randint(1, 6))
    return play
