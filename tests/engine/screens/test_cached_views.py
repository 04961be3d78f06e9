"""Views are made from cached parts and sent as changes. Neither may ever differ from a view made afresh."""

import json
from contextlib import suppress
from functools import partial
from types import FunctionType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from app.engine.rules.refusal import Refused
from app.engine.rules.seats import BOARD, HOST, PUBLIC, Actor, Pair
from app.engine.rules.seen import Seen, ViewContext, no_prize
from app.engine.rules.views import Views, parts_for
from app.engine.screens.screen import frame_of
from app.engine.screens.state_frames import StateFrames
from app.main import TOSSUP
from app.money.prizes.defaults import default_prize
from tests.support.table import Table

ASIDES = [
    *({"type": name} for name in ("undo", "pause", "resume", "abandon", "seat_next", "clear_bracket", "show_slide")),
    *({"type": "set_look", "title": title} for title in ("One", "Two")),
    *({"type": "set_screens", "show_odds": on, "show_code": on} for on in (True, False)),
    *({"type": "set_line", "open": on} for on in (True, False)),
    *({"type": "set_budget", "budget": budget} for budget in (1, None)),
    *({"type": "set_slides", "slides": [{"headline": headline}]} for headline in ("Hello", "Goodbye")),
    *({"type": "unseat", "seat": seat} for seat in "ab"),
    {"type": "set_look", "accent": "#ff8800"},
    {"type": "set_rules", "rules": {}, "episode": "Final"},
    {"type": "show_slide", "loop": True},
    {"type": "set_bracket", "contestants": ["person-1", "person-2", "person-3"]},
    {"type": "dismiss", "contestant": "person-3"},
    *({"type": "set_audience", "open": on, "meter": on} for on in (True, False)),
    *({"type": "set_round", "category": category} for category in ("Science", None)),
    {"type": "reveal"},
    {"type": "skip"},
]
CONTEXTS = [
    ("questions_left", (0, 5, 100)),
    ("selected", (Pair((), ()), Pair((1,), (2,)))),
    ("presence", ({}, {"spectators": 1})),
    ("default_prize", (no_prize, default_prize)),
]
JOINED = [Actor("contestant", f"person-{n}") for n in (1, 2, 3)]


def _lobby(game):
    table = Table(TOSSUP.games[game])
    for name in ("Ada", "Ben", "Cy"):
        table.join(name)
    return table


def _play(table, chance):
    """Tries each move of either game, and stops at the first that the rules take."""
    seat, number = chance.choice("ab"), chance.randint(1, 9)
    table.chance.dice.extend((chance.randint(1, 6), chance.randint(1, 6)) for _ in range(2))
    moves = [
        *((name, {}) for name in ("resume", "start", "ask", "roll", "next")),
        *(("seat", {"seat": seat, "contestant": person.id}) for person in table.show.line[:1]),
        ("buzz", {"seat": seat}),
        ("judge", {"correct": chance.random() < 0.6}),
        ("remove", {"option": 0}),
        ("remove", {"seat": seat, "numbers": [number]}),
    ]
    before = table.show
    for name, fields in moves:
        if table.refusal(name, **fields) is None and table.show is not before:
            return
    table.wait(20_000)


VIEWERS = [
    *map(Actor, ("host", "operator", "writer", "treasurer", "a", "b")),
    *JOINED,
    BOARD,
    PUBLIC,
]


def _wander(game, chance):
    """Gives the table and a context, after each of many moves and asides."""
    table, context = _lobby(game), ViewContext(presence={})
    for _ in range(80):
        if chance.random() < 0.6:
            _play(table, chance)
        else:
            with suppress(Refused):
                table.send(**chance.choice(ASIDES))
        name, values = chance.choice(CONTEXTS)
        context = replace(context, next_question=table.question, **{name: chance.choice(values)})
        yield table, context


def _layers(views, streamed, earlier):
    return [*map(views.layers_for, VIEWERS, earlier), views.late_layers_for(JOINED[2], streamed)]


def _after(view, frame):
    if frame["type"] == "state":
        return frame["state"]
    kept = view["recent"][len(view["recent"]) - frame["recent_kept"] :]
    return {**view, **frame["changes"], "recent": kept + frame["changes"]["recent"]}


@pytest.mark.parametrize("game", TOSSUP.games)
@settings(max_examples=8)
@given(st.randoms(use_true_random=True))
def test_cached_views_and_their_frames_equal_fresh_views(game, chance):
    nothing = [None] * (len(VIEWERS) + 1)
    cached, latest, had, screens = None, nothing, list(nothing), list(nothing)
    for table, context in _wander(game, chance):
        made, frames = partial(Views, table.game), StateFrames()
        streamed, cached = cached, made(table.show, context, cached)
        streamed = streamed or cached
        fresh = _layers(made(table.show, context), made(streamed.show, streamed.context), nothing)
        latest = _layers(cached, streamed, latest)
        for place, layers in enumerate(latest):
            expected = json.loads(frame_of(fresh[place].whole()))
            assert json.loads(frames.since(None, layers))["state"] == expected
            if chance.random() < 0.8:  # A spectator misses some states.
                screens[place] = _after(screens[place], json.loads(frames.since(had[place], layers)))
                assert screens[place] == expected
                had[place] = layers


class _Guarded:
    """Stands in for a show, a context or something in them, and lets only the declared paths be read."""

    def __init__(self, real, path, declared):
        self._real, self._path, self._declared = real, path, declared

    def __getattr__(self, name):
        path, member = f"{self._path}{name}", getattr(type(self._real), name, None)
        if path not in self._declared and isinstance(member, property | FunctionType):
            return member.__get__(self)
        return self._guarded(getattr(self._real, name), path)

    def get(self, name, default):
        return self._guarded(self._real.get(name, default), f"{self._path}{name}")

    def _guarded(self, value, path):
        if path in self._declared:
            return value
        assert any(each.startswith(f"{path}.") for each in self._declared), f"{path} is not among {self._declared}"
        return None if value is None else _Guarded(value, f"{path}.", self._declared)


@pytest.mark.parametrize("game", TOSSUP.games)
@settings(max_examples=4)
@given(st.randoms(use_true_random=True))
def test_a_cached_part_reads_only_what_it_declares(game, chance):
    actors = {"everyone": PUBLIC, "console": HOST, "contestant": JOINED[0], "board": BOARD}
    for table, context in _wander(game, chance):
        for part in parts_for(table.game, *actors):
            if declared := part.paths(table.game):
                actor = actors[part.viewer]
                seen = Seen(table.game, table.show, context, actor, table.show.seat_of(actor))
                show = table.show if "seq" in declared else _Guarded(table.show, "", declared)
                guarded = replace(seen, show=show, context=_Guarded(context, "context.", declared))
                assert part.make(guarded) == part.make(seen)


def test_a_small_frame_holds_only_what_has_changed():
    table, context = _lobby("high_rollers").start(), ViewContext()
    before = Views(table.game, table.show, context)
    had = before.layers_for(BOARD)
    table.send("pause")
    now = Views(table.game, table.show, context, before).layers_for(BOARD, had)
    frame = json.loads(StateFrames().since(had, now))
    assert frame["changes"].keys() == {"seq", "paused", "paused_at", "recent"}
    assert now.whole()["rows"] is had.whole()["rows"]
