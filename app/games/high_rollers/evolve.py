"""Folding High Rollers' events into the match."""

from typing import Any

from msgspec.structs import replace

from app.engine.rules.board import FULL_BOARD, without
from app.engine.rules.events import Entry, Event, Finalised
from app.engine.rules.seats import Pair, opponent
from app.games.high_rollers import events as e
from app.games.high_rollers.state import (
    GameRecord,
    HighRollers,
    Phase,
    Play,
    Stock,
    Tossup,
    TossupRecord,
)

NOBODY = (None, None, None)


def evolve(show: HighRollers, event: Event, entry: Entry) -> Play:
    play = show.play
    match event:
        case e.Rolled(roll=roll):
            game = replace(play.current, rolls=(*play.current.rolls, roll))
            phase: Phase = "choosing" if roll.outcome in ("good", "double") else "rolling"
            markers = play.markers.put(roll.seat, event.markers)
            return replace(play, phase=phase, game=game, dice=roll.dice, markers=markers)
        case e.Removed():
            return _removed(play, event)
        case e.Asked():
            tossup = Tossup(
                event.question, entry.seq, entry.at, event.opens_at, event.remote, held_from=event.held_from
            )
            return replace(play, phase="tossup", tossup=replace(tossup, aired=entry.seq))
        case e.Released():
            return _tossup(play, opens_at=event.opens_at, held_from=None)
        case e.Pressed():
            return _pressed(play, event)
        case e.Called(call=call):
            return _tossup(replace(play, phase="answering", turn=call.seat), call=call, answer_by=event.answer_by)
        case e.Judged():
            return _judged(play, event)
        case e.Passed():
            return replace(play, phase="rolling", turn=opponent(event.seat), passed=True)
        case e.Skipped():
            return _tossup(replace(play, phase="ready", turn=None), settled=True, shown=False)
        case e.Revealed():
            return _tossup(play, revealed=True, shown=True)
        case e.AnswerKnown():
            return _tossup(play, known=True)
        case e.TimeUp():
            return _tossup(play, answer_by=None)
        case e.ClocksSet():
            return _clocks_set(play, event, entry)
        case e.Dealt():
            return _dealt(play, event)
        case e.GameWon():
            return _game_won(play, event)
        case e.MatchEnded():
            return replace(play, phase="match_over", tossup=None)
        case e.BigNumbersBegun():
            return replace(_fresh(play, GameRecord(None, "big_numbers", ())), phase="rolling", turn=event.seat)
        case e.BigNumbersEnded():
            game = replace(play.current, amount=event.amount)
            if event.cleared:
                game = replace(game, winner=event.seat, won_by="cleared")
            return replace(play, phase="match_over", game=game, turn=None, markers=Pair(0, 0))
        case Finalised():
            stock = play.stock_before_game or play.stock
            listed = {prize.id for prize in show.prizes}
            return Play(stock=replace(stock, drawn=frozenset(id for id in stock.drawn if id in listed)))
    return play


def _tossup(play: Play, **changes: Any) -> Play:
    return replace(play, tossup=replace(play.asked, **changes))


def _fresh(play: Play, game: GameRecord) -> Play:
    earlier = (*play.earlier_games, play.game) if play.game else ()
    return replace(play, game=game, earlier_games=earlier, board=FULL_BOARD, dice=None, tossup=None, passed=False)


def _dealt(play: Play, event: e.Dealt) -> Play:
    before = play.stock
    added = [prize for prize in event.added if prize]
    stock = Stock(
        tuple((*stack, prize) if prize else stack for stack, prize in zip(before.stacks, event.added, strict=True)),
        before.drawn | {prize.id for prize in added if prize.id is not None},
        before.defaults_drawn + sum(prize.id is None for prize in added),
    )
    play = _fresh(play, GameRecord(event.game, event.stage, event.rows))
    return replace(play, phase="ready", stock=stock, stock_before_game=before)


def _pressed(play: Play, event: e.Pressed) -> Play:
    if event.locked_until is not None:
        return replace(play, locked_until=play.locked_until.put(event.seat, event.locked_until))
    if event.result not in ("pending", "second"):
        return play
    tossup, tally = play.asked, play.tallies[event.seat]
    took_ms = round(event.believed_at - tossup.opens_at)
    tally = replace(tally, buzzes=tally.buzzes + 1, buzz_ms_total=tally.buzz_ms_total + took_ms)
    return _tossup(
        replace(play, tallies=play.tallies.put(event.seat, tally)),
        presses=tossup.presses.put(event.seat, event.believed_at),
        doubts_ms=tossup.doubts_ms.put(event.seat, event.doubt_ms),
        call_at=event.call_at,
        call=replace(tossup.call, margin_ms=event.margin_ms) if tossup.call else None,
    )


def _clocks_set(play: Play, event: e.ClocksSet, entry: Entry) -> Play:
    play = replace(play, locked_until=event.locked_until)
    if event.opens_at is not None:
        tossup = play.asked
        step = entry.seq if event.after_undo else tossup.step
        afresh = Tossup(
            tossup.question, step, entry.at, event.opens_at, tossup.remote, reopened=True, held_from=event.held_from
        )
        return replace(play, tossup=replace(afresh, aired=tossup.aired, known=tossup.known))
    return play if event.answer_by is None else _tossup(play, answer_by=event.answer_by)


def _judged(play: Play, event: e.Judged) -> Play:
    tossup, tally = play.asked, play.tallies[event.seat]
    assert tossup.call
    record = TossupRecord(tossup.question.text, event.seat, event.correct, tossup.call.margin_ms, tossup.call.dead_heat)
    play = replace(
        play,
        phase=event.phase,
        turn=event.turn,
        passed=False,
        game=replace(play.current, tossups=(*play.current.tossups, record)),
        tallies=play.tallies.put(event.seat, replace(tally, tossups_won=tally.tossups_won + event.correct)),
    )
    rebound = event.phase == "answering"
    shown = event.phase != "ready"
    return _tossup(play, rebound=rebound, settled=not rebound, shown=shown, answer_by=event.answer_by)


def _removed(play: Play, event: e.Removed) -> Play:
    *rolls, last = play.current.rolls
    held_by = tuple(event.seat if row in event.rows else holder for row, holder in enumerate(play.held_by))
    return replace(
        play,
        phase=event.phase,
        turn=None if event.phase == "ready" else event.seat,
        passed=False,
        board=without(play.board, event.numbers),
        held_by=held_by if event.rows else play.held_by,
        game=replace(play.current, rolls=(*rolls, replace(last, removed=event.numbers))),
        tossup=replace(play.tossup, shown=False) if play.tossup else None,
    )


def _game_won(play: Play, event: e.GameWon) -> Play:
    seat = event.seat
    rows = zip(play.stock.stacks, play.held_by, strict=True)
    # A winner who is given no prizes leaves those that they held on the rows.
    stacks = tuple(() if holder == seat and event.prizes else stack for stack, holder in rows)
    return replace(
        play,
        phase="game_over",
        turn=None,
        stock=replace(play.stock, stacks=stacks),
        stock_before_game=None,
        held_by=NOBODY,
        markers=Pair(0, 0),
        games_won=play.games_won.put(seat, play.games_won[seat] + 1),
        match_winner=seat if event.takes_match else None,
        game=replace(play.current, winner=seat, won_by=event.won_by, prizes=event.prizes, amount=event.amount),
        tossup=replace(play.tossup, settled=True, answer_by=None) if play.tossup else None,
    )
