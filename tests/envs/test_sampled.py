from statistics import stdev

import pytest

from binary_matchbox import STANDARD, HouseRules, SetupError
from binary_matchbox.envs import as_player, exploitability, exploitability_lower_bound
from binary_matchbox.envs.sampled_exploitability import steady_margin
from binary_matchbox.players import Level, player_at
from binary_matchbox.players.duel import mean_margin, round_margin
from binary_matchbox.strategy import shipped
from tests.conformance.samples import SHORT, SHORTEST, for_each
from tests.envs.policies import uniform
from tests.games import played

PERFECT, STRONG = (player_at(level, shipped()) for level in (Level.PERFECT, Level.STRONG))


@pytest.mark.solver
def test_the_bound_is_below_the_truth_and_not_far_below():
    truth = exploitability(uniform).low
    assert 0.7 * truth < exploitability_lower_bound(as_player(uniform), deals=100) < truth


@pytest.mark.solver
@for_each([*SHORT[:2], SHORTEST[0], SHORTEST[-1]])
def test_so_it_is_under_rules_that_nobody_has_solved(rules):
    truth = exploitability(uniform, rules).low
    bound = exploitability_lower_bound(as_player(uniform), deals=100, rules=rules)
    assert 0.6 * truth < bound < truth


def test_a_strategy_for_other_rules_is_refused():
    with pytest.raises(SetupError, match="for other rules"):
        exploitability_lower_bound(PERFECT, strategy=shipped(), rules=HouseRules(turns=4))


def test_perfect_play_is_not_accused():
    assert exploitability_lower_bound(PERFECT, deals=100) == 0


def test_taking_out_the_luck_keeps_the_mean_and_narrows_the_interval():
    seeds = [str(seed) for seed in range(100)]
    plain = [round_margin(PERFECT, STRONG, STANDARD, seed) for seed in seeds]
    steady = [steady_margin(PERFECT, STRONG, shipped(), seed) for seed in seeds]
    luck = mean_margin([one - other for one, other in zip(plain, steady, strict=True)])
    assert luck.low < 0 < luck.high
    assert mean_margin(steady).low > 0
    assert stdev(steady) < stdev(plain) / 2


def test_a_policy_with_memory_is_shown_the_longer_observation():
    sizes = set()

    def remembering(observations, masks):
        sizes.add(observations.shape)
        return uniform(observations, masks)

    player = as_player(remembering, memory=True)
    assert played((player, player), seed=1)[-1].round.is_over
    assert sizes == {(1, 299)}


def test_too_few_deals_are_refused():
    with pytest.raises(SetupError, match="at least 100 deals, not 5"):
        exploitability_lower_bound(PERFECT, deals=5)
