import pytest

from binary_matchbox import STANDARD
from binary_matchbox.certificate import certify
from binary_matchbox.records import read_rules
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped


def test_the_shipped_strategy_is_what_the_solver_builds():
    done = []
    assert Strategy(solve(STANDARD, progress=done.append)).version == shipped().version
    assert done == sorted(done)
    assert done[-1] == 1


@pytest.mark.parametrize(
    "rules", ["specials=none", "specials=omega placement=free", "specials=phi scoring=winner"]
)
def test_house_rules_are_solved_exactly(rules):
    certificate = certify(Strategy(solve(read_rules(rules))))
    assert 0 <= certificate.exploitability + 1e-12 <= 1e-6


def test_a_coarse_tolerance_gives_a_worse_strategy_whose_interval_still_holds_the_value():
    rules = read_rules("specials=delta")
    exact, coarse = (certify(Strategy(solve(rules, tolerance))) for tolerance in (0, 1))
    assert coarse.exploitability > 0.005
    assert (
        coarse.value_low <= exact.value_low <= exact.value_high + 1e-12 <= coarse.value_high + 1e-6
    )
