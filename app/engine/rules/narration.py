"""What just happened, as anyone may be told it: the items of a view's `recent`."""

from app.engine.rules import events as e
from app.engine.rules.currency import in_words, points
from app.engine.rules.format import AnyFormat
from app.engine.rules.seats import Seat
from app.engine.rules.state import AnyShow, Happening
from app.words.message import Message, english, message

_seated = message("seated", "{name} takes a seat.")
_match_started = message("match_started", "Match {match} begins.")
_undone = message("undone", "Undone: {step}")
_paused = message("show_paused", "The show is paused.")
_resumed = message("show_resumed", "The show goes on.")
_jackpot_set = message("jackpot_set", "The jackpot is set to {amount}.")
_adjusted = message("record_corrected", "The record for {name} is corrected.")
_retired = message("retired", "{name} retires undefeated with {amount}.")
_abandoned = message("match_abandoned", "Match {match} is abandoned.")
_final = message("match_final", "Match {match} is final.")


def happened(kind: str, message: Message, **facts: object) -> Happening:
    return {"kind": kind, "text": english(message), "message": message, **facts}


def name(show: AnyShow, seat: Seat) -> str:
    return show.sitter(seat).name


def money(show: AnyShow, amount: int) -> Message | int:
    """A value for a message. A casual game is played for points."""
    return points(count=amount) if show.casual else in_words(show.look, amount)


def narrate(game: AnyFormat, show: AnyShow, event: e.ShowEvent) -> Happening | None:
    """Takes the show as it stood before the event. Joins are left out: a crowd would push play off the list."""
    match event:
        case e.Thrown() | e.QuestionUsed() | e.Awarded() | e.Drawn():
            return None
        case e.Seated():
            return happened("seated", _seated(name=event.person.name), seat=event.seat)
        case e.Started():
            return happened("match_started", _match_started(match=event.match))
        case e.Undone() if show.match:
            return happened("undone", _undone(step=show.match.history[-1].message))
        case e.Paused():
            return happened("paused", _paused())
        case e.Resumed():
            return happened("resumed", _resumed())
        case e.JackpotSet(cause="adjusted"):
            return happened("adjusted", _jackpot_set(amount=money(show, event.amount)), amount=event.amount)
        case e.Adjusted(award=award) if award and award.kind != "adjustment":
            return None  # A prize, which whoever gave it tells of.
        case e.Corrected():
            return happened("adjusted", _adjusted(name=event.person.name))
        case e.FeatureEvent():
            told = (plugin.narrate(show, event) for plugin in game.plugins if plugin.narrate)
            return next(filter(None, told), None)
        case e.Finalised(retired=seat) if seat and (champion := event.people[seat]):
            words = _retired(name=champion.name, amount=money(show, champion.winnings))
            return happened("retired", words, seat=seat, name=champion.name, amount=champion.winnings)
        case e.Finalised(abandoned=True):
            return happened("abandoned", _abandoned(match=event.match))
        case e.Finalised():
            return happened("final", _final(match=event.match))
    return None
