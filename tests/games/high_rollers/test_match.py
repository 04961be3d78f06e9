"""A match: best of three, sudden death, the Big Numbers and champions."""

import pytest

from tests.support.table import Table

WHOLE_BOARD = (9, 8, 7, 6, 5, 4, 3, (1, 2))


def test_two_games_take_the_match_with_no_third():
    table = Table().start().win_match("b")
    assert table.sees("stage", "phase", "turn") == ("big_numbers", "rolling", "b")
    assert (table.both("games"), table.sees("board")) == ((0, 2), (1, 2, 3, 4, 5, 6, 7, 8, 9))


def test_sudden_death_has_one_tossup_and_control_stays_with_the_roller():
    table = Table().start().sudden_death()
    assert table.sees("stage", "game", "phase") == ("sudden_death", 3, "ready")
    table.take("b", 9)
    assert table.sees("phase", "turn") == ("control", "b")
    assert table.refusal("ask") == "wrong_phase"
    table.take("b", *WHOLE_BOARD[1:])
    assert table.sees("phase", "winner", "match_winner") == ("game_over", "b", "b")
    assert table.both("winnings") == (500, 500 + sum(range(1000, 10_000, 1000)))


def test_a_pass_in_sudden_death_hands_over_control_with_the_dice():
    table = Table().start().sudden_death()
    table.take("a", 9)
    table.send("pass", "a")
    assert table.refusal("pass", "b") == "wrong_phase"
    table.take("b", 8)
    assert table.sees("phase", "turn") == ("control", "b")
    table.send("pass", "b")
    assert table.sees("phase", "turn") == ("rolling", "a")


def test_markers_and_bad_rolls_work_in_sudden_death():
    table = Table().start().sudden_death()
    table.take("a", (1, 2), 3)
    table.throw("a", 4, 4)
    table.send("remove", numbers=[8])
    table.throw("a", 1, 2)
    assert table.sees("phase", "turn") == ("rolling", "a")
    table.throw("a", 1, 2)
    assert table.sees("winner", "match_winner") == ("b", "b")


def test_sudden_death_has_a_final_tossup():
    table = Table().start().sudden_death()
    table.take("a", 9, 8, 7, 6, 5, 4, (2, 3))
    assert table.sees("phase", "turn") == ("ready", None)
    table.tossup("b")
    assert table.sees("match_winner") == "b"


def big_numbers(**rules):
    return Table(house_minimum=0, **rules).start().win_match("a")


def test_the_big_numbers_have_no_questions_rows_or_passing():
    table = big_numbers()
    prizes = table.row_values()
    table.take("a", 9, 8, 7)
    assert table.sees("phase", "turn") == ("rolling", "a")
    assert table.refusal("ask") == table.refusal("pass", "a") == "wrong_phase"
    assert table.refusal("roll", "b") == "not_your_turn"
    assert (table.both("bank"), table.row_values()) == ((0, 0), prizes)


def test_clearing_the_board_wins_the_jackpot_and_nothing_per_number():
    table = big_numbers()
    table.send("adjust", id="1", reason="Carried in", jackpot=44_000)
    table.take("a", *WHOLE_BOARD)
    assert table.sees("phase", "winner", "jackpot") == ("match_over", "a", 10_000)
    assert (table.ledger(), table.both("winnings")) == ([("jackpot", 44_000)], (44_000, 0))


@pytest.mark.parametrize(
    ("rules", "won", "jackpot"),
    [({}, 1_250, 14_000), ({"per_number": 7, "jackpot_step": 3, "jackpot_start": 100}, 35, 112)],
)
def test_falling_short_pays_for_each_number_off_and_grows_the_jackpot_for_each_left(rules, won, jackpot):
    table = big_numbers(**rules)
    table.lose("a")
    assert table.sees("phase", "stage", "board", "jackpot") == ("match_over", "big_numbers", (1, 2, 6, 8), jackpot)
    assert table.ledger() == [("big_numbers", won)]
    table.send("next")
    assert table.start().sees("jackpot") == jackpot


def test_markers_work_in_the_big_numbers():
    table = big_numbers()
    table.take("a", (1, 2), 3)
    table.throw("a", 4, 4)
    table.send("remove", numbers=[8])
    for dice, markers in (((1, 1), 1), ((1, 2), 0)):
        table.throw("a", *dice)
        assert (table.sees("phase"), table.both("markers")) == ("rolling", (markers, 0))
    table.throw("a", 1, 2)
    assert table.sees("phase") == "match_over"


def test_only_the_one_left_ends_the_big_numbers_at_once_markers_or_not():
    table = big_numbers()
    table.throw("a", 4, 4)
    table.send("remove", numbers=[8])
    table.take("a", 9, 7, 6, 5, 4, (2, 3))
    assert (table.sees("phase", "jackpot"), table.both("winnings")) == (("match_over", 11_000), (2_000, 0))


def test_the_winner_keeps_the_seat_and_their_winnings():
    table = Table()
    table.play_match("b")
    seats = table.sees("seats")
    assert (table.sees("phase"), seats["a"]) == ("lobby", None)
    assert [seats["b"][field] for field in ("name", "streak", "winnings", "games")] == ["Ben", 1, 2_250, 0]


@pytest.mark.parametrize(("rules", "limit"), [({}, 5), ({"max_matches": 1}, 1)])
def test_a_champion_retires_after_the_big_numbers_of_their_last_win(rules, limit):
    table = Table(**rules)
    for _ in range(limit - 1):
        table.play_match("a")
    table.start().win_match("a").lose("a")
    assert (table.both("streak"), table.sees("outcome")["retires"]) == ((limit, 0), True)
    table.send("next")
    assert table.sees("seats") == {"a": None, "b": None}
    assert table.sees("recent")[-1]["kind"] == "retired"


def test_a_beaten_champions_streak_ends():
    table = Table(max_matches=2)
    table.play_match("a")
    assert table.start().win_match("b").both("streak") == (0, 1)


def test_questions_carry_on_from_match_to_match():
    table = Table()
    table.play_match("a")
    assert table.start().sees("next_question")["text"] == "Question 13?"
