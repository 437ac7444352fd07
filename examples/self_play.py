"""Trains a small network by self-play, and measures how exploitable it is as it learns.

The network learns what margin to expect from each action, and plays the better ones more often.
It needs the extra `research`; see `docs/research.md`.
"""

import argparse
import os
from collections.abc import Iterator
from time import process_time

os.environ.setdefault("OMP_NUM_THREADS", "1")  # on batches this small, threads only get in the way

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.envs import MOVES, OBSERVATION_SIZE, BatchEnv, exploitability

Array = NDArray[np.float32]
Actions = NDArray[np.int64]

HIDDEN = 256
TABLES = 256  # rounds played side by side
STRETCH = 24  # steps between spells of learning: a whole round, as the tables stay roughly in step
LESSONS = 256  # moves that it learns from at a time
POINTS = 64  # the network counts in these, which keeps its numbers near 1
WHIMS = 0.3  # the share of moves made at random, since a rival will steer it off its usual paths
TRACE = 0.7  # how far it trusts the way that a round went on, rather than its own estimate
HALVINGS = 4  # in a run, of its temperature and of how fast it learns


class Agent:
    """One hidden layer, from an observation to each action's value, trained with Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        first = random.standard_normal((OBSERVATION_SIZE, HIDDEN), np.float32) / np.float32(5)
        self.weights: list[Array] = [first, np.zeros((HIDDEN, len(MOVES) + 1), np.float32)]
        self.momentum = [np.zeros_like(layer) for layer in self.weights]
        self.variance = [np.zeros_like(layer) for layer in self.weights]
        self.temperature = 0.1

    def forward(self, observations: Array) -> tuple[Array, Array]:
        hidden = np.maximum(observations @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        return hidden, outputs[:, :-1] + outputs[:, -1:]  # the last is shared by all the actions

    def odds(self, values: Array, masks: NDArray[np.int8]) -> Array:
        logits = np.where(masks, values / self.temperature, -np.inf)
        logits -= logits.max(axis=1, keepdims=True)
        odds = np.exp(np.maximum(logits, -30)) * masks  # tinier numbers are slow to work with
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def policy(self, observations: Array, masks: NDArray[np.int8]) -> Array:
        return self.odds(self.forward(observations)[1], masks)

    def learn(self, observations: Array, actions: Actions, worths: Array, rate: float) -> None:
        hidden, values = self.forward(observations)
        errors = np.zeros((len(actions), len(MOVES) + 1), np.float32)
        taken = np.arange(len(actions)), actions
        errors[taken] = errors[:, -1] = (values[taken] - worths) / len(actions)
        slopes = observations.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors
        for k, slope in enumerate(slopes):
            self.momentum[k] += 0.1 * (slope - self.momentum[k])
            self.variance[k] += 0.01 * (slope**2 - self.variance[k])
            self.weights[k] -= rate * self.momentum[k] / (np.sqrt(self.variance[k]) + 1e-8)


def self_play(
    agent: Agent, random: np.random.Generator
) -> Iterator[tuple[int, Array, Actions, Array]]:
    """After each stretch: how many rounds ended, and each move's observation, action and worth."""
    env, tables = BatchEnv(TABLES), np.arange(TABLES)
    now = env.reset(seed=int(random.integers(2**63)))
    while True:
        moves = []
        for _ in range(STRETCH):
            values = agent.forward(now.observations)[1]
            odds = agent.odds(values, now.masks)
            whims = random.random((TABLES, 1)) < WHIMS
            below = np.where(whims, now.masks, odds).cumsum(axis=1)
            actions = (below > random.random((TABLES, 1)) * below[:, -1:]).argmax(axis=1)
            after = env.step(actions)
            estimate, taken = (odds * values).sum(axis=1), (tables, actions)
            moves.append((now, actions, estimate, values[taken], odds[taken], after))
            now = after
        values = agent.forward(now.observations)[1]
        worth = (agent.odds(values, now.masks) * values).sum(axis=1)  # to whoever is to move
        lessons = []
        for before, actions, estimate, value, chance, after in reversed(moves):
            worth = np.where(after.players == before.players, worth, -worth)
            margin = after.rewards[tables, before.players] / POINTS
            worth = np.where(after.terminated, margin, worth)  # the next round is another matter
            lessons.append((before.observations, actions, worth))
            worth = estimate + TRACE * chance * (worth - value)  # so a whim counts for little
        observations, actions, worths = map(np.concatenate, zip(*lessons, strict=True))
        yield sum(int(after.terminated.sum()) for *_, after in moves), observations, actions, worths


def train(rounds: int, reports: int, seed: int) -> Agent:
    random = np.random.default_rng(seed)
    agent, played, seconds = Agent(random), 0, 0.0
    stretches, reports = self_play(agent, random), max(reports, 1)
    print("   Rounds  Seconds  Exploitability")
    for report in range(reports + 1):
        start = process_time()
        while played * reports < rounds * report:
            youth = 0.5 ** (HALVINGS * played / rounds)
            agent.temperature = 0.01 + 0.05 * youth
            ended, observations, actions, worths = next(stretches)
            for some in random.permutation(len(actions)).reshape(-1, LESSONS):
                agent.learn(observations[some], actions[some], worths[some], rate=0.003 * youth)
            played += ended
        seconds += process_time() - start  # of training, and not of measuring
        print(f"{played:9,}  {seconds:7.0f}  {exploitability(agent.policy)}", flush=True)
    return agent


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300_000, help="how many to train on")
    parser.add_argument("--reports", type=int, default=3, help="how often to measure")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
