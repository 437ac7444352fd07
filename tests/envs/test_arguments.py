from functools import partial

import pytest

from binary_matchbox import envs

TAKERS = {
    "RoundEnv": envs.RoundEnv,
    "MatchEnv": envs.MatchEnv,
    "BatchEnv": partial(envs.BatchEnv, 1),
    "openspiel_game": envs.openspiel_game,
    "exploitability": partial(envs.exploitability, None),
    "exploitability_lower_bound": partial(envs.exploitability_lower_bound, None),
}


@pytest.mark.parametrize("name", TAKERS)
def test_rules_as_text_are_refused_with_the_way_to_read_them(name):
    with pytest.raises(TypeError, match=r"'turns=6' is not HouseRules; read_rules\(\)"):
        TAKERS[name](rules="turns=6")
