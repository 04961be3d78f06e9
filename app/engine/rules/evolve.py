"""Folding the log into a show's state."""

from typing import Any

import msgspec
from msgspec.structs import replace

from app.engine.rules import events as e
from app.engine.rules.format import AnyFormat
from app.engine.rules.narration import narrate
from app.engine.rules.plugin import Slice
from app.engine.rules.seats import Pair, Seat
from app.engine.rules.state import COVERS, AnyShow, Checkpoint, Match, Person, ReplacedSeed, Show, Steps

RECENT = 20


def blank(game: AnyFormat, show_id: str) -> AnyShow:
    return Show(show_id, game.name, game.rules(), game.play(), slices={part.name: part.empty for part in _slices(game)})


def _slices(game: AnyFormat) -> list[Slice[Any]]:
    return [plugin.state for plugin in game.plugins if plugin.state]


def from_snapshot(game: AnyFormat, saved: str) -> AnyShow:
    generic: Any = Show
    show: AnyShow = msgspec.json.decode(saved, type=generic[game.rules, game.play])
    typed = {part.name: msgspec.convert(part.of(show), part.type) for part in _slices(game)}
    return replace(show, slices=typed)


def advance(game: AnyFormat, before: AnyShow, entry: e.Entry) -> tuple[e.Entry, AnyShow]:
    """For a new entry: itself with whatever the features add to it, and the show after that."""
    after = apply(game, before, entry)
    for plugin in game.plugins:
        if plugin.follow_up:
            entry, after = plugin.follow_up(game, before, after, entry)
    return entry, after


def apply(game: AnyFormat, before: AnyShow, entry: e.Entry) -> AnyShow:
    show, seq = before, entry.seq
    steps, step = before.steps, None
    for event in entry.events:
        if isinstance(event, e.ShowEvent):
            happening = narrate(game, show, event)
            show = cleared(game, show) if event.takes_board(show) else show
            for plugin in game.plugins:
                if plugin.evolve:
                    show = plugin.evolve(show, event, entry)
            show = _evolve(game, show, event, entry)
        else:
            show = replace(show, play=game.evolve(show, event, entry))
            happening = game.narrate(show, event)
        if happening:
            show = replace(show, recent=(*show.recent[1 - RECENT :], {"seq": seq, "at": entry.at, **happening}))
            if event.is_step and step is None:
                step = happening["message"]
        if (moved := event.moves()) is not None:
            steps = Steps(seq, seq if "a" in moved else steps.a, seq if "b" in moved else steps.b)
    match = show.match
    if step and match and before.match:
        checkpoint = Checkpoint(
            step,
            before.play,
            before.jackpot,
            before.match.awards,
            len(before.match.throws),
            before.match.jackpot_settled,
        )
        match = replace(match, history=(*match.history, checkpoint))
    return replace(show, seq=seq, steps=steps, match=match)


def cleared(game: AnyFormat, show: AnyShow) -> AnyShow:
    """With nothing in front of the show."""
    for plugin in game.plugins:
        if plugin.cleared:
            show = plugin.cleared(show)
    return replace(show, screens=replace(show.screens, **dict.fromkeys(COVERS, False)))


def rewound(show: AnyShow) -> AnyShow:
    """The show without its latest step. The rolls since then stay on record, void."""
    assert show.match
    *history, last = show.match.history
    throws = tuple(replace(t, void=True) if t.n >= last.throws else t for t in show.match.throws)
    match = replace(
        show.match,
        history=tuple(history),
        awards=last.awards,
        throws=throws,
        undos=show.match.undos + 1,
        jackpot_settled=last.jackpot_settled,
    )
    return replace(show, play=last.play, jackpot=last.jackpot, match=match)


def _evolve(game: AnyFormat, show: AnyShow, event: e.ShowEvent, entry: e.Entry) -> AnyShow:
    match = show.match
    match event:
        case e.Thrown() if match:
            return replace(show, match=replace(match, throws=(*match.throws, event.throw)))
        case e.QuestionUsed() | e.KeyReplaced() | e.FeatureEvent():
            return show
        case e.Drawn() if match:
            draws = match.draws if event.draw in match.draws else (*match.draws, event.draw)
            return replace(show, match=replace(match, draws=draws))
        case e.Awarded() if match:
            match = replace(match, awards=(*match.awards, event.award))
            return replace(show, match=match, last_award_id=event.award.id)
        case e.JackpotSet():
            return _jackpot_set(show, event)
        case e.Undone():
            return rewound(show)
        case e.Started():
            match = Match(event.match, entry.seq, entry.at)
            return replace(show, match=match, matches_started=event.match, again=(), left=())
        case e.Finalised():
            seats = event.people
            for seat in event.leaving:
                seats = seats.put(seat, None)
            line = tuple(replace(p, streak=0) if event.ends_streaks else p for p in show.line)
            jackpot = match.next_jackpot if match and match.next_jackpot is not None else show.jackpot
            play = game.evolve(show, event, entry)
            return replace(show, play=play, match=None, seats=seats, line=line, jackpot=jackpot)
        case e.Reseeded() if match:
            replaced = ReplacedSeed(show.nonce, show.commitment, len(match.throws), len(match.draws))
            match = replace(match, replaced_seeds=(*match.replaced_seeds, replaced))
            return replace(show, match=match, nonce=event.nonce, commitment=event.commitment)
        case e.Committed() | e.Reseeded():
            return replace(show, nonce=event.nonce, commitment=event.commitment, salts=Pair("", ""))
        case e.Salted():
            return replace(show, salts=show.salts.put(event.seat, event.salt))
        case e.Paused():
            return replace(show, paused_at=entry.at)
        case e.Resumed():
            return replace(show, paused_at=None)
        case e.Opened():
            return replace(show, title=event.title, code=event.code, rehearsal=event.rehearsal, casual=event.casual)
        case e.RulesSet():
            return replace(show, rules=msgspec.convert(event.rules, game.rules), episode=event.episode)
        case e.LookSet():
            return replace(show, title=event.title, look=event.look)
        case e.ScreensSet():
            return replace(show, screens=event.screens)
        case e.CodeReplaced():
            return replace(show, code=event.code)
    return _evolve_people(show, event)


def _jackpot_set(show: AnyShow, event: e.JackpotSet) -> AnyShow:
    match, amount = show.match, event.amount
    if match is None:
        return replace(show, jackpot=amount)
    if event.cause != "adjusted":
        amount = amount if match.next_jackpot is None else match.next_jackpot
        return replace(show, jackpot=amount, match=replace(match, jackpot_settled=True))
    # An adjustment is not a step of play, so it outlasts undo. But it never reaches back into a round that was over.
    history = tuple(
        replace(c, jackpot=amount) if c.jackpot_settled or not event.after_round else c for c in match.history
    )
    next_jackpot = amount if event.after_round else match.next_jackpot
    return replace(show, jackpot=amount, match=replace(match, history=history, next_jackpot=next_jackpot))


def _evolve_people(show: AnyShow, event: e.ShowEvent) -> AnyShow:
    match event:
        case e.Joined():
            return replace(show, line=(*show.line, event.person))
        case e.Seated():
            return _reseated(off_line(show, event.person.id), event.seat, event.person)
        case e.Unseated():
            line = (*show.line, show.sitter(event.seat)) if event.to_line else show.line
            return _reseated(replace(show, line=line), event.seat, None)
        case e.Dismissed():
            return off_line(show, event.contestant)
        case e.Agreed():
            return replace(show, again=(*show.again, event.seat), left=_but(show.left, event.seat))
        case e.Left():
            return replace(show, again=_but(show.again, event.seat), left=(*show.left, event.seat))
        case e.LineSet():
            return replace(show, line_open=event.open)
        case e.Adjusted(award=award) if award:
            return updated(replace(show, last_award_id=award.id), event.person.id, event.person)
        case e.Corrected():
            return updated(show, event.person.id, event.person)
    raise ValueError(f"{type(event).__name__} cannot follow entry {show.seq}")


def _but(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)


def _reseated(show: AnyShow, seat: Seat, person: Person | None) -> AnyShow:
    """A salt belongs to whoever sent it, so it leaves the seat with them."""
    salts = show.salts.put(seat, "") if show.seats[seat] else show.salts
    return replace(show, seats=show.seats.put(seat, person), salts=salts)


def off_line(show: AnyShow, contestant: str) -> AnyShow:
    return replace(show, line=tuple(person for person in show.line if person.id != contestant))


def updated(show: AnyShow, contestant: str, person: Person) -> AnyShow:
    if seat := show.seat_holding(contestant):
        return replace(show, seats=show.seats.put(seat, person))
    return replace(show, line=tuple(person if waiting.id == contestant else waiting for waiting in show.line))
