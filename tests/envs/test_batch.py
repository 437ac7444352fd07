import pickle
from collections import Counter
from copy import deepcopy

import numpy as np
import pytest

from binary_matchbox import STANDARD, HouseRules, IllegalMoveError, MatchboxError, SetupError
from binary_matchbox.envs import MOVES, BatchEnv
from tests.envs.twins import opening, random_actions, side_by_side

pytestmark = pytest.mark.solver


def played(env, now, steps=30):
    random, timesteps = np.random.default_rng(1), [now]
    for _ in range(steps):
        timesteps.append(env.step(random_actions(timesteps[-1].masks, random)))
    return timesteps


def as_bytes(timesteps):
    return [array.tobytes() for timestep in timesteps for array in timestep]


def test_every_action_does_what_it_does_in_round_env():
    taken = set()
    for _, _, actions in side_by_side(STANDARD, size=160, steps=46):
        taken.update(actions.tolist())
    assert len(taken) == len(MOVES)


@pytest.mark.parametrize("rules", [STANDARD, HouseRules(turns=5, burns=False, placement="strict")])
def test_an_illegal_action_is_refused_for_round_envs_reason_and_changes_nothing(rules):
    for batch, twins, actions in side_by_side(rules, size=2, steps=24, memory=True):
        mask = twins[1].observe(twins[1].agent_selection)["action_mask"]
        for action in (-1, *np.flatnonzero(mask == 0).tolist(), len(MOVES), 2**40):
            with pytest.raises(IllegalMoveError) as alone:
                twins[1].step(action)
            with pytest.raises(IllegalMoveError) as batched:
                batch.step([actions[0], action])
            assert str(batched.value) == (
                f"Round 1 of the batch cannot take action {action}, so no round has moved. "
                f"{alone.value}"
            )


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        (2, r"shape \(\). It must be \(3,\)"),
        ([2, 2], r"shape \(2,\). It must be \(3,\)"),
        ([[2], [2], [2]], r"shape \(3, 1\). It must be \(3,\)"),
        ([2.0, 2.0, 2.0], "whole numbers, not float64"),
        ([True] * 3, "whole numbers, not bool"),
        ([2, None, 2], "whole numbers, not object"),
        (np.full(3, 2**64 - 1, np.uint64), f"from 0 to 87, not {2**64 - 1}"),
    ],
)
def test_actions_of_the_wrong_shape_or_kind_are_refused(actions, words):
    env = BatchEnv(3)
    env.reset()
    with pytest.raises(IllegalMoveError, match=words):
        env.step(actions)


def test_a_batch_needs_a_size_and_a_reset():
    for size in (0, -1, 2**20 + 1):
        with pytest.raises(SetupError, match=f"from 1 to 1048576 rounds, not {size}"):
            BatchEnv(size)
    with pytest.raises(MatchboxError, match=r"call reset\(\) first"):
        BatchEnv(1).step([2])


def test_a_seed_decides_every_deal_and_a_copy_plays_on_alike():
    env = BatchEnv(8, memory=True)
    first = as_bytes(played(env, env.reset(seed=5)))
    unseeded = as_bytes(played(env, env.reset()))
    assert first != unseeded
    assert first != as_bytes(played(env, env.reset(seed=6)))
    now = env.reset(seed=5)
    for each in deepcopy(env), pickle.loads(pickle.dumps(env)), env:
        assert as_bytes(played(each, now)) == first
        assert as_bytes(played(each, each.reset())) == unseeded


def test_the_arrays_are_the_callers_to_keep_or_change():
    env = BatchEnv(8)
    kept = played(env, env.reset(seed=1))
    now, random = env.reset(seed=1), np.random.default_rng(1)
    for expected in kept:
        assert as_bytes([now]) == as_bytes([expected])
        actions = random_actions(now.masks, random).astype(np.uint8)
        for array in now:
            array.fill(0)
        now = env.step(actions)


def test_every_deal_and_leader_is_as_likely_as_any_other():
    rules = HouseRules(turns=4, ones=3)
    cases = 2 * rules.orders
    env = BatchEnv(100 * cases, rules)
    env.reset(seed=1)
    counts = Counter(opening(env, number) for number in range(100 * cases))
    assert len(counts) == cases
    assert 55 < min(counts.values()) <= max(counts.values()) < 145  # 4.5 standard deviations
