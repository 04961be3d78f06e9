"""Number Knockout for the records and for control-panel labels."""

from msgspec import to_builtins

from app.engine.rules.seats import SEATS
from app.engine.rules.seen import Part
from app.games.number_knockout.state import Knockout, Play
from app.recap.moments import Feat, Record


def _round(play: Play, number: int) -> Part:
    finished = [seat for seat in play.playing if len(play.players[seat].finishes) >= number]
    finishes = {seat: play.players[seat].finishes[number - 1] for seat in finished}
    return {
        "number": number,
        "scores": {seat: finishes[seat].points if seat in finishes else None for seat in SEATS},
        "ended_by": {seat: finishes[seat].ended_by if seat in finishes else None for seat in SEATS},
        "left": {seat: finishes[seat].left if seat in finishes else None for seat in SEATS},
        "rolls": to_builtins([roll for roll in play.rolls if roll.round == number]),
    }


def record(show: Knockout) -> Part:
    """`games` are the rounds."""
    play = show.play
    players = {seat: play.players[seat] if seat in play.playing else None for seat in SEATS}
    return {
        "winner": play.winner,
        "won_by": play.won_by,
        "games": [_round(play, number) for number in range(1, (play.round or 0) + 1)],
        "totals": {seat: player and player.total for seat, player in players.items()},
        "ranks": {seat: player and player.rank for seat, player in players.items()},
        "entering_ms": {seat: player and round(player.entering_ms, 1) for seat, player in players.items()},
    }


def feats(record: Record) -> list[Feat]:
    """An abandoned match's totals are low only because it is unfinished."""
    totals = record["totals"] if record["won_by"] else {}
    return [Feat("best_score", seat, total) for seat, total in totals.items() if total is not None]


def status(show: Knockout) -> dict[str, str | int]:
    """Every key is always there, so that a label never shows an old value."""
    play = show.play
    fields: dict[str, str | int] = {
        "mode": show.rules.mode,
        "operation": show.rules.operation,
        "round": play.round or 0,
        "turn": play.turn or "",
        "turn_name": show.sitter(play.turn).name if play.turn else "",
        "dice": " ".join(map(str, play.dice or ())),
    }
    for seat in SEATS:
        player = play.players[seat]
        fields |= {
            f"{seat}_board": " ".join(map(str, player.board)),
            f"{seat}_score": player.total,
            f"{seat}_status": player.status if show.seats[seat] else "",
            f"{seat}_rank": player.rank or "",
        }
    return fields
