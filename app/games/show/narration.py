"""What just happened, in plain words that anyone may see."""

from app.games.show import events as e
from app.games.show.state import AnyShow, Happening


def narrate(show: AnyShow, event: e.ShowEvent) -> Happening | None:
    """Takes the show as it stood before the event. Joins are left out: a crowd would push play off the list."""
    match event:
        case e.Thrown() | e.QuestionUsed() | e.Awarded() | e.Drawn():
            return None
        case e.Seated():
            return {"kind": "seated", "seat": event.seat, "text": f"{event.person.name} takes a seat."}
        case e.Started():
            return {"kind": "match_started", "text": f"Match {event.match} begins."}
        case e.Undone():
            return {"kind": "undone", "text": f"Undone: {event.label}"}
        case e.Paused():
            return {"kind": "paused", "text": "The show is paused."}
        case e.Resumed():
            return {"kind": "resumed", "text": "The show goes on."}
        case e.JackpotSet(cause="adjusted"):
            text = f"The jackpot is set to {show.money(event.amount)}."
            return {"kind": "adjusted", "amount": event.amount, "text": text}
        case e.Adjusted():
            return {"kind": "adjusted", "text": f"The host corrects the record for {event.person.name}."}
        case e.Finalised(retired=seat) if seat and (champion := event.people[seat]):
            text = f"{champion.name} retires undefeated with {show.money(champion.winnings)}."
            return {
                "kind": "retired",
                "seat": seat,
                "name": champion.name,
                "amount": champion.winnings,
                "text": text,
            }
        case e.Finalised():
            kind = "abandoned" if event.abandoned else "final"
            return {"kind": kind, "text": f"Match {event.match} is {kind}."}
    return None
