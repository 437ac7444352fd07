import pytest

from tests.conformance.samples import EVERY_LENGTH, for_each
from tests.envs.twins import side_by_side

pytestmark = pytest.mark.solver


@for_each(EVERY_LENGTH)
def test_a_batch_shows_and_pays_what_round_env_does_move_by_move(rules):
    played = set()
    for _, twins, _ in side_by_side(rules, size=12, steps=6 * rules.turns, memory=True):
        played.update(twins)
    assert len(played) >= 3 * 12  # so each round has ended and been replaced, twice
