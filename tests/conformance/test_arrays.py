"""The engines that need numpy, under every kind of house rule."""

import pytest

from binary_matchbox import A, Position
from binary_matchbox.certificate import certify
from binary_matchbox.lab.handicaps import open_values
from binary_matchbox.solver import solve
from binary_matchbox.solver.open_hand import Side
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.spots import Spot
from tests.conformance.plain import margin_sums
from tests.conformance.samples import SHORTEST, for_each
from tests.conformance.test_engines import plain_sums, states_under


@for_each(SHORTEST)
def test_the_lab_values_the_open_hand_game_as_plain_expectimax_does(rules):
    sums = plain_sums(margin_sums(rules), Position.opening(A, rules))
    value = sum(sums) / rules.orders
    assert open_values(Side(rules), Side(rules)) == pytest.approx((value, -value))


@pytest.mark.solver
@for_each(SHORTEST)
def test_the_solvers_strategy_cannot_be_beaten_by_any_move_in_the_rule_book(rules):
    strategy, sums = Strategy(solve(rules)), margin_sums(rules)
    assert certify(strategy).exploitability == pytest.approx(0, abs=1e-6)
    for round in states_under(rules, 2):
        if round.position.turns_left > 1:
            if_zero, if_one = strategy.open_hand.sums(Spot.of(round.position))
            assert [*if_zero, *if_one] == plain_sums(sums, round.position)
