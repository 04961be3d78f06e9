from random import Random

import pytest

from app.engine.rules.seats import HOST
from app.engine.rules.seen import Seen, ViewContext
from app.money.rules import budget
from app.money.rules.state import budget_of
from tests.support.table import Table, numbered_prize


def figures(table):
    return budget.fields(Seen(table.game, table.show, ViewContext(default_prize=numbered_prize), HOST, None))


def seated(**rules):
    table = Table(**rules)
    for seat, name in (("a", "Ada"), ("b", "Ben")):
        table.send("seat", seat=seat, name=name)
    return table


def test_a_match_starts_only_if_its_worst_case_fits_or_the_host_accepts():
    table = seated(games_to_win=1)
    assert figures(table)["budget"] == {
        "limit": None,
        "spent": 0,
        "at_risk": 1000 + 2000 + 3000 + 10_000,
        "matches_left": None,
    }
    table.send("set_budget", budget=15_999)
    assert table.refusal("start") == "over_budget"
    table.send("start", accept_risk=True)
    table.send("abandon")
    table.send("set_budget", budget=16_000)
    assert table.refusal("start") is None


def test_the_worst_case_can_be_played():
    table = seated(games_to_win=1)
    most = figures(table)["budget"]["at_risk"]
    table.start().take("a", (1, 2), 3, 4, 5, 6, 7, 8, 9)
    table.send("next")
    table.take("a", (1, 2), 3, 4, 5, 6, 7, 8, 9)
    assert figures(table)["budget"] == {"limit": None, "spent": most, "at_risk": 0, "matches_left": None}


def test_things_are_counted_apart_and_never_stop_a_match():
    table = seated(games_to_win=1, big_numbers=False, house_minimum=0)
    table.send("set_prizes", prizes=[{"name": "Holiday", "value": 90_000, "cash": False}])
    table.send("set_budget", budget=0, default_prizes=False)
    assert (figures(table)["budget"]["at_risk"], figures(table)["donated"]["at_risk"]) == (0, 90_000)
    assert table.start().row_values() == [[90_000], [], []]


def test_each_setting_leaves_the_other_alone():
    table = Table()
    table.send("set_budget", budget=5)
    table.send("set_budget", default_prizes=False)
    assert (budget_of(table.show).limit, budget_of(table.show).default_prizes) == (5, False)
    table.send("set_budget", budget=None)
    assert (budget_of(table.show).limit, budget_of(table.show).default_prizes) == (None, False)


def test_computers_cost_nothing():
    table = Table()
    table.send("set_budget", budget=0)
    for seat in "ab":
        table.send("seat", seat=seat, computer="easy", name=f"Computer {seat}")
    table.play_match("a")
    assert figures(table)["budget"]["spent"] == 0


def move(table, chance):
    play = table.show.play
    if chance.random() < 0.02 and table.show.match.history:
        table.send("undo")
    elif play.phase == "ready":
        table.tossup(chance.choice("ab"))
    elif play.phase in ("tossup", "answering"):
        table.send("skip")
    elif play.phase in ("control", "rolling"):
        # Kind dice, so that rows are cleared and matches come near the bound.
        total = sum(chance.sample(play.board, min(len(play.board), chance.choice((1, 2)))))
        total = total if 2 <= total <= 12 else chance.randint(2, 12)
        table.roll(total // 2, total - total // 2)
    elif play.phase == "choosing":
        table.send("remove", option=0)
    else:
        table.send("next")


@pytest.mark.parametrize("seed", range(12))
def test_no_played_match_passes_the_bound_at_any_point(seed):
    chance = Random(seed)
    table = Table(
        games_to_win=1 + seed % 3 + (seed == 11),
        big_numbers=seed % 2 == 0,
        max_row_prizes=chance.choice((1, 3, 5)),
        house_minimum=chance.choice((0, 500, 9_000)),
        per_number=chance.choice((250, 5_000)),
    )
    prizes = [{"name": "Prize", "value": chance.randrange(8_000), "cash": chance.random() < 0.7} for _ in range(11)]
    table.send("set_prizes", prizes=prizes)
    table.send("set_budget", default_prizes=seed % 4 < 2)

    def ceilings():
        return [sum(figures(table)[kind][part] for part in ("spent", "at_risk")) for kind in ("budget", "donated")]

    for _ in range(2):
        promised = [ceilings()]
        table.start()
        while table.show.match:
            undos = table.show.match.undos
            promised.append(ceilings())
            move(table, chance)
            if table.show.match and table.show.match.undos > undos:
                del promised[1:]
        spent = budget.so_far(table.show)
        assert all(spent.cash <= cash and spent.things <= things for cash, things in promised)


def test_a_brackets_prize_is_at_risk_in_its_final_alone():
    table = seated(games_to_win=1, big_numbers=False)
    table.send("set_budget", budget=10_000, default_prizes=False)
    table.send("set_bracket", names=["Ada", "Ben", "Cy"], prize=50_000, accept_risk=True)
    assert figures(table)["budget"]["at_risk"] == 500
    table.send("set_winner", winner="a")
    assert (figures(table)["budget"]["at_risk"], table.refusal("start")) == (50_500, "over_budget")
    table.send("start", accept_risk=True)
    table.lose("b")
    table.send("next")
    assert figures(table)["budget"] == {"limit": 10_000, "spent": 500, "at_risk": 50_000, "matches_left": None}
    table.send("next")
    assert figures(table)["budget"] == {"limit": 10_000, "spent": 50_500, "at_risk": 500, "matches_left": None}
