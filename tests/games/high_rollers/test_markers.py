"""Insurance markers. Without 1, 2 and 3 on the board, a 2 or a 3 is a bad roll."""

import pytest

from tests.support.table import Table


@pytest.fixture
def table():
    table = Table().start()
    table.take("a", (1, 2), 3)
    return table


def earn(table, seat, number):
    table.throw(seat, number // 2, number // 2)
    table.send("remove", numbers=[number])


def test_a_good_double_gains_a_marker_and_is_answered_as_usual(table):
    table.throw("a", 4, 4)
    assert (table.both("markers"), table.sees("phase", "options")) == ((1, 0), ("choosing", ((8,),)))


@pytest.mark.parametrize("held", [0, 1])
def test_a_bad_double_leaves_the_count_and_rolls_again(table, held):
    if held:
        earn(table, "a", 8)
    table.throw("a", 1, 1)
    assert (table.both("markers"), table.sees("phase", "turn")) == ((held, 0), ("rolling", "a"))


def test_a_bad_roll_spends_one_marker_and_loses_with_none(table):
    for number in (4, 6, 8):
        earn(table, "a", number)
    for left in (2, 1, 0):
        table.throw("a", 1, 2)
        assert (table.both("markers"), table.sees("phase")) == ((left, 0), "rolling")
    table.throw("a", 1, 2)
    assert table.sees("phase", "winner") == ("game_over", "b")


def test_rolling_again_is_compulsory(table):
    earn(table, "a", 8)
    table.throw("a", 1, 2)
    assert table.refusal("pass", "a") == table.refusal("ask") == "wrong_phase"
    assert table.refusal("roll", "b") == "not_your_turn"


def test_markers_are_personal_and_gone_when_the_game_ends(table):
    earn(table, "a", 8)
    table.throw("b", 1, 2)
    assert (table.sees("winner"), table.both("markers")) == ("a", (0, 0))


def test_no_marker_carries_into_the_big_numbers():
    table = Table().start()
    table.lose("b")
    table.send("next")
    table.take("a", (1, 2), 3)
    earn(table, "a", 8)
    table.throw("b", 1, 2)
    table.send("next")
    assert (table.sees("stage"), table.both("markers")) == ("big_numbers", (0, 0))
