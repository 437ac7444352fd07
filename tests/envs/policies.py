"""Policies of every temper."""

import numpy as np

from binary_matchbox.envs import MOVES, OBSERVATION_SIZE


def uniform(observations, masks):
    return masks / masks.sum(axis=1, keepdims=True)


def first_legal(observations, masks):
    return np.eye(len(MOVES))[masks.argmax(axis=1)]


def erratic(sharpness):
    """Odds that change with every bit of the observation, and do not depend on the batch."""
    random = np.random.default_rng(1)
    weights, speeds = random.integers(1000, size=OBSERVATION_SIZE), random.random(len(MOVES))

    def policy(observations, masks):
        noise = np.sin(np.outer(observations.astype(int) @ weights, speeds))
        logits = np.where(masks, sharpness * noise, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    return policy
