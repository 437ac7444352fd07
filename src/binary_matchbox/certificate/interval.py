"""Bounds the value of the game from both sides, each by the best reply to a strategy."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from binary_matchbox.processes import helper_process
from binary_matchbox.rules import A, B, IllegalMoveError
from binary_matchbox.strategy import Strategy, StrategyError
from binary_matchbox.strategy.payoffs import Payoff, mirrored

from .best_reply import BestReply


class Certificate(NamedTuple):
    """The game's value to the first leader, in points a round, lies in this interval."""

    value_low: float
    value_high: float

    @property
    def exploitability(self) -> float:
        """The most that a rival can gain a round, averaged over the two seats."""
        return (self.value_high - self.value_low) / 2


def certify(
    strategy: Strategy,
    progress: Callable[[float], object] = lambda done: None,
    *,
    payoff: Payoff | None = None,
    rival: Strategy | None = None,
    in_parallel: bool = False,
) -> Certificate:
    """The low end is what the strategy makes sure of, if it leads. The high end is the rival's.

    The leader gets the payoff, which is the strategy's own unless one is given. The rival is the
    same strategy unless one is given, and should have been solved for the `mirrored` payoff.

    `in_parallel` uses a second process, so each payoff must be a module's function.
    """
    payoff, rival = payoff or strategy.payoff, rival or strategy
    if rival.rules != strategy.rules:
        raise ValueError("the rival's strategy is for other rules")
    try:
        with without_collecting(), helper_process() if in_parallel else nullcontext() as helper:
            return _interval(strategy, rival, payoff, progress, helper)
    except (IndexError, IllegalMoveError):
        raise StrategyError("strategy.unplayable") from None


def _interval(
    strategy: Strategy,
    rival: Strategy,
    payoff: Payoff | None,
    progress: Callable[[float], object],
    helper: Executor | None,
) -> Certificate:
    if payoff is None and rival is strategy:  # one game in both seats, so they share the work
        leading = following = BestReply(strategy, progress, helper=helper)
    else:
        payoff = payoff or strategy.rules.margin
        leading = BestReply(strategy, lambda done: progress(done / 2), payoff, helper)
        following = BestReply(
            rival, lambda done: progress((1 + done) / 2), mirrored(payoff), helper
        )
    return Certificate(leading.least(leader=A), -following.least(leader=B))


@contextmanager
def without_collecting() -> Iterator[None]:
    """The walk keeps millions of objects, which the collector would go through again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
