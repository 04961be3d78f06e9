"""Number Knockout as a format: its table of commands, and where everything else is."""

from app.engine.rules import casual
from app.engine.rules.action import HOST_OR_SEAT, Action
from app.engine.rules.commands import Next, Select, Start
from app.engine.rules.events import Event
from app.engine.rules.format import Format
from app.engine.rules.inputs import Inputs
from app.engine.rules.lifecycle import finalise
from app.engine.rules.menu import CasualMode, ScoreList
from app.engine.rules.parts import Autoplay, Clocks, Results, Review, ViewFields
from app.engine.rules.refusal import Forbidden
from app.engine.rules.seats import Seat
from app.games.number_knockout import (
    chances,
    clocks,
    computer,
    events,
    messages,
    odds,
    proof,
    reports,
    rounds,
    scoring,
    turns,
    view_types,
    views,
)
from app.games.number_knockout.classroom import pacing
from app.games.number_knockout.classroom.play_along import PLAY_ALONG
from app.games.number_knockout.commands import CloseRoll, EndRound, Enter, KnockoutRoll
from app.games.number_knockout.evolve import evolve
from app.games.number_knockout.house_rules import Rules
from app.games.number_knockout.narration import KINDS, narrate
from app.games.number_knockout.state import Knockout, Play
from app.recap.moments import Feats
from app.words.message import setup_message

BLURB = setup_message("nk.blurb", "One or two players, three rounds of sums. Lowest score wins.")()

CASUAL_MODES = (
    CasualMode(
        "main_event",
        setup_message("nk.casual.main_event", "Main Event")(),
        setup_message("nk.casual.main_event.about", "Number Knockout. Take turns to knock out all nine numbers.")(),
        icon="M22 4h20v11a10 10 0 0 1-20 0zM22 8h-7c0 7 3 10 8 11M42 8h7c0 7-3 10-8 11M32 25v10M24 36h16",
        rules={"mode": "main_event"},
        min_players=1,
    ),
    CasualMode(
        "head_to_head",
        setup_message("nk.casual.head_to_head", "Head to Head")(),
        setup_message("nk.casual.head_to_head.about", "Number Knockout. Two players race on the same roll.")(),
        icon="M36 3 21 23h10l-3 14 15-20h-10zM5 12l8 8-8 8M59 12l-8 8 8 8",
        rules={"mode": "head_to_head"},
    ),
)

SCORE_LISTS = tuple(
    ScoreList(operation, title(), {"operation": operation}, f"top-scores?operation={operation}")
    for operation, title in (
        ("addition", setup_message("nk.top_scores.addition", "Addition")),
        ("subtraction", setup_message("nk.top_scores.subtraction", "Subtraction")),
    )
)


def _offers_next(show: Knockout, seat: Seat | None) -> bool:
    return casual.moves_on(show, seat) and not (seat and show.rules.for_class)


def _next(show: Knockout, command: Next, inputs: Inputs) -> list[Event]:
    if inputs.seat and show.rules.for_class:
        raise Forbidden(messages.host_paces())
    if show.play.phase == "match_over":
        return finalise(NUMBER_KNOCKOUT, show, inputs)
    return rounds.round_begun(show, (show.play.round or 0) + 1)


def _tick(show: Knockout, inputs: Inputs) -> list[Event]:
    late = [event for seat in show.play.playing for event in clocks.timed_out(show, seat, inputs.now)]
    return rounds.with_round_end(show, late, inputs)


NUMBER_KNOCKOUT: Format[Rules, Play] = Format(
    name="number_knockout",
    title="Number Knockout",
    blurb=BLURB,
    rules=Rules,
    play=Play,
    events=events.EVENTS,
    actions=(
        Action(Start, rounds.start, HOST_OR_SEAT, ("lobby",), offered=rounds.offers_start),
        Action(KnockoutRoll, turns.roll, HOST_OR_SEAT, ("playing",), offered=turns.can_roll),
        Action(Select, turns.select, HOST_OR_SEAT, ("playing",), offered=turns.can_enter),
        Action(Enter, turns.enter, HOST_OR_SEAT, ("playing",), offered=turns.can_enter),
        Action(Next, _next, HOST_OR_SEAT, ("round_over", "match_over"), offered=_offers_next),
        Action(CloseRoll, pacing.close_roll, phases=("playing",), offered=pacing.can_close_roll),
        Action(EndRound, pacing.end_round, phases=("playing",), offered=pacing.can_end_round),
    ),
    evolve=evolve,
    narrate=narrate,
    happenings=KINDS,
    views=ViewFields(
        views.PARTS,
        seen_by=views.seen_by,
        status=reports.status,
        types=(view_types.KnockoutHostView, view_types.KnockoutContestantView, view_types.KnockoutBoardView),
    ),
    results=Results(reports.record, scoring.credit, scores=scoring.scores, scoring_phases=("round_over", "match_over")),
    clocks=Clocks(clocks.deadline, _tick, clocks.restart_clocks),
    autoplay=Autoplay(computer.intents, beats_ms=computer.BEATS_MS),
    parts=(PLAY_ALONG, Feats(reports.feats)),
    review=Review(chances.outlook, chances.choice, chances.miss),
    proof=proof.PROOF,
    warm_up=odds.warm_up,
    casual_modes=CASUAL_MODES,
    score_lists=SCORE_LISTS,
)
