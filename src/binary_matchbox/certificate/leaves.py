"""Values the settled boards at which the walk stops, in a second process if it is given one."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from functools import cached_property

from binary_matchbox.rules import Position

from .boards import Board
from .endgame import EndgameReply, SumsByHeldCard

BATCH = 1000  # a game with fewer leaves is not worth starting a process for

_helpers_replies: dict[int, EndgameReply] = {}


class Leaves:
    """This is told of boards as the walk meets them, and gives their sums when it has ended."""

    def __init__(self, make_reply: Callable[[], EndgameReply], helper: Executor | None) -> None:
        self._make_reply, self._helper = make_reply, helper
        self._seen: set[Board] = set()
        self._waiting: list[Board] = []
        self._sent: list[tuple[list[Board], Future[list[SumsByHeldCard]]]] = []

    def add(self, board: Board) -> None:
        if board not in self._seen:
            self._seen.add(board)
            self._waiting.append(board)
            if len(self._waiting) == BATCH:
                self._send()

    def take_sums(self) -> Iterator[tuple[Board, SumsByHeldCard]]:
        """Those of the boards that have been added since this was last called."""
        if (
            len(self._seen) >= BATCH
        ):  # the helper has by now worked out most of what the rest lead to
            self._send()
        sent, waiting, self._sent, self._waiting = self._sent, self._waiting, [], []
        for boards, sums in sent:
            yield from zip(boards, sums.result(), strict=True)
        for board in waiting:
            yield board, self._reply.sums(board.position)

    @cached_property
    def _reply(self) -> EndgameReply:
        return self._make_reply()

    def _send(self) -> None:
        if self._helper and self._waiting:
            boards, self._waiting = self._waiting, []
            positions = [board.position for board in boards]
            sums = self._helper.submit(_in_helper, id(self), self._make_reply, positions)
            self._sent.append((boards, sums))


def _in_helper(
    sender: int, make_reply: Callable[[], EndgameReply], positions: list[Position]
) -> list[SumsByHeldCard]:
    """Each sender's reply is kept, since its batches lead to many of the same positions."""
    gc.disable()  # as in the walk
    if sender not in _helpers_replies:
        _helpers_replies[sender] = make_reply()
    return [*map(_helpers_replies[sender].sums, positions)]
