"""High Rollers for the records and for control-panel labels."""

from typing import Any, NotRequired

from msgspec import to_builtins
from typing_extensions import TypedDict

from app.engine.rules.seats import SEATS
from app.engine.rules.seen import Part
from app.games.high_rollers.state import HighRollers
from app.games.high_rollers.turns import options

MOST_OPTIONS = 12


class RecordFields(TypedDict):
    big_numbers: NotRequired[dict[str, Any] | None]


def record(show: HighRollers) -> Part:
    play = show.play
    played = (*play.earlier_games, play.current)
    big_numbers = None
    if play.current.stage == "big_numbers":
        big_numbers = {
            "seat": play.match_winner,
            "rolls": to_builtins(play.current.rolls),
            "left": play.board,
            "finished": play.phase == "match_over",
            "jackpot_won": play.current.winner is not None,
            "amount": play.current.amount,
        }
    return {
        "winner": play.match_winner,
        "games": to_builtins([game for game in played if game.stage != "big_numbers"]),
        "big_numbers": big_numbers,
        "jackpot": show.jackpot,
    }


def status(show: HighRollers) -> dict[str, str | int]:
    """Every key is always there, so that a label never shows an old value."""
    play = show.play
    legal = options(play)
    fields: dict[str, str | int] = {
        "stage": play.game.stage if play.game else "",
        "game": (play.game and play.game.number) or 0,
        "turn": play.turn or "",
        "turn_name": show.sitter(play.turn).name if play.turn else "",
        "board": " ".join(map(str, play.board)),
        "dice": " ".join(map(str, play.dice or ())),
        "total": sum(play.dice or ()),
        "jackpot": show.jackpot or 0,
    }
    for seat in SEATS:
        fields |= {f"{seat}_games": play.games_won[seat], f"{seat}_markers": play.markers[seat]}
    for index in range(MOST_OPTIONS):
        fields[f"option_{index}"] = "+".join(map(str, legal[index])) if index < len(legal) else ""
    return fields
