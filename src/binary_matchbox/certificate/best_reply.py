"""The rival's best reply to a strategy, under one payoff."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from binary_matchbox.rules import Position, Seat
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.payoffs import Payoff, payoff_table
from binary_matchbox.strategy.strategy import Node

from .endgame import EndgameReply
from .leaves import Leaves
from .walk import Prospect, Reach, Sums, Walk


class BestReply:
    """This works out the most that a rival at B can win from the strategy, which sits at A.

    A gets the payoff, which is the strategy's own unless one is given.
    """

    def __init__(
        self,
        strategy: Strategy,
        progress: Callable[[float], object] = lambda done: None,
        payoff: Payoff | None = None,
        helper: Executor | None = None,
    ) -> None:
        payoff = payoff or strategy.payoff or strategy.rules.margin
        paid = payoff_table(strategy.rules, payoff).values()
        self._leaves = Leaves(
            partial(EndgameReply, strategy.rules, strategy.payoff, payoff), helper
        )
        self._walk = Walk(strategy, (min(paid), max(paid)), self._leaves.add, progress)

    def least(self, leader: Seat) -> float:
        """The least that A can expect from a round."""
        return sum(self._work_out(self._walk.opening(leader))) / self._walk.strategy.rules.orders

    def sums(self, position: Position, node: Node, reach: Reach) -> Sums:
        """The least that A can be held to, on arriving at a node with these weights."""
        return self._work_out(self._walk.arrive({(self._walk.boards.of(position), node): reach}))

    def sums_after_reply(self, position: Position, node: Node, reach: Reach) -> Sums:
        """The same, once B has moved away from the node to this position."""
        return self._work_out(self._walk.after_reply(self._walk.boards.of(position), node, reach))

    def _work_out(self, prospect: Prospect) -> Sums:
        """No sum is needed until the walk has ended, so a helper can value the leaves meanwhile."""
        stops = self._walk.new_stops(prospect)
        self._walk.work_out(self._leaves.take_sums(), stops)
        return self._walk.total(prospect)
