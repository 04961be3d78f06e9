"""High Rollers' events in plain words. None of them holds an answer."""

from app.games.high_rollers import events as e
from app.games.high_rollers.state import ONLY_THE_ONE, HighRollers, Outcome
from app.games.seats import Seat, opponent
from app.games.show.events import Event
from app.games.show.state import Happening

_AFTER_ROLL: dict[Outcome, str] = {
    "good": ".",
    "double": ": doubles, and an insurance marker.",
    "bad_double": ": a bad roll, but doubles insure it. Roll again.",
    "insured": ": a bad roll, and a marker is spent. Roll again.",
    "bad": ": a bad roll.",
}


def narrate(show: HighRollers, event: Event) -> Happening | None:
    def said(kind: str, seat: Seat, words: str, **facts: object) -> Happening:
        return {"kind": kind, "seat": seat, "text": f"{show.sitter(seat).name} {words}", **facts}

    match event:
        case e.Rolled(roll=roll):
            words = f"rolls {roll.dice[0]} + {roll.dice[1]} = {sum(roll.dice)}{_AFTER_ROLL[roll.outcome]}"
            return said("rolled", roll.seat, words, dice=list(roll.dice), outcome=roll.outcome)
        case e.Removed():
            words = f"takes off {' + '.join(map(str, event.numbers))}"
            if event.rows:
                words += f" and banks row {' and row '.join(str(row + 1) for row in event.rows)}"
            return said("removed", event.seat, f"{words}.", numbers=list(event.numbers), rows=list(event.rows))
        case e.Asked():
            final = show.play.board == ONLY_THE_ONE
            return {"kind": "asked", "text": f"The {'final ' if final else ''}toss-up is asked."}
        case e.Called(call=call):
            words = "wins the draw after a dead heat." if call.dead_heat else "buzzes in."
            return said("buzzed", call.seat, words, margin_ms=call.margin_ms, dead_heat=call.dead_heat)
        case e.Judged():
            kind = "right" if event.correct else "wrong"
            return said(kind, event.seat, f"is {kind}{_after_verdict(show, event)}", choice=event.choice)
        case e.Pressed(result="early"):
            return said("early", event.seat, "pressed too early.")
        case e.Passed():
            return said("passed", event.seat, f"passes the dice to {show.sitter(opponent(event.seat)).name}.")
        case e.TimeUp():
            return said("time_up", show.play.mover, "is out of time.")
        case e.Skipped():
            return {"kind": "skipped", "text": "The question is thrown out."}
        case e.Revealed():
            return {"kind": "revealed", "text": "The answer is shown."}
        case e.ClocksSet() if event.opens_at is not None:
            return {"kind": "reopened", "text": "The buzzers open again."}
        case e.Dealt(stage="sudden_death"):
            return {"kind": "sudden_death", "text": f"Game {event.game} begins: sudden death."}
        case e.Dealt():
            return {"kind": "game_started", "text": f"Game {event.game} begins."}
        case e.Forfeited():
            return said("forfeited", event.seat, "forfeits the match.")
        case e.GameWon():
            prize = "the game and the match" if event.takes_match else "the game"
            words = f"wins {prize}, with {show.money(event.amount)}."
            return said("game_won", event.seat, words, amount=event.amount, outcome=event.won_by)
        case e.BigNumbersBegun():
            return said("big_numbers", event.seat, "goes to the Big Numbers.")
        case e.BigNumbersEnded(cleared=True):
            return said("jackpot", event.seat, f"wins the jackpot: {show.money(event.amount)}!", amount=event.amount)
        case e.BigNumbersEnded():
            words = f"wins {show.money(event.amount)} in the Big Numbers."
            return said("big_numbers_over", event.seat, words, amount=event.amount)
    return None


def _after_verdict(show: HighRollers, event: e.Judged) -> str:
    if event.turn is None:
        return ". Another question follows." if event.phase == "ready" else "."
    if event.correct:
        return " and has control."
    return f". {show.sitter(event.turn).name} {'has control' if event.phase == 'control' else 'may answer'}."
