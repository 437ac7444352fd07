"""Thousands of rounds, stepped at once."""

from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from binary_matchbox.rules import (
    STANDARD,
    HouseRules,
    IllegalMoveError,
    MatchboxError,
    Phase,
    Position,
    Row,
    Seat,
    SetupError,
    round_rules,
)
from binary_matchbox.solver.arrays import Flags, Ints
from binary_matchbox.strategy.move_tables import specials_in

from .actions import MOVES, Mask, move_at
from .arguments import check_rules
from .batch_observations import Memory, observe
from .batch_rounds import ROUND, deal, first_illegal, mark_legal, play
from .batch_tables import tables_for
from .observations import Tensor

MOST_ROUNDS = 1 << 20


class Timestep(NamedTuple):
    """Each array has a line for each round, and is the caller's to keep or change."""

    observations: Tensor
    """As the player to move sees the round."""
    masks: Mask
    players: Ints
    """Who is to move: 0 or 1."""
    rewards: Tensor
    """For players 0 and 1: their margins if this step ended the round, and otherwise 0."""
    terminated: Flags
    """Where this step ended a round. The first three arrays then show a new one in its place."""


class BatchEnv:
    """`size` rounds side by side, with the observations, masks and rewards of `RoundEnv`.

    A round that ends is replaced in the same step, so every round always has a legal action.
    """

    def __init__(self, size: int, rules: HouseRules = STANDARD, *, memory: bool = False) -> None:
        check_rules(rules)
        if not 1 <= index(size) <= MOST_ROUNDS:
            raise SetupError("research.batch_size", size=size, most=MOST_ROUNDS)
        self._rules, self._tables = rules, tables_for(round_rules(rules))
        self._size, self._rounds = index(size), np.zeros(size, ROUND)
        self._memory = Memory(size) if memory else None
        self._random = np.random.default_rng()
        self._masks: Mask | None = None

    def reset(self, seed: int | None = None) -> Timestep:
        """Deals every round afresh. Without a seed, the last one's luck runs on."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._deal(np.arange(self._size))
        return self._timestep(*self._no_endings())

    def step(self, actions: ArrayLike) -> Timestep:
        """One action for each round. If any is refused, no round changes."""
        actions = self._checked(actions)
        if self._memory:
            self._memory.note(self._rounds, actions)
        rewards, terminated = self._no_endings()
        play(self._rounds, actions, self._tables, rewards, terminated)
        self._deal(np.flatnonzero(terminated))
        return self._timestep(rewards, terminated)

    def _no_endings(self) -> tuple[Tensor, Flags]:
        return np.zeros((self._size, len(Seat)), np.float32), np.zeros(self._size, bool)

    def _deal(self, which: Ints) -> None:
        lots = self._random.integers(len(Seat) * len(self._tables.orders), size=len(which))
        deal(self._rounds, which, lots, self._tables)
        if self._memory:
            self._memory.forget(which)

    def _timestep(self, rewards: Tensor, terminated: Flags) -> Timestep:
        self._masks = np.zeros((self._size, len(MOVES)), np.int8)
        mark_legal(self._rounds, self._tables, self._masks)
        observations = observe(self._rounds, self._memory)
        players = self._rounds["player"].astype(np.int64)
        return Timestep(observations, self._masks.copy(), players, rewards, terminated)

    def _checked(self, actions: ArrayLike) -> Ints:
        if self._masks is None:
            raise MatchboxError("research.needs_reset")
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise IllegalMoveError("research.batch_shape", given=given.shape, wanted=(self._size,))
        if given.dtype.kind not in "iu":
            raise IllegalMoveError("research.batch_kind", kind=given.dtype.name)
        numbers = given.astype(np.int64)  # one type and layout, so that one compilation serves
        if (first := first_illegal(numbers, self._masks)) >= 0:
            raise self._refusal(first, int(given[first]))
        return numbers

    def _refusal(self, number: int, action: int) -> IllegalMoveError:
        """The mask says only that an action is illegal, so the rule book is asked why."""
        round = dict(zip(ROUND.names or (), self._rounds[number].item(), strict=True))
        seat = Seat(round["player"])
        mine = Row.scoring(round["row"], round["length"])
        theirs = Row.scoring(round["rival_row"], round["rival_length"])
        position = Position(
            seat.pair(mine, theirs),
            specials_in(round["specials"]),
            round["turn"],
            seat if round["leads"] else seat.rival,
            Phase.DECIDE if round["deciding"] else Phase.PLACE,
            seat,
            self._rules,
        )
        try:
            position.play(move_at(position, action), "0" * round["zeros"] + "1" * round["ones"])
        except IllegalMoveError as error:
            return IllegalMoveError(
                "research.batch_action", index=number, action=action, reason=str(error)
            )
        raise AssertionError(f"the mask bars action {action}, which is legal in {position}")
