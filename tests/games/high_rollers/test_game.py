"""A game: the rows, the toss-up, roll or pass, banks, and how it ends."""

import pytest

from tests.support.table import Table

ALL_BUT_THE_ONE = (9, 8, 7, 6, 5, 4, (2, 3))


def test_the_defaults_are_the_published_game():
    rules = Table().sees("rules")
    published = {
        "dice": "server",
        "max_row_prizes": 5,
        "house_minimum": 500,
        "final_miss": "rebound",
        "jackpot_start": 10_000,
        "jackpot_step": 1_000,
        "per_number": 250,
        "max_matches": 5,
        "lockout_ms": 250,
        "max_lag_ms": 250,
    }
    assert {name: rules[name] for name in published} == published


def test_a_match_needs_two_contestants():
    table = Table()
    table.send("seat", seat="a", name="Ada")
    assert table.refusal("start") == "seat_empty"
    assert "start" not in table.sees("actions")


def test_each_game_has_its_own_deal_in_three_rows_that_stay_as_dealt():
    table = Table()
    table.chance.deals = {1: (9, 1, 5, 2, 7, 3, 8, 4, 6)}
    table.start().take("a", 9)
    assert [row["numbers"] for row in table.sees("rows")] == [(9, 1, 5), (2, 7, 3), (8, 4, 6)]
    table.take("a", 3, 4, 5, 7)
    table.throw("a", 4, 1)
    table.send("next")
    assert [row["numbers"] for row in table.sees("rows")] == [(1, 2, 3), (4, 5, 6), (7, 8, 9)]
    assert table.sees("board", "game") == ((1, 2, 3, 4, 5, 6, 7, 8, 9), 2)


def test_every_row_gains_a_prize_before_each_game_oldest_first():
    table = Table().start()
    assert table.row_values() == [[1000], [2000], [3000]]
    table.lose("a")
    table.send("next")
    assert table.row_values() == [[1000, 4000], [2000, 5000], [3000, 6000]]


@pytest.mark.parametrize(("rules", "most"), [({}, 5), ({"max_row_prizes": 2}, 2)])
def test_prizes_carry_from_match_to_match_up_to_the_limit(rules, most):
    table = Table(**rules)
    for _ in range(3):
        table.play_match("a")
    assert [len(row) for row in table.start().row_values()] == [most] * 3


def test_the_shows_own_prizes_come_first_and_then_the_defaults():
    table = Table()
    table.send("set_prizes", prizes=[{"name": "Mug", "cash": False}, {"name": "Cash", "value": 700}])
    assert table.start().row_values() == [[None], [700], [1000]]


@pytest.mark.parametrize(("correct", "control"), [(True, "b"), (False, "a")])
def test_a_right_answer_wins_control_and_a_wrong_one_gives_it_away(correct, control):
    table = Table().start()
    table.send("ask")
    table.send("buzz", seat="b")
    assert table.sees("phase", "turn") == ("answering", "b")
    table.send("judge", correct=correct)
    assert table.sees("phase", "turn") == ("control", control)


def test_silence_is_announced_and_left_for_the_host_to_judge():
    table = Table().start()
    table.send("ask")
    table.send("buzz", seat="a")
    table.wait(4_999)
    assert table.sees("recent")[-1]["kind"] == "buzzed"
    table.wait(1)
    assert (table.sees("recent")[-1]["kind"], table.sees("phase")) == ("time_up", "answering")
    table.send("judge", correct=False)
    assert table.sees("turn") == "b"


def test_after_a_pass_the_opponent_must_roll_and_cannot_pass_back():
    table = Table().start()
    table.tossup("a")
    table.send("pass", "a")
    assert table.sees("phase", "turn") == ("rolling", "b")
    assert table.refusal("pass", "b") == "wrong_phase"
    assert table.refusal("roll", "a") == "not_your_turn"
    assert table.view("b")["actions"].count("roll") == 1


def test_after_a_good_roll_the_roller_chooses_and_a_tossup_follows():
    table = Table().start()
    table.throw("a", 6, 4)
    assert table.sees("phase", "turn", "dice") == ("choosing", "a", (6, 4))
    assert set(table.sees("options")) == {
        (1, 9), (2, 8), (3, 7), (4, 6), (1, 2, 7), (1, 3, 6), (1, 4, 5), (2, 3, 5), (1, 2, 3, 4),
    }  # fmt: skip
    table.send("remove", "a", numbers=[7, 1, 2])
    assert table.sees("phase", "turn", "board", "options") == ("ready", None, (3, 4, 5, 6, 8, 9), ())


def test_a_twelve_has_twelve_answers_and_any_can_be_taken_by_its_index():
    table = Table().start()
    table.throw("a", 6, 6)
    options = table.sees("options")
    assert len(options) == 12
    table.send("remove", option=11)
    assert set(table.sees("board")) == set(range(1, 10)) - set(options[11])


@pytest.mark.parametrize("move", [{"numbers": n} for n in ([], [5, 5], [1, 9], [10], [2, 7], [-1, 11])] + [
    {"option": -1}, {"option": 8},
])  # fmt: skip
def test_only_standing_numbers_that_make_the_total_can_be_taken(move):
    table = Table().start()
    table.take("a", 9)
    table.throw("a", 6, 4)
    assert table.refusal("remove", "a", **move) == "illegal_move"


def test_the_last_number_of_a_row_banks_it_even_after_a_pass():
    table = Table().start()
    table.take("a", 9, 8)
    table.tossup("a")
    table.send("pass", "a")
    table.take("b", 7)
    assert [row["held_by"] for row in table.sees("rows")] == [None, None, "b"]
    assert (table.both("bank"), table.both("winnings")) == ((0, 3000), (0, 0))
    assert table.row_values()[2] == [3000]


def test_one_move_can_clear_several_rows_and_the_host_sees_which():
    table = Table().start()
    table.take("b", (1, 2), 5, 6)
    table.throw("a", 6, 1)
    assert dict(zip(*table.sees("options", "option_rows"), strict=True)) == {(7,): (), (3, 4): (0, 1)}
    table.send("remove", numbers=[3, 4])
    assert [row["held_by"] for row in table.sees("rows")] == ["a", "a", None]


def test_the_last_number_wins_and_only_the_winners_rows_are_emptied():
    table = Table().start()
    table.take("b", 9, 8, 7, 6, 5, (1, 2))
    table.take("a", (3, 4))
    assert table.sees("phase", "winner", "board") == ("game_over", "a", ())
    assert (table.both("winnings"), table.both("games"), table.both("bank")) == ((3000, 0), (1, 0), (0, 0))
    assert table.ledger() == [("prize", 1000), ("prize", 2000)]
    table.send("next")
    assert table.row_values() == [[4000], [5000], [3000, 6000]]


def test_a_bad_roll_loses_and_the_losers_bank_goes_back():
    table = Table().start()
    table.take("a", 9, 8, 7)
    table.take("b", (1, 2), 3)
    table.throw("a", 6, 1)
    assert table.sees("phase", "winner", "board") == ("game_over", "b", (4, 5, 6))
    assert (table.both("winnings"), table.row_values()) == ((0, 1000), [[], [2000], [3000]])


@pytest.mark.parametrize(("rules", "paid"), [({}, 500), ({"house_minimum": 21}, 21), ({"house_minimum": 0}, 0)])
def test_an_empty_bank_pays_the_house_minimum(rules, paid):
    table = Table(**rules).start()
    table.lose("a")
    assert table.both("winnings") == (0, paid)
    assert table.ledger() == ([("house_minimum", paid)] if paid else [])


def test_a_small_bank_is_not_topped_up_so_the_producer_is_warned():
    table = Table()
    table.send("set_prizes", prizes=[{"name": "Crumbs", "value": 100}])
    assert "less than the house minimum" in " ".join(table.sees("warnings"))
    table.start().take("a", (1, 2), 3)
    table.throw("b", 2, 1)
    assert table.both("winnings") == (100, 0)


def test_game_prizes_are_kept_when_the_match_is_lost():
    table = Table().start()
    table.take("b", (1, 2), 3)
    table.throw("a", 2, 1)
    table.send("next")
    table.win_match("a")
    assert (table.sees("match_winner"), table.both("winnings")) == ("a", (1000, 1000))


def test_entered_dice_come_from_the_host_only_and_always():
    table = Table(dice="entered").start()
    table.tossup("a")
    assert table.refusal("roll") == table.refusal("roll", "a") == "dice_needed"
    assert table.refusal("roll", "a", dice=[1, 2]) == "forbidden"
    assert table.refusal("roll", dice=[0, 7]) == table.refusal("roll", dice=[3]) == "malformed"
    assert "roll" not in table.view("a")["actions"]
    table.send("roll", dice=[2, 5])
    assert table.sees("dice") == (2, 5)


def test_server_dice_cannot_be_typed_in():
    table = Table().start()
    table.tossup("a")
    assert table.refusal("roll", dice=[6, 6]) == "illegal_move"


def down_to_the_one(**rules):
    table = Table(**rules).start()
    table.take("a", *ALL_BUT_THE_ONE)
    assert table.sees("phase", "board") == ("ready", (1,))
    return table


def test_the_final_tossup_wins_the_game_and_nobody_banks_the_row_of_the_one():
    table = down_to_the_one()
    table.tossup("a")
    assert table.sees("phase", "winner", "board") == ("game_over", "a", (1,))
    assert (table.both("winnings"), table.row_values()) == ((5000, 0), [[1000], [], []])


def test_a_missed_final_tossup_goes_to_the_opponent():
    table = down_to_the_one()
    table.tossup("a", correct=False)
    assert table.sees("phase", "turn") == ("answering", "b")
    assert table.refusal("reveal") == "wrong_phase"
    table.send("judge", correct=True)
    assert (table.sees("winner"), table.both("winnings")) == ("b", (0, 500))


def test_when_both_miss_the_final_tossup_another_is_asked_with_its_own_rebound():
    table = down_to_the_one()
    table.tossup("a", correct=False)
    table.send("judge", correct=False)
    assert table.sees("phase", "turn") == ("ready", None)
    table.tossup("b", correct=False)
    assert table.sees("phase", "turn") == ("answering", "a")


def test_by_house_rule_a_missed_final_tossup_loses():
    table = down_to_the_one(final_miss="loses")
    table.tossup("a", correct=False)
    assert table.sees("phase", "winner") == ("game_over", "b")
