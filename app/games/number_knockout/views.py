"""What each role sees of Number Knockout. Only the host's has the roll's total, or the answers to it."""

from msgspec.structs import asdict, replace

from app.engine.rules.basic_view import person_view
from app.engine.rules.seats import SEATS, Seat
from app.engine.rules.seen import Seen, ViewContext, ViewPart
from app.engine.rules.state import Happening
from app.games.number_knockout import chances
from app.games.number_knockout import view_types as v
from app.games.number_knockout.classroom import register
from app.games.number_knockout.scoring import RANK_LIMITS, counts_for_top_scores
from app.games.number_knockout.state import Knockout, Play, Player
from app.words.message import english, message

_unlisted = message(
    "nk.unlisted", "This match is not for Top Scores, which needs server dice, the 5-second retry and no undo."
)


def _seat(show: Knockout, seat: Seat, context: ViewContext) -> v.KnockoutSeatView | None:
    person, player = show.seats[seat], show.play.players[seat]
    if person is None:
        return None
    ends_at = player.clock.ends_at if player.clock else None
    return {
        **person_view(person),
        "board": player.board,
        "scores": [finish.points for finish in player.finishes],
        "ended_by": [finish.ended_by for finish in player.finishes],
        "total": player.total,
        "rank": player.rank,
        "status": player.status,
        "selected": context.selected[seat] if player.owes_entry else (),
        "countdown": None if ends_at is None else {"ends_at": ends_at, "seconds": show.rules.retry_seconds},
        "entering_ms": round(player.entering_ms, 1),
    }


def _rules(seen: Seen) -> v.RulesFields:
    rules = seen.show.rules
    champion, contender = RANK_LIMITS[rules.operation]
    return {
        "rules": asdict(rules),
        "rank_limits": None if rules.together else {"champion": champion, "contender": contender},
    }


def _play(seen: Seen) -> v.PlayFields:
    show: Knockout = seen.show
    play, context = show.play, seen.context
    return {
        "phase": play.phase,
        "round": play.round,
        "turn": play.turn,
        "dice": play.dice,
        "open_roll": play.open_roll,
        "seats": {"a": _seat(show, "a", context), "b": _seat(show, "b", context)},
        "winner": play.winner,
        "won_by": play.won_by,
        "counts_for_top_scores": counts_for_top_scores(show),
    }


def _has_odds(show: Knockout, context: ViewContext) -> bool:
    return context.odds_ready and show.play.phase in ("playing", "round_over")


def _for_host(seen: Seen) -> v.HostExtras:
    show: Knockout = seen.show
    play, context = show.play, seen.context
    unlisted = not (show.rules.together or show.rehearsal or counts_for_top_scores(show))
    warnings = [_unlisted()] if unlisted else []
    return {
        "roll_total": show.rules.total_of(play.dice) if play.dice else None,
        "answers": {seat: chances.answers(show, seat, with_odds=context.odds_ready) for seat in SEATS},
        "odds": {seat: chances.host_odds(show, seat) for seat in play.playing} if _has_odds(show, context) else None,
        "warnings": [english(warning) for warning in warnings],
        "warning_messages": warnings,
    }


def _missed(seen: Seen) -> v.SeatExtras:
    show, seat = seen.show, seen.seat
    if seat is None or not (show.rules.for_class and show.match):
        return {"missed": None}
    return {"missed": register.just_missed(show, register.in_seat(show, seat))}


def _board_odds(seen: Seen) -> v.BoardExtras:
    show: Knockout = seen.show
    shown = show.screens.show_odds and _has_odds(show, seen.context)
    return {"odds": {seat: chances.public_odds(show, seat) for seat in show.play.playing} if shown else None}


PARTS = (
    ViewPart("everyone", _rules, "rules"),
    ViewPart("everyone", _play, "seq context.selected"),
    ViewPart("console", _for_host, "seq context.odds_ready"),
    ViewPart("contestant", _missed, "seq"),
    ViewPart("board", _board_odds, "seq context.odds_ready"),
)


def seen_by(show: Knockout, viewer: Seat | None) -> Knockout:
    """Where one roll serves everybody, no seat's numbers are shown until all have answered."""
    play = show.play
    if play.open_roll is None and not (show.rules.together and play.having("entering", "retry")):
        return show
    *earlier, roll = play.rolls
    players = play.players
    for seat in SEATS:
        if seat != viewer:
            players = players.put(seat, _before_answering(play, seat))
    roll = replace(roll, entries=tuple(entry for entry in roll.entries if entry.seat == viewer))
    play = replace(play, players=players, rolls=(*earlier, roll))
    return replace(show, play=play, recent=_without_numbers(show.recent, viewer))


def _before_answering(play: Play, seat: Seat) -> Player:
    player = play.players[seat]
    taken = next((entry.numbers for entry in play.rolls[-1].entries if entry.seat == seat and entry.right), ())
    if taken and not player.board:  # A Knockout would say that the answer was all that they had left.
        player = replace(player, status="waiting", finishes=player.finishes[:-1])
    return replace(player, board=tuple(sorted((*player.board, *taken))))


def _without_numbers(recent: tuple[Happening, ...], viewer: Seat | None) -> tuple[Happening, ...]:
    since = max((index + 1 for index, happening in enumerate(recent) if happening["kind"] == "rolled"), default=0)
    told = list(recent[:since])
    for happening in recent[since:]:
        if happening.get("seat") == viewer:
            told.append(happening)
        elif happening["kind"] != "knockout":
            told.append({**happening, "numbers": []} if "numbers" in happening else happening)
    return tuple(told)
