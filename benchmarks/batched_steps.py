"""Steps a second in `BatchEnv`, beside OpenSpiel's C++ `leduc_poker`, on one core in the same run.

Both replay random play that was recorded beforehand, so choosing the actions is not timed. At each
decision both give an observation and the legal actions, and both deal and pay out. Leduc has the
benefit of each doubt: its observation goes into one reused buffer, it gives a list and not a mask,
and each card that it deals counts as a step, with no observation. Ours are not counted.
"""

import sys
from collections.abc import Callable
from random import Random
from statistics import median, quantiles
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from binary_matchbox.envs import BatchEnv

Lap = Callable[[], int]
"""It plays, and says how many steps that took."""

LAPS = 30
TARGET = 5
OURS, PEER = "BatchEnv(4096)", "leduc_poker"
STEPS_OF_A_BATCH = 100
HANDS_OF_POKER = 5000


def batched(size: int, memory: bool = False) -> Lap:
    env, random = BatchEnv(size, memory=memory), np.random.default_rng(1)
    masks, recorded = env.reset(seed=1).masks, []
    for _ in range(STEPS_OF_A_BATCH):
        recorded.append((masks * (1 + random.random(masks.shape))).argmax(axis=1))
        masks = env.step(recorded[-1]).masks

    def lap() -> int:
        env.reset(seed=1)
        for actions in recorded:
            env.step(actions)
        return size * len(recorded)

    return lap


def leduc() -> Lap:
    game, random = pyspiel.load_game(PEER), Random(1)
    observe = make_observation(game).set_from
    recorded: list[list[tuple[int, int]]] = [[] for _ in range(HANDS_OF_POKER)]
    for hand in recorded:
        state = game.new_initial_state()
        while not state.is_terminal():
            hand.append((state.current_player(), random.choice(state.legal_actions())))
            state.apply_action(hand[-1][1])

    def lap() -> int:
        for hand in recorded:
            state = game.new_initial_state()
            for player, action in hand:
                if player >= 0:
                    observe(state, player)
                    state.legal_actions()
                state.apply_action(action)
            state.returns()
        return sum(map(len, recorded))

    return lap


def leduc_unobserved() -> Lap:
    """Each hand is one call, in which C++ bots play it, so Python's share is next to nothing."""
    game = pyspiel.load_game(PEER)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]

    def lap() -> int:
        steps = 0
        for seed in range(HANDS_OF_POKER):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, seed)
            steps += state.move_number()
        return steps

    return lap


def steps_a_second(lap: Lap) -> float:
    start = process_time()
    return lap() / (process_time() - start)


def main() -> int:
    runners = {
        PEER: leduc(),
        OURS: batched(4096),
        f"{PEER}, all in C++, no observations": leduc_unobserved(),
        "BatchEnv(256)": batched(256),
        "BatchEnv(4096, memory=True)": batched(4096, memory=True),
    }
    # The laps alternate, so that a noisy moment costs all alike.
    laps = [{name: steps_a_second(lap) for name, lap in runners.items()} for _ in range(LAPS)]
    ratios = {name: quantiles(lap[name] / lap[PEER] for lap in laps) for name in runners}
    for name, (low, ratio, high) in ratios.items():
        speed = median(lap[name] for lap in laps)
        print(
            f"{name:42}{speed:11,.0f} steps a second, ratio {ratio:.1f} ({low:.1f} to {high:.1f})"
        )
    print(f"Ratios are medians, with their quartiles. Target: at least {TARGET} for {OURS}")
    return 0 if ratios[OURS][1] >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
