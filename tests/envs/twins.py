"""A `RoundEnv` for each round of a `BatchEnv`, with the same cards."""

import numpy as np

from binary_matchbox import PASS, Deal, Match, Seat
from binary_matchbox.envs import ACTIONS, MOVES, BatchEnv, RoundEnv
from binary_matchbox.envs.aec import AGENTS


def random_actions(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(axis=1)


def varied_actions(masks, twins, taken, random):
    """Random play spends the specials early, so some rounds wait, and rare swaps come first."""
    actions = random_actions(masks, random)
    for number in np.flatnonzero(masks[:, ACTIONS[PASS]]):
        position = twins[number].view(AGENTS[0]).position
        waits = position.turns_left > 1 + number % 8
        rarest = np.where(masks[number], taken + random.random(len(MOVES)), np.inf).argmin()
        actions[number] = ACTIONS[PASS] if waits else rarest
        taken[actions[number]] += 1
    return actions


def opening(batch, number):
    """The deal and the leader of a round that has just begun."""
    round, rules = batch._rounds[number], batch._rules
    leader = Seat(round["player"])
    held = round["cards"], round["rival_cards"]
    hands = [f"{cards >> 1 & 1}{cards >> 3 & 1}" for cards in held]
    deck = f"{round['deck']:0{2 * rules.turns - 4}b}"[::-1]
    return Deal(*leader.pair(*hands), deck), leader


def twin_of(batch, number, memory):
    twin = RoundEnv(batch._rules, memory=memory)
    twin.reset()
    twin._arrive(Match.start(*opening(batch, number), batch._rules))
    return twin


def side_by_side(rules, size, steps, memory=False):
    """Plays both alike, and holds the batch to its twins. It yields before each step."""
    batch, random = BatchEnv(size, rules, memory=memory), np.random.default_rng(1)
    now = batch.reset(seed=1)
    assert not now.rewards.any()
    assert not now.terminated.any()
    twins = [twin_of(batch, number, memory) for number in range(size)]
    taken = np.zeros(len(MOVES))
    for _ in range(steps):
        assert [AGENTS[player] for player in now.players] == [t.agent_selection for t in twins]
        seen = [twin.observe(twin.agent_selection) for twin in twins]
        for ours, key in (now.observations, "observation"), (now.masks, "action_mask"):
            np.testing.assert_array_equal(ours, np.array([each[key] for each in seen]), strict=True)
        actions = varied_actions(now.masks, twins, taken, random)
        yield batch, twins, actions
        now = batch.step(actions)
        for number, twin in enumerate(twins):
            twin.step(actions[number])
            assert now.rewards[number].tolist() == [twin.rewards[agent] for agent in AGENTS]
            assert now.terminated[number] == twin.terminations["player_0"]
            if now.terminated[number]:
                twins[number] = twin_of(batch, number, memory)
