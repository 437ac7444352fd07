"""`perfect` against OpenSpiel's IS-MCTS and outcome-sampling MCCFR, through the adapter.

Each deal is played from both seats. Times are CPU time, so a busy machine changes little.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from binary_matchbox import STANDARD, Deal, Seat
from binary_matchbox.certificate import certify
from binary_matchbox.envs import ACTIONS, openspiel_game
from binary_matchbox.envs.spiel import Game, State
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.duel import Estimate, mean_margin
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped

SIMULATIONS = 1000
EXPLORATION = 64  # UCT's constant, in points: about the spread of a random round's margin
SEARCH_DEALS, TABLE_DEALS = 40, 1000
TARGET_SPEED_UP = 100


@dataclass
class Timed:
    choose: Callable[[State, Dice], int]
    seconds: list[float] = field(default_factory=list)

    def __call__(self, state: State, dice: Dice) -> int:
        start = process_time()
        action = self.choose(state, dice)
        self.seconds.append(process_time() - start)
        return action


def perfect() -> Timed:
    player = player_at(Level.PERFECT, shipped())
    return Timed(lambda state, dice: ACTIONS[player(state.view(state.current_player()), dice)])


def is_mcts(game: Game) -> Timed:
    """The Python version, since the C++ one cannot resample a game that is written in Python."""
    random = np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(random_state=random)
    bot = ismcts.ISMCTSBot(game, rollouts, EXPLORATION, SIMULATIONS, random_state=random)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, random.rand))
    return Timed(lambda state, _: bot.step(state))


def mccfr(game: Game) -> Timed:
    """The C++ version, which is the faster, given all that the command `solve` does."""
    start = process_time()
    certify(Strategy(solve(STANDARD)))
    budget = process_time() - start
    solver, iterations = pyspiel.OutcomeSamplingMCCFRSolver(game, seed=1), 0
    while process_time() < start + 2 * budget:
        solver.run_iteration()
        iterations += 1
    print(f"MCCFR made {iterations:,} iterations in the {budget:.0f} s that solving took")
    random = Random(1)

    def choose(state: State, _: Dice) -> int:
        odds: dict[int, float] = solver.average_policy().action_probabilities(state)
        return random.choices(list(odds), list(odds.values()))[0]

    return Timed(choose)


def margin(game: Game, ours: Timed, peer: Timed, seed: int, seat: Seat) -> float:
    state, deal = game.new_initial_state(), Deal.seeded(seed)
    cards, players = iter(deal.a + deal.b + deal.deck), seat.pair(ours, peer)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(int(next(cards)))
        else:
            state.apply_action(players[state.current_player()](state, Dice(f"{seed}/{seat}")))
    return state.returns()[seat]


def contest(game: Game, name: str, peer: Timed, deals: int) -> tuple[Estimate, float]:
    """Our margin, and how many times faster we move."""
    ours = perfect()
    result = mean_margin(
        [fmean(margin(game, ours, peer, seed, seat) for seat in Seat) for seed in range(deals)]
    )
    own_time, peer_time = fmean(ours.seconds), fmean(peer.seconds)
    print(
        f"Against {name}, over {2 * deals:,} rounds: {result.mean:+.1f} points a round "
        f"(95%: {result.low:+.1f} to {result.high:+.1f}; target: above 0)\n"
        f"  A move takes {own_time * 1000:.3f} ms for us, and {peer_time * 1000:.3f} ms for it",
        flush=True,
    )
    return result, peer_time / own_time


def main() -> int:
    game = openspiel_game()
    over_search, speed_up = contest(game, "IS-MCTS", is_mcts(game), SEARCH_DEALS)
    print(f"  We move {speed_up:,.0f} times faster (target: at least {TARGET_SPEED_UP})")
    over_table, _ = contest(game, "MCCFR", mccfr(game), TABLE_DEALS)
    return 0 if min(over_search.low, over_table.low) > 0 and speed_up >= TARGET_SPEED_UP else 1


if __name__ == "__main__":
    sys.exit(main())
