"""High Rollers as a format: its table of commands, and where everything else is."""

from app.engine.rules.action import HOST_OR_SEAT, Action
from app.engine.rules.commands import MediaLoaded, Next, Select, Start
from app.engine.rules.events import Event
from app.engine.rules.format import Format
from app.engine.rules.inputs import Inputs
from app.engine.rules.lifecycle import finalise
from app.engine.rules.menu import CasualMode
from app.engine.rules.parts import Autoplay, Clocks, Prizes, Questions, Results, Review, ViewFields
from app.games.high_rollers import buzzer, events, games, hold, house_rules, reports, tossups, turns, view_types, views
from app.games.high_rollers import commands as c
from app.games.high_rollers.autoplay import autopilot, computer
from app.games.high_rollers.autoplay.autopilot import Presses
from app.games.high_rollers.evolve import evolve
from app.games.high_rollers.feats import FEATS
from app.games.high_rollers.house_rules import Rules
from app.games.high_rollers.narration import KINDS, narrate
from app.games.high_rollers.odds import chances, forecast
from app.games.high_rollers.play_along import PLAY_ALONG
from app.games.high_rollers.proof import PROOF
from app.games.high_rollers.state import QUESTIONING, HighRollers, Play
from app.money.rules.forecast import Forecaster
from app.questions.rules import SetRound, set_round
from app.words.message import setup_message

PLAYING = (*QUESTIONING, "control", "rolling", "choosing")

CASUAL = CasualMode(
    "high_rollers",
    setup_message("hr.casual", "High Rollers")(),
    setup_message("hr.casual.about", "Buzz in, answer questions, and roll for prizes.")(),
    icon="M5 10h22v22h-22zM11 16v.1M21 26v.1M16 21v.1M34 11l21-6 6 21-21 6zM43 16v.1M52 21v.1",
    rules={"autopilot": True},
    seat_page="podium",
)


def _next(show: HighRollers, command: Next, inputs: Inputs) -> list[Event]:
    play = show.play
    if play.phase == "match_over":
        return finalise(HIGH_ROLLERS, show, inputs)
    if play.match_winner:
        return [(events.BigNumbersBegun if show.rules.big_numbers else events.MatchEnded)(play.match_winner)]
    return games.deal_next(show, inputs)


HIGH_ROLLERS: Format[Rules, Play] = Format(
    name="high_rollers",
    title="High Rollers",
    blurb=setup_message("hr.blurb", "Two contestants, toss-ups, dice and prizes, then the Big Numbers.")(),
    rules=Rules,
    play=Play,
    events=events.EVENTS,
    actions=(
        Action(Start, games.start, phases=("lobby",), offered=games.can_start),
        Action(c.Ask, tossups.ask, phases=("ready",)),
        Action(
            c.Buzz,
            buzzer.buzz,
            HOST_OR_SEAT,
            QUESTIONING,
            offered=lambda show, seat: show.play.phase == "tossup",
            is_current=buzzer.is_current,
        ),
        Action(c.Judge, tossups.judge, phases=("answering",)),
        Action(c.Answer, tossups.answer, HOST_OR_SEAT, ("answering",), offered=tossups.can_answer),
        Action(c.Skip, tossups.skip, phases=QUESTIONING),
        Action(c.Roll, turns.roll, HOST_OR_SEAT, ("control", "rolling"), offered=turns.can_roll),
        Action(c.Pass, turns.pass_dice, HOST_OR_SEAT, ("control",), offered=turns.has_turn),
        Action(Select, turns.select, HOST_OR_SEAT, ("choosing",), offered=turns.has_turn),
        Action(c.Remove, turns.remove, HOST_OR_SEAT, ("choosing",), offered=turns.has_turn),
        Action(Next, _next, phases=("game_over", "match_over")),
        Action(c.Reveal, tossups.reveal, while_paused=True, offered=tossups.can_reveal),
        Action(c.ReplayClip, tossups.replay_clip, phases=("tossup", "answering"), offered=tossups.has_clip),
        Action(SetRound, set_round, phases=("lobby", "ready", "game_over"), while_paused=True),
        Action(MediaLoaded, buzzer.release, ("server",), while_paused=True),
        Action(c.Forfeit, games.forfeit, phases=(*PLAYING, "game_over"), while_paused=True, offered=games.undecided),
    ),
    evolve=evolve,
    narrate=narrate,
    happenings=KINDS,
    views=ViewFields(
        views.PARTS,
        status=reports.status,
        seen_by=hold.seen_by,
        types=(view_types.HighRollersHostView, view_types.HighRollersContestantView, view_types.HighRollersBoardView),
    ),
    results=Results(
        reports.record,
        games.credit,
        games.ending,
        scoring_phases=("game_over", "match_over"),
        record_types=(reports.RecordFields,),
    ),
    clocks=Clocks(buzzer.deadline, buzzer.tick, buzzer.restart_clocks, buzzer.racing, buzzer.race),
    questions=Questions(
        asked=True,
        on_air=tossups.on_air,
        awaited=buzzer.awaited,
        need_choices=lambda show: show.rules.autopilot,
        undo_steps=tossups.undo_steps,
        after_undo=tossups.after_undo,
    ),
    prizes=Prizes(
        offered=True,
        opening_jackpot=lambda rules: rules.jackpot_start,
        minimum=lambda rules: rules.house_minimum,
        drawn=lambda show: show.play.stock.drawn,
        exposure=forecast.exposure,
        exposure_reads=forecast.EXPOSURE_READS,
    ),
    autoplay=Autoplay(computer.intents, lambda rules: rules.autopilot, autopilot.intents, Presses, computer.BEATS_MS),
    parts=(PLAY_ALONG, Forecaster(forecast.stakes_of, forecast.forecast), forecast.SCALABLE, FEATS),
    review=Review(chances.outlook, chances.choice),
    proof=PROOF,
    warm_up=chances.warm_up,
    casual_modes=(CASUAL,),
    presets=house_rules.PRESETS,
    running_times=house_rules.RUNNING_TIMES,
    result_of=buzzer.result_of,
)
