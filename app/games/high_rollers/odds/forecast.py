"""What a High Rollers show is likely to pay out, by simulation, and the most that a match could cost."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from app.engine.rules.board import FULL_BOARD
from app.engine.rules.material import MAX_AMOUNT, Prize
from app.engine.rules.parts import Exposure
from app.games.high_rollers.games import PrizeSource, prize_source
from app.games.high_rollers.house_rules import Rules
from app.games.high_rollers.odds import big_numbers
from app.games.high_rollers.odds.simulation import Course, play_match
from app.games.high_rollers.state import HighRollers, Stack, Stock
from app.money.rules.forecast import Forecast, Spread
from app.money.rules.state import Outlay, Scalable

SEED = 1
TRIALS = 10_000
RUN_MATCHES = 10
MOST_PLAYED = 300_000
"""Matches in one forecast. A long run gets fewer trials."""
ROWS = 3


class Stakes(NamedTuple):
    """All that a forecast depends on. Prizes are their values."""

    rows: tuple[tuple[int, ...], ...]
    upcoming: tuple[int, ...]
    jackpot: int
    max_row_prizes: int
    house_minimum: int
    jackpot_start: int
    jackpot_step: int
    per_number: int
    games_to_win: int
    big_numbers: bool
    hot_row: bool
    matches: int = 1


def stakes_of(show: HighRollers, default_prize: Callable[[int], Prize], matches: int = RUN_MATCHES) -> Stakes:
    """For matches begun now. A game in play counts as not yet dealt."""
    stock = show.play.stock_before_game or show.play.stock
    games = matches * (2 * show.rules.games_to_win - 1)
    upcoming = islice(prize_source(show, default_prize).upcoming(stock), games * ROWS)
    stakes = stakes_with(show.rules, show.jackpot, stock.stacks, upcoming, lambda prize: prize.value)
    return stakes._replace(matches=matches)


def stakes_with(
    rules: Rules,
    jackpot: int | None,
    rows: Iterable[Stack],
    upcoming: Iterable[Prize],
    worth: Callable[[Prize], int | None],
) -> Stakes:
    return Stakes(
        tuple(tuple(worth(prize) or 0 for prize in stack) for stack in rows),
        tuple(worth(prize) or 0 for prize in upcoming),
        jackpot or 0,
        rules.max_row_prizes,
        rules.house_minimum,
        rules.jackpot_start,
        rules.jackpot_step,
        rules.per_number,
        rules.games_to_win,
        rules.big_numbers,
        rules.hot_row,
    )


def forecast(stakes: Stakes) -> Forecast:
    """Takes a few seconds, so it belongs in a worker."""
    courses, draw = _courses(stakes.games_to_win, stakes.hot_row), Random(SEED)
    firsts = courses[: MOST_PLAYED // stakes.matches]
    runs = [list(payouts(stakes, [first, *draw.choices(courses, k=stakes.matches - 1)])) for first in firsts]
    return {
        "simulated": True,
        "trials": len(runs),
        "seed": SEED,
        "next_match": _spread(1, [run[0] for run in runs]),
        "run": _spread(stakes.matches, [sum(run) for run in runs]),
        "most_possible": most_possible(stakes),
        "jackpot": stakes.jackpot,
        "jackpot_chance": round(big_numbers.win_chance(FULL_BOARD, 0), 6) if stakes.big_numbers else 0,
    }


@cache
def _courses(games_to_win: int, hot_row: bool) -> list[Course]:
    """The same for every show with these rules, so a worker plays them once."""
    chance = Random(SEED)
    return [play_match(chance, games_to_win, hot_row) for _ in range(TRIALS)]


def _spread(matches: int, totals: list[int]) -> Spread:
    totals.sort()
    median, p95, p99 = (totals[len(totals) * percent // 100 - 1] for percent in (50, 95, 99))
    return {"matches": matches, "mean": sum(totals) // len(totals), "median": median, "p95": p95, "p99": p99}


def payouts(stakes: Stakes, courses: Sequence[Course]) -> Iterator[int]:
    """What each of these matches pays, played one after another."""
    rows, upcoming, jackpot = [list(row) for row in stakes.rows], iter(stakes.upcoming), stakes.jackpot
    for banks, left in courses:
        paid = 0
        for bank in banks:
            for row in rows:
                if len(row) < stakes.max_row_prizes and (prize := next(upcoming, None)) is not None:
                    row.append(prize)
            paid += 0 if any(rows[index] for index in bank) else stakes.house_minimum
            for index in bank:
                paid += sum(rows[index])
                rows[index] = []
        if stakes.big_numbers:
            paid += (len(FULL_BOARD) - left) * stakes.per_number if left else jackpot
            jackpot = min(jackpot + left * stakes.jackpot_step, MAX_AMOUNT) if left else stakes.jackpot_start
        yield paid


def most_possible(stakes: Stakes, games: int | None = None) -> int:
    """Each game banks every row, or none and pays the house minimum.

    Banking only some is never dearer than banking all, which pays those prizes sooner and makes room for more.
    """
    bonus = max(stakes.jackpot, (len(FULL_BOARD) - 1) * stakes.per_number) if stakes.big_numbers else 0
    dearest = {(stakes.rows, 0): 0}  # The most that can have been paid, by the rows and how many prizes are drawn.
    for _ in range(2 * stakes.games_to_win - 1 if games is None else games):
        before, dearest = dearest, {}
        for (rows, drawn), paid in before.items():
            dealt = []
            for row in rows:
                grows = len(row) < stakes.max_row_prizes and drawn < len(stakes.upcoming)
                dealt.append((*row, stakes.upcoming[drawn]) if grows else row)
                drawn += grows
            for left, cost in ((((),) * ROWS, sum(map(sum, dealt))), (tuple(dealt), stakes.house_minimum)):
                dearest[left, drawn] = max(dearest.get((left, drawn), 0), paid + cost)
    return max(dearest.values()) + bonus


EXPOSURE_READS = (
    "rules jackpot prizes look slices.budget"
    " play.is_over play.match_winner play.games_won play.stock play.stock_before_game"
)


def exposure(show: HighRollers, default_prize: Callable[[int], Prize]) -> Exposure:
    """Of the next match, or of what is left of this one. A game in play counts from its deal."""
    play = show.play
    if play.is_over:
        return Exposure()
    games = 0 if play.match_winner else 2 * show.rules.games_to_win - 1 - play.games_won.a - play.games_won.b
    undealt = play.stock_before_game or play.stock
    return _worst_case(show.rules, show.jackpot, prize_source(show, default_prize), undealt, play.stock, games)


@lru_cache(maxsize=1024)
def _worst_case(
    rules: Rules, jackpot: int | None, source: PrizeSource, undealt: Stock, now: Stock, games: int
) -> Exposure:
    """It changes only between games."""
    rows = undealt.stacks
    dealt = (prize for before, stack in zip(rows, now.stacks, strict=True) for prize in stack[len(before) :])
    upcoming = list(islice(chain(dealt, source.upcoming(now)), games * ROWS))
    cash = stakes_with(rules, jackpot, rows, upcoming, lambda prize: prize.value if prize.cash else 0)
    things = stakes_with(rules, jackpot, rows, upcoming, lambda prize: 0 if prize.cash else prize.value)
    things = things._replace(house_minimum=0, big_numbers=False)
    return Exposure(most_possible(cash, games), most_possible(things, games))


def _outlay(show: HighRollers, default_prize: Callable[[int], Prize], is_last: bool) -> Outlay:
    """A prize counts from when it is dealt, as it stays on its row until it is won. So does what the jackpot gains."""
    rules, stock, games = show.rules, show.play.stock, 2 * show.rules.games_to_win - 1

    def cash(prizes: Iterable[Prize]) -> int:
        return sum(prize.value or 0 for prize in prizes if prize.cash)

    on_rows, dealt = (
        cash(chain(*stock.stacks)),
        cash(islice(prize_source(show, default_prize).upcoming(stock), games * ROWS)),
    )
    added = dealt + games * rules.house_minimum
    if not rules.big_numbers:
        return Outlay(on_rows, added)
    jackpot, numbers = show.jackpot or 0, len(FULL_BOARD)
    if is_last:
        return Outlay(on_rows + jackpot, added + max((numbers - 1) * rules.per_number - jackpot, 0))
    missed = max((numbers - left) * rules.per_number + left * rules.jackpot_step for left in (1, numbers))
    return Outlay(on_rows + jackpot, added + max(rules.jackpot_start, missed))


SCALABLE = Scalable(("house_minimum", "jackpot_start", "jackpot_step", "per_number"), _outlay)
