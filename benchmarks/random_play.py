"""Moves a second in random play, beside OpenSpiel's `python_kuhn_poker` in the same run.

Both loops do the same for each step: list the choices, pick one at random, apply it. Starting a
game is timed too. Kuhn poker's chance steps count as steps; our deals and draws do not.
"""

import sys
from collections.abc import Callable
from random import Random
from statistics import median
from time import perf_counter

import open_spiel.python.games  # noqa: F401  (registers the game)
import pyspiel

from binary_matchbox import Deal, Round

LAPS = 60
SECONDS_A_LAP = 0.1
KUHN_POKER = pyspiel.load_game("python_kuhn_poker")


def play_round(random: Random) -> int:
    round = Round.start(Deal.shuffled(random))
    while moves := round.legal_moves:
        round = round.play(random.choice(moves))
    return len(round.history)


def play_kuhn_poker(random: Random) -> int:
    state, steps = KUHN_POKER.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            action, _ = random.choice(state.chance_outcomes())
        else:
            action = random.choice(state.legal_actions())
        state.apply_action(action)
        steps += 1
    return steps


def steps_a_second(play: Callable[[Random], int], random: Random) -> float:
    steps, start = 0, perf_counter()
    while (elapsed := perf_counter() - start) < SECONDS_A_LAP:
        steps += play(random)
    return steps / elapsed


def main() -> int:
    random = Random(1)
    # The laps alternate, so that a noisy moment costs both sides alike.
    laps = [
        (steps_a_second(play_round, random), steps_a_second(play_kuhn_poker, random))
        for _ in range(LAPS)
    ]
    ours, peer = map(median, zip(*laps, strict=True))
    ratio = median(one / other for one, other in laps)
    print(f"Binary Matchbox    {ours:9,.0f} moves a second")
    print(f"python_kuhn_poker  {peer:9,.0f} steps a second")
    print(f"Ratio              {ratio:9.2f} (target: at least 1)")
    return 0 if ratio >= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
