"""Steps a second in the PettingZoo environments, beside `tictactoe_v3` in the same run.

All go through the same loop: `last`, a random action from the mask, `step`. Resets are timed too,
but the steps that only retire an agent are not counted.
"""

import sys
from random import Random
from statistics import median
from time import process_time

import pettingzoo
from pettingzoo import AECEnv

from binary_matchbox.envs import MatchEnv, RoundEnv

LAPS = 40
SECONDS_A_LAP = 0.1
TARGET = 2
PEER = "tictactoe_v3"


def steps_a_second(env: AECEnv, random: Random) -> float:
    steps, start = 0, process_time()
    while (elapsed := process_time() - start) < SECONDS_A_LAP:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(random.choice(observation["action_mask"].nonzero()[0].tolist()))
                steps += 1
    return steps / elapsed


def main() -> int:
    random = Random(1)
    ours = {"RoundEnv": RoundEnv(), "MatchEnv": MatchEnv()}
    peer = pettingzoo.make("aec", "classic/tictactoe-v3")
    envs = {PEER: peer, **ours, f"{PEER}, unwrapped": peer.unwrapped}
    # The laps alternate, so that a noisy moment costs all alike.
    laps = [{name: steps_a_second(env, random) for name, env in envs.items()} for _ in range(LAPS)]
    ratios = {name: median(lap[name] / lap[PEER] for lap in laps) for name in envs}
    for name, ratio in ratios.items():
        target = f" (target: at least {TARGET})" if name in ours else ""
        speed = median(lap[name] for lap in laps)
        print(f"{name:24}{speed:8,.0f} steps a second, ratio {ratio:.2f}{target}")
    return 0 if min(ratios[name] for name in ours) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
