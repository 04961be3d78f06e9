"""What each role sees of High Rollers."""

from msgspec.structs import asdict

from app.engine.rules.basic_view import person_view
from app.engine.rules.lifecycle import winnings
from app.engine.rules.question_view import host_question_view, question_view
from app.engine.rules.seats import SEATS, Seat
from app.engine.rules.seen import Seen, ViewPart
from app.family.rules.state import time_allowed
from app.games.high_rollers import games, turns
from app.games.high_rollers import view_types as v
from app.games.high_rollers.odds.chances import odds_view
from app.games.high_rollers.state import ONLY_THE_ONE, QUESTIONING, HighRollers, Play, Stack, Tossup, hot_rows
from app.questions.rules import round_for, round_of
from app.words.message import english, message

FEW_QUESTIONS = 20
"""About what one match uses."""

_questions_repeat = message(
    "hr.questions_repeat", "Every question has been used, so they now repeat, oldest first. Import more."
)
_few_questions = message("hr.few_questions", "Unused questions left: {count}. After that they repeat.")
_small_prizes = message(
    "hr.small_prizes", "Prizes worth less than the house minimum: {count}. A small bank is not topped up."
)

_UNDEALT = ((), (), ())


def _prizes(stack: Stack) -> list[v.PrizeView]:
    return [
        {"name": p.name, "value": p.value, "cash": p.cash, "sponsor": p.sponsor, "picture": p.picture} for p in stack
    ]


def _rules(seen: Seen) -> v.RulesFields:
    return {"rules": asdict(seen.show.rules), "games_to_win": seen.show.rules.games_to_win}


def _game(seen: Seen) -> v.GameFields:
    show: HighRollers = seen.show
    play, game = show.play, show.play.game
    numbers = game.rows if game else ()
    hot = hot_rows(numbers) if show.rules.hot_row else ()
    rows = enumerate(zip(numbers or _UNDEALT, play.stock.stacks, play.held_by, strict=True))
    return {
        "stage": game.stage if game else None,
        "game": game.number if game else None,
        "rows": [
            {"numbers": row, "prizes": _prizes(stack), "held_by": holder, "hot": index in hot}
            for index, (row, stack, holder) in rows
        ],
        "jackpot": show.jackpot or 0,
    }


def _seat(show: HighRollers, seat: Seat) -> v.SeatView | None:
    person, play = show.seats[seat], show.play
    if person is None:
        return None
    bank = 0
    if seat in play.held_by:
        rows = zip(play.stock.stacks, play.held_by, strict=True)
        bank = sum(prize.value or 0 for stack, holder in rows if holder == seat for prize in stack)
    return {
        **person_view(person),
        "games": play.games_won[seat],
        "markers": play.markers[seat],
        "bank": bank,
        "winnings": winnings(show, person),
        "streak": games.streak(show, seat, person),
    }


def _seats(seen: Seen) -> v.SeatFields:
    show: HighRollers = seen.show
    return {"seats": {"a": _seat(show, "a"), "b": _seat(show, "b")}, "match_winner": show.play.match_winner}


def _shown(play: Play) -> Tossup | None:
    return play.tossup if play.tossup and play.tossup.shown else None


def _tossup(seen: Seen) -> v.TossupFields:
    show: HighRollers = seen.show
    tossup = _shown(show.play)
    named = round_of(show) if tossup else round_for(show, seen.context.next_question)
    call = tossup.call if tossup else None
    return {
        "question": question_view(tossup.question, with_answer=tossup.revealed) if tossup else None,
        "revealed": bool(tossup and tossup.revealed),
        "opens_at": tossup.opens_at if tossup else None,
        "named_round": asdict(named) if named else None,
        "buzz": {"seat": call.seat, "margin_ms": call.margin_ms, "dead_heat": call.dead_heat} if call else None,
    }


def _outcome(show: HighRollers) -> v.OutcomeView:
    game = show.play.current
    retires = games.ending(show).retired is not None
    return {"won_by": game.won_by, "prizes": _prizes(game.prizes), "amount": game.amount, "retires": retires}


def _phase(seen: Seen) -> v.PhaseFields:
    show: HighRollers = seen.show
    play, phase = show.play, show.play.phase
    answer_by = play.asked.answer_by if phase == "answering" else None
    seconds = time_allowed(show, play.mover, show.rules.answer_seconds) if answer_by else 0
    return {
        "phase": phase,
        "turn": play.turn,
        "board": play.board,
        "dice": play.dice,
        "options": turns.options(play),
        "selected": seen.context.selected[play.mover] if phase == "choosing" else (),
        "winner": play.match_winner if phase == "match_over" else play.game.winner if play.game else None,
        "outcome": _outcome(show) if phase in ("game_over", "match_over") else None,
        "held": phase == "tossup" and play.asked.held_from is not None,
        "final_tossup": phase in QUESTIONING and play.board == ONLY_THE_ONE,
        "may_buzz": SEATS if phase == "tossup" and show.paused_at is None else (),
        "rebound": phase == "answering" and play.asked.rebound,
        "time_up": phase == "answering" and answer_by is None and show.rules.answer_seconds > 0,
        "countdown": None if answer_by is None else {"ends_at": answer_by, "seconds": seconds},
    }


def _host_question(seen: Seen) -> v.HostQuestionFields:
    tossup = _shown(seen.show.play)
    return {"question": host_question_view(tossup.question) if tossup else None}


def _warnings(seen: Seen) -> v.WarningFields:
    show: HighRollers = seen.show
    left, warnings = seen.context.questions_left, []
    if left == 0:
        warnings.append(_questions_repeat())
    elif left <= FEW_QUESTIONS:
        warnings.append(_few_questions(count=left))
    if show.match is None:
        minimum, drawn = show.rules.house_minimum, show.play.stock.drawn
        small = sum(p.value is not None and p.value < minimum and p.id not in drawn for p in show.prizes)
        if small:
            warnings.append(_small_prizes(count=small))
    return {"questions_left": left, "warnings": list(map(english, warnings)), "warning_messages": warnings}


def _advice(seen: Seen) -> v.AdviceFields:
    play, context = seen.show.play, seen.context
    upcoming = context.next_question if play.phase == "ready" else None
    return {
        "next_question": host_question_view(upcoming) if upcoming else None,
        "option_rows": [turns.rows_cleared(play, option) for option in turns.options(play)],
        "odds": odds_view(play) if context.odds_ready else None,
    }


def _lock(seen: Seen) -> v.SeatExtras:
    return {"locked_until": (seen.show.play.locked_until[seen.seat] or None) if seen.seat else None}


def _board_odds(seen: Seen) -> v.BoardExtras:
    return {"odds": odds_view(seen.show.play) if seen.show.screens.show_odds and seen.context.odds_ready else None}


PARTS = (
    ViewPart("everyone", _rules, "rules"),
    ViewPart(
        "everyone", _game, "rules jackpot play.game.stage play.game.number play.game.rows play.stock play.held_by"
    ),
    ViewPart(
        "everyone",
        _seats,
        "seats fixture match.awards play.games_won play.markers play.held_by play.stock play.match_winner",
    ),
    ViewPart("everyone", _tossup, "play.tossup slices.named_round context.next_question"),
    ViewPart("everyone", _phase, "seq context.selected"),
    ViewPart("console", _host_question, "play.tossup.question play.tossup.shown"),
    ViewPart("console", _warnings, "rules prizes match.number play.stock context.questions_left"),
    ViewPart("console", _advice, "seq context.next_question context.odds_ready"),
    ViewPart("contestant", _lock, "play.locked_until"),
    ViewPart("board", _board_odds, "seq context.odds_ready"),
)
