"""A user's policy: how it is asked, and how it takes a seat."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from binary_matchbox.players import Dice, Player
from binary_matchbox.rules import MatchboxError, Move, View
from binary_matchbox.solver.arrays import Floats

from .actions import MOVES, Mask, action_mask
from .observations import Tensor, observation

Policy: TypeAlias = Callable[[Tensor, Mask], ArrayLike]
"""From a batch of observations and their action masks, to each action's probability."""

_LEEWAY = 0.01  # enough for the rounding of half-precision floats


class PolicyError(MatchboxError):
    """What a policy returned is not a probability for each legal action."""


def ask(policy: Policy, observations: Tensor, masks: Mask) -> Floats:
    """The policy's answer, checked, and scaled so that each line adds up to exactly 1."""
    answer = policy(observations, masks.copy())
    try:
        odds = np.asarray(answer).astype(np.float64)
    except (TypeError, ValueError):
        raise PolicyError("research.not_an_array", kind=type(answer).__name__) from None
    if odds.shape != masks.shape:
        raise PolicyError("research.shape", given=odds.shape, wanted=masks.shape)
    if not 0 <= (lowest := odds.min()) <= (highest := odds.max()) <= 1 + _LEEWAY:
        raise PolicyError("research.not_a_chance", number=f"{highest if lowest >= 0 else lowest:g}")
    totals, legal = odds.sum(axis=1), np.einsum("ij,ij->i", odds, masks)
    if (illegal := totals - legal).max() > _LEEWAY:
        line = illegal.argmax()
        action = int(np.argmax(odds[line] * (masks[line] == 0)))
        raise PolicyError("research.masked", action=action, move=MOVES[action])
    if (errors := abs(legal - 1)).max() > _LEEWAY:
        raise PolicyError("research.total", total=f"{legal[errors.argmax()]:g}")
    odds *= masks
    odds /= legal[:, None]
    return odds


def as_player(policy: Policy, *, memory: bool = False) -> Player:
    """The policy as a computer player. With `memory`, it is shown the longer observation."""

    def play(view: View, dice: Dice) -> Move:
        odds = ask(policy, observation(view, memory=memory)[None], action_mask(view)[None])
        return dice.now(view).choices(MOVES, odds[0].tolist())[0]

    return play
