"""Number Knockout's events in plain words. None of them gives a roll's total, or an answer to it."""

from app.games.number_knockout import events as e
from app.games.number_knockout.state import Knockout
from app.games.seats import Seat
from app.games.show.events import Event
from app.games.show.state import Happening


def narrate(show: Knockout, event: Event) -> Happening | None:
    def said(kind: str, seat: Seat, words: str, **facts: object) -> Happening:
        return {"kind": kind, "seat": seat, "text": f"{show.sitter(seat).name} {words}", **facts}

    match event:
        case e.RoundBegun():
            return {"kind": "round_started", "text": f"Round {event.round} begins."}
        case e.Rolled(roll=roll):
            faces = f"{roll.dice[0]} and {roll.dice[1]}."
            if roll.seat:
                return said("rolled", roll.seat, f"rolls {faces}", dice=list(roll.dice))
            return {"kind": "rolled", "text": f"The dice show {faces}", "dice": list(roll.dice)}
        case e.Entered(attempt=attempt) if attempt.right:
            return said("right", event.seat, "is right.", numbers=list(attempt.numbers))
        case e.Entered(attempt=attempt):
            words = "is wrong, and has one more try." if event.retry else f"is wrong again, {_scores(show, event.seat)}"
            outcome = "retry" if event.retry else "out"
            return said("wrong", event.seat, words, numbers=list(attempt.numbers), outcome=outcome)
        case e.TimeUp():
            return said("time_up", event.seat, f"is out of time, {_scores(show, event.seat)}")
        case e.WentOut(finish=finish) if finish.ended_by == "bad_roll":
            return said("bad_roll", event.seat, f"has a bad roll, {_scores(show, event.seat)}")
        case e.WentOut(finish=finish) if finish.ended_by == "knockout":
            return said("knockout", event.seat, "clears the board. Knockout!")
        case e.RoundEnded():
            return {"kind": "round_over", "text": f"Round {show.play.round} is over."}
        case e.MatchEnded(winner=seat) if seat:
            player = show.play.players[seat]
            verb = {"alone": "finishes", "time": "wins on time"}.get(event.won_by, "wins")
            rank = f": {player.rank.title()}" if player.rank else ""
            return said("game_won", seat, f"{verb} with {_points(player.total)}{rank}.", outcome=event.won_by)
        case e.MatchEnded():
            text = f"It is a draw, with {_points(show.play.players.a.total)} each."
            return {"kind": "game_won", "text": text, "outcome": "draw"}
    return None


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count} points"


def _scores(show: Knockout, seat: Seat) -> str:
    return f"and takes {_points(sum(show.play.players[seat].board))}."
