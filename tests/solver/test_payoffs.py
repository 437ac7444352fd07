import json
from math import nan

import pytest

from binary_matchbox import HouseRules
from binary_matchbox.certificate import certify
from binary_matchbox.solver import solve
from binary_matchbox.solver.endings import endings
from binary_matchbox.strategy import Strategy, StrategyError
from binary_matchbox.strategy.payoffs import mirrored
from tests.solver.linear_programme import value_to_the_leader
from tests.solver.payoffs import cubed, erratic, winning_by

FOUR_TURNS = HouseRules(turns=4, specials=("delta", "omega"))
SIX_TURNS = HouseRules(turns=6, specials=("delta",))


def solved(rules, payoff):
    return Strategy(solve(rules, payoff=payoff), payoff)


def certified(rules, payoff):
    return certify(solved(rules, payoff), rival=solved(rules, mirrored(payoff)))


@pytest.mark.parametrize(
    ("rules", "payoff"),
    [
        (HouseRules(turns=4, ones=3, specials=("sigma", "omega")), cubed),
        (FOUR_TURNS, winning_by(3)),
        (FOUR_TURNS, erratic),
        (HouseRules(turns=4, ones=5, burns=False, specials=("phi",), placement="free"), erratic),
    ],
)
def test_the_value_is_that_of_a_linear_programme(rules, payoff):
    value = value_to_the_leader(rules, payoff)
    assert value
    assert certified(rules, payoff) == pytest.approx((value, value), abs=1e-5)


@pytest.mark.parametrize("payoff", [cubed, winning_by(6), erratic])
def test_a_strategy_for_the_margin_makes_sure_of_less(payoff):
    best, plain = certified(SIX_TURNS, payoff), certify(solved(SIX_TURNS, None), payoff=payoff)
    assert best.value_low == pytest.approx(best.value_high, abs=1e-4)
    assert plain.value_low < best.value_low - 0.001
    assert plain.value_high > best.value_high + 0.001


def test_a_strategy_plays_its_own_payoff_from_the_second_seat_too():
    payoff = winning_by(6)
    rivals_game = certify(solved(SIX_TURNS, mirrored(payoff)), rival=solved(SIX_TURNS, payoff))
    assert abs(rivals_game.exploitability) < 1e-6
    assert certify(solved(SIX_TURNS, payoff)).exploitability > 0.001  # it is no rival to itself


@pytest.mark.parametrize(("factor", "offset"), [(1e-12, 0), (1e12, 0), (1, 1000), (0, 3)])
def test_the_size_of_a_payoff_does_not_matter(factor, offset):
    expected = factor * certified(FOUR_TURNS, erratic).value_low + offset
    scaled = certified(FOUR_TURNS, lambda own, rival: factor * erratic(own, rival) + offset)
    assert scaled == pytest.approx((expected, expected), rel=1e-7, abs=0)


def test_only_a_payoff_that_differs_between_the_seats_doubles_the_work():
    payoffs = [None, cubed, winning_by(0), winning_by(1)]
    assert [len(endings(FOUR_TURNS, payoff)[0]) for payoff in payoffs] == [1, 1, 1, 2]


def test_a_payoff_must_be_finite():
    with pytest.raises(ValueError, match="payoff of 0 against 15"):
        solve(FOUR_TURNS, payoff=lambda own, rival: own or nan)


def test_a_rival_must_have_the_same_rules():
    with pytest.raises(ValueError, match="other rules"):
        certify(solved(FOUR_TURNS, None), rival=solved(SIX_TURNS, None))


def test_a_file_is_read_only_with_the_payoff_that_it_was_solved_for():
    data, plain = solve(FOUR_TURNS, payoff=winning_by(3)), solve(FOUR_TURNS)
    strategy = Strategy(data, winning_by(3))
    assert not strategy.fits(FOUR_TURNS)
    assert strategy.open_hand.stored == Strategy(plain).open_hand.stored
    for wrong in ((data, None), (data, winning_by(4)), (plain, winning_by(3))):
        with pytest.raises(StrategyError, match="another payoff"):
            Strategy(*wrong)


def test_a_file_cannot_be_relabelled_as_one_for_the_margin():
    line, _, body = solve(FOUR_TURNS, payoff=erratic).partition(b"\n")
    header = json.loads(line)
    assert header["format"] == 2  # which older versions of the game refuse
    del header["payoff"]
    with pytest.raises(StrategyError, match="damaged"):
        Strategy(json.dumps(header | {"format": 1}).encode() + b"\n" + body)
