from fractions import Fraction

import pytest

from binary_matchbox import HouseRules, Place, Position
from binary_matchbox.certificate import certify
from binary_matchbox.records import read_rules
from binary_matchbox.rules import PRESETS
from binary_matchbox.solver import solve
from binary_matchbox.solver.graph import NO_CARD, explore
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.open_hand import OpenHand
from binary_matchbox.strategy.spots import Spot, branches
from tests.conformance.samples import combinations, for_each
from tests.solver.linear_programme import value_to_the_leader

SMALL = combinations([4, 5])
CORNER_CASES = [
    HouseRules(turns=4, ones=3, specials=()),
    HouseRules(turns=4, ones=6, placement="strict"),
    HouseRules(turns=5, ones=3, burns=False),
    HouseRules(turns=6, ones=8, specials=("sigma",), placement="mirror", burns=False),
    HouseRules(turns=7, ones=5, specials=("omega",), placement="free"),
    HouseRules(ones=10, specials=(), scoring="winner"),
]


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_shipped_strategy_is_what_the_solver_builds(rules):
    done = []
    assert Strategy(solve(rules, progress=done.append)).version == shipped(rules).version
    assert done == sorted(done)
    assert done[-1] == 1


@for_each([*SMALL, *CORNER_CASES])
def test_house_rules_are_solved_exactly(rules):
    certificate = certify(Strategy(solve(rules)))
    assert 0 <= certificate.exploitability + 1e-12 <= 1e-6


def test_the_margin_is_that_of_a_linear_programme():
    rules = HouseRules(turns=4, ones=5, specials=("delta",), scoring="winner")
    value = value_to_the_leader(rules, rules.margin)
    assert certify(Strategy(solve(rules))) == pytest.approx((value, value), abs=1e-6)


@for_each(SMALL)
def test_the_graph_has_each_spots_branches_in_their_order(rules):
    fields, graph = explore(rules, sides=2)
    spots = [Spot(*spot) for spot in zip(*(field.tolist() for field in fields), strict=True)]
    for number, spot in enumerate(spots):
        found = range(*graph.first_branch[number : number + 2])
        assert [(graph.digit[k], spots[graph.child[k]], graph.again[k]) for k in found] == [
            (int(move.digit) if isinstance(move, Place) else NO_CARD, after, again)
            for move, after, again in ([] if spot.is_leaf(rules) else branches(spot, rules))
        ]
        for k in found:
            assert (graph.side[graph.child[k]] == graph.side[number]) == graph.again[k]


@for_each(SMALL)
def test_the_open_hand_values_are_those_that_the_standard_library_finds(rules):
    ours, theirs = Strategy(solve(rules)).open_hand, OpenHand.worked_out(rules)
    fields, _ = explore(rules, sides=1)
    for spot in map(Spot._make, zip(*(field.tolist() for field in fields), strict=True)):
        assert ours.sums(spot) == theirs.sums(spot)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("turns=6", Fraction(-13, 231)),
        ("turns=5 ones=6 placement=mirror", Fraction(-2, 15)),
        ("turns=4", 0),
    ],
)
def test_the_open_hand_value_is_what_a_separate_program_found(text, value):
    rules = read_rules(text)
    sums = Strategy(solve(rules)).open_hand.sums(Spot.of(Position.opening(rules=rules)))
    assert Fraction(sum(map(sum, sums)), rules.orders) == value


def test_a_coarse_tolerance_gives_a_worse_strategy_whose_interval_still_holds_the_value():
    rules = read_rules("turns=6")
    exact, coarse = (certify(Strategy(solve(rules, tolerance))) for tolerance in (0, 1))
    assert coarse.exploitability > 0.005
    assert (
        coarse.value_low <= exact.value_low <= exact.value_high + 1e-12 <= coarse.value_high + 1e-6
    )
