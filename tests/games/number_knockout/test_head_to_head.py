import pytest

from tests.support.knockout import Table, play_on


@pytest.fixture
def table():
    return Table(mode="head_to_head")


def test_it_needs_exactly_two():
    assert Table("a", start=False, mode="head_to_head").refusal("start") == "seat_empty"


@pytest.mark.parametrize("thrower", "ab")
def test_either_player_may_throw_and_both_get_the_roll(thrower):
    table = Table(mode="head_to_head", dice="server")
    assert (table.view()["turn"], table.statuses()) == (None, ("to_roll", "to_roll"))
    table.send("roll", thrower)
    assert table.statuses() == ("entering", "entering")


def test_each_answers_on_their_own_board_and_the_next_roll_waits_for_both(table):
    table.roll(6, 4)
    table.enter("b", 1, 9)
    assert table.statuses() == ("entering", "waiting")
    assert table.refusal("roll", dice=[1, 2]) == "wrong_phase"
    assert table.refusal("enter", "b", numbers=[4, 6]) == "not_your_turn"
    table.enter("a", 3)
    assert table.refusal("roll", dice=[1, 2]) == "wrong_phase"
    table.enter("a", 2, 8)
    assert table.statuses() == ("to_roll", "to_roll")
    assert (table.seat("a")["board"], table.seat("b")["board"]) == ((1, 3, 4, 5, 6, 7, 9), (2, 3, 4, 5, 6, 7, 8))


def test_a_roll_can_be_bad_for_one_and_good_for_the_other(table):
    table.roll(2, 1)
    table.enter("a", 1, 2)
    table.enter("b", 3)
    table.roll(1, 1)
    assert (table.statuses(), table.seat("a")["scores"], table.seat("b")["scores"]) == (("out", "entering"), [42], [])
    table.enter("b", 2)
    assert table.refusal("roll", seat="a", dice=[1, 2]) == "not_your_turn"
    assert table.roll(1, 1)["phase"] == "round_over"


def test_the_other_players_entry_leaves_my_step_alone(table):
    table.roll(6, 4)
    step = table.view("a")["step"]
    table.enter("b", 1)
    table.wait(5000)
    assert table.statuses() == ("entering", "out")
    table.send("enter", "a", numbers=[2], step=step)
    assert table.refusal("enter", "a", numbers=[2], step=step) == "stale", "a double press must not spend the retry"


def test_two_players_throwing_at_once_make_one_roll():
    table = Table(mode="head_to_head", dice="server")
    steps = {seat: table.view(seat)["step"] for seat in "ab"}
    table.send("roll", "a", step=steps["a"])
    assert table.refusal("roll", "b", step=steps["b"]) == "stale"


def test_the_host_says_whose_entry_it_is_and_a_seat_enters_only_its_own(table):
    table.roll(6, 4)
    assert table.refusal("enter", numbers=[1, 9]) == table.refusal("select", numbers=[1]) == "malformed"
    assert table.refusal("enter", "a", seat="b", numbers=[1, 9]) == "forbidden"
    table.send("enter", seat="b", numbers=[1, 9])
    assert table.statuses() == ("entering", "waiting")


@pytest.mark.parametrize(("first", "second"), ["ab", "ba"])
@pytest.mark.parametrize("wait_ms", [10, 3000])
def test_equal_totals_go_to_whoever_spent_less_time_entering(table, first, second, wait_ms):
    for number in (1, 2, 3):
        table.roll(1, 2)
        for seat in (first, second):
            table.wait(wait_ms)
            table.miss(seat)
        view = table.send("next") if number < 3 else table.view()
    assert (view["winner"], view["won_by"]) == (first, "time")


def test_it_earns_no_rank():
    view = play_on(Table(mode="head_to_head", dice="server"))
    assert [player["rank"] for player in view["seats"].values()] == [None, None]
