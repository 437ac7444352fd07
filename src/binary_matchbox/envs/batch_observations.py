"""The observations of many rounds, written by compiled loops.

They are compiled in each run, since numba's cache would not notice a change in `observations.py`.
"""

from itertools import product
from math import prod

import numpy as np

from binary_matchbox.rules import Seat
from binary_matchbox.solver.arrays import Ints, compiled

from .actions import MOVES
from .batch_rounds import Rounds
from .observations import CARDS_SHAPE, MOVES_SHAPE, OBSERVATION_SIZE, Tensor, columns_of, pack

_TURNS, _LINE = MOVES_SHAPE
_CARDS_START, _CARDS = OBSERVATION_SIZE + _TURNS * _LINE, prod(CARDS_SHAPE)

_pack = compiled(pack)


class Memory:
    """The moves of each round so far, as each player is shown them."""

    def __init__(self, size: int) -> None:
        self.lines = np.zeros((size, len(Seat), _TURNS), np.int64)
        """By round, player and turn: that line of `past_moves`, as bits."""
        self._marks = np.zeros((len(MOVES), len(Seat), 2, len(Seat)), np.int64)
        """By action, mover, whether the mover led, and player: the bits that the move adds."""
        for action, mover, leads, player in product(*map(range, self._marks.shape)):
            own = player == mover
            columns = columns_of(MOVES[action], own, led=own == leads)
            self._marks[action, mover, leads, player] = sum(1 << column for column in columns)

    def note(self, rounds: Rounds, actions: Ints) -> None:
        """These actions are about to be taken."""
        _note(rounds, actions, self._marks, self.lines)

    def forget(self, which: Ints) -> None:
        self.lines[which] = 0


def observe(rounds: Rounds, memory: Memory | None) -> Tensor:
    """For the player to move in each round."""
    width = _CARDS_START + _CARDS if memory else OBSERVATION_SIZE
    observations = np.empty((len(rounds), width), np.float32)
    _write_present(rounds, observations)
    if memory:
        _write_past(rounds, memory.lines, observations)
    return observations


@compiled
def _note(rounds: Rounds, actions: Ints, marks: Ints, lines: Ints) -> None:
    for k in range(len(rounds)):
        round = rounds[k]
        for player in range(lines.shape[1]):
            lines[k, player, round.turn - 1] |= marks[actions[k], round.player, round.leads, player]


@compiled
def _write_present(rounds: Rounds, observations: Tensor) -> None:
    for k in range(len(rounds)):
        round = rounds[k]
        bits = _pack(
            (round.row, round.rival_row),
            (round.length, round.rival_length),
            round.specials,
            round.turn,
            round.leads,
            True,
            round.deciding,
            round.zeros,
            round.ones,
        )
        _spread(int(bits), observations, k, 0, OBSERVATION_SIZE)


@compiled
def _write_past(rounds: Rounds, lines: Ints, observations: Tensor) -> None:
    for k in range(len(rounds)):
        for turn in range(_TURNS):
            start = OBSERVATION_SIZE + turn * _LINE
            _spread(lines[k, rounds[k].player, turn], observations, k, start, _LINE)
        _spread(rounds[k].cards, observations, k, _CARDS_START, _CARDS)


@compiled
def _spread(bits: int, observations: Tensor, k: int, start: int, count: int) -> None:
    for bit in range(count):  # numba vectorises this only if the index cannot be negative
        observations[k, np.uint64(start + bit)] = np.int32(bits >> bit & 1)
