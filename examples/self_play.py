"""Trains a small network by self-play, and measures how exploitable it is as it learns.

The network learns what margin to expect from each action, and plays the better ones more often.
It needs the extra `research`; see `docs/research.md`.
"""

import argparse
import os
from collections.abc import Iterator

os.environ.setdefault("OMP_NUM_THREADS", "1")  # on batches this small, threads only get in the way

import numpy as np
from numpy.typing import NDArray

from binary_matchbox.envs import MOVES, OBSERVATION_SIZE, RoundEnv, exploitability

Array = NDArray[np.float32]
Lesson = tuple[Array, int, float]  # an observation, an action, and what it turned out to be worth

HIDDEN = 256
TABLES = 50  # rounds played side by side, so that the network is asked in batches
POINTS = 64  # the network counts in these, which keeps its numbers near 1
TRUST = 0.5  # in the network's own estimate of a position, rather than in how the round went on
HALF_LIFE = 25_000  # rounds, of how much it explores and how fast it learns


class Agent:
    """One hidden layer, from an observation to each action's value, trained with Adam."""

    def __init__(self, random: np.random.Generator) -> None:
        first = random.standard_normal((OBSERVATION_SIZE, HIDDEN), np.float32) / np.float32(5)
        self.weights: list[Array] = [first, np.zeros((HIDDEN, len(MOVES)), np.float32)]
        self.momentum = [np.zeros_like(layer) for layer in self.weights]
        self.variance = [np.zeros_like(layer) for layer in self.weights]
        self.temperature = 0.1

    def forward(self, observations: Array) -> tuple[Array, Array]:
        hidden = np.maximum(observations @ self.weights[0], 0)
        return hidden, hidden @ self.weights[1]

    def policy(self, observations: Array, masks: NDArray[np.int8]) -> Array:
        values = np.where(masks, self.forward(observations)[1], -np.inf)
        odds = np.exp((values - values.max(axis=1, keepdims=True)) / self.temperature)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def learn(self, lessons: list[Lesson], rate: float) -> None:
        observations, actions, worths = map(np.array, zip(*lessons, strict=True))
        hidden, values = self.forward(observations)
        errors, taken = np.zeros_like(values), (np.arange(len(actions)), actions)
        errors[taken] = (values[taken] - worths) / len(actions)
        slopes = observations.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors
        for k, slope in enumerate(slopes):
            self.momentum[k] += 0.1 * (slope - self.momentum[k])
            self.variance[k] += 0.01 * (slope**2 - self.variance[k])
            self.weights[k] -= rate * self.momentum[k] / (np.sqrt(self.variance[k]) + 1e-8)


def self_play(
    agent: Agent, tables: list[RoundEnv], random: np.random.Generator
) -> Iterator[Lesson]:
    """A round at each table, and a lesson from each move."""
    moves: dict[RoundEnv, list[tuple[str, Array, int, float]]] = {table: [] for table in tables}
    for table in tables:
        table.reset(seed=random.integers(2**63))
    while playing := [table for table in tables if not table.terminations["player_0"]]:
        seen = [table.observe(table.agent_selection) for table in playing]
        observations = np.array([each["observation"] for each in seen])
        odds = agent.policy(observations, np.array([each["action_mask"] for each in seen]))
        estimates = (odds * agent.forward(observations)[1]).sum(axis=1)
        actions = (odds / random.exponential(size=odds.shape)).argmax(axis=1)  # a draw by the odds
        for k, table in enumerate(playing):
            moves[table].append((table.agent_selection, observations[k], actions[k], estimates[k]))
            table.step(actions[k])
    for table in tables:
        worth = table.rewards["player_0"] / POINTS
        for mover, observation, action, estimate in reversed(moves[table]):
            side = 1 if mover == "player_0" else -1
            yield observation, action, side * worth
            worth += TRUST * (side * estimate - worth)


def train(rounds: int, reports: int, seed: int) -> Agent:
    random = np.random.default_rng(seed)
    agent, tables = Agent(random), [RoundEnv() for _ in range(TABLES)]
    steps = max(rounds // TABLES, 1)
    print(f" Rounds  Exploitability\n{0:7,}  {exploitability(agent.policy)}", flush=True)
    for step in range(1, steps + 1):
        youth = 0.5 ** (step * TABLES / HALF_LIFE)
        agent.temperature = 0.01 + 0.12 * youth
        lessons = list(self_play(agent, tables, random))
        for part in range(3):
            agent.learn(lessons[part::3], rate=0.0002 + 0.005 * youth)
        if step * reports % steps < reports:
            print(f"{step * TABLES:7,}  {exploitability(agent.policy)}", flush=True)
    return agent


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60_000, help="how many to train on")
    parser.add_argument("--reports", type=int, default=6, help="how often to measure")
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
