"""OpenSpiel's strings and tensors. Each is made from a `View`, so none can leak."""

from collections.abc import Callable
from math import prod
from typing import Protocol

import numpy as np
import pyspiel

from binary_matchbox.rules import SetupError, View

from .observations import (
    CARDS_SHAPE,
    HAND_SIZE,
    MOVES_SHAPE,
    TABLE_SIZE,
    Tensor,
    observation,
    past_cards,
    past_moves,
)


class Viewable(Protocol):
    """An observer can read any state that gives a seat's view."""

    def view(self, player: int) -> View: ...


_PIECES: dict[str, tuple[tuple[int, ...], Callable[[View], Tensor]]] = {
    "table": ((TABLE_SIZE,), lambda view: observation(view)[:TABLE_SIZE]),
    "hand": ((HAND_SIZE,), lambda view: observation(view)[TABLE_SIZE:]),
    "moves": (MOVES_SHAPE, past_moves),
    "cards": (CARDS_SHAPE, past_cards),
}


class Observer:
    """An observer shows a state to OpenSpiel.

    With public and private parts, its tensor is `observation`'s.
    """

    def __init__(self, kind: pyspiel.IIGObservationType, params: object) -> None:
        if params or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise SetupError("research.observer")
        self._public, self._recall = kind.public_info, kind.perfect_recall
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        shown = {
            "table": self._public,
            "hand": self._private,
            "moves": self._public and self._recall,
            "cards": self._private and self._recall,
        }
        shapes = {name: shape for name, (shape, _) in _PIECES.items() if shown[name]}
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict: dict[str, Tensor] = {}
        rest = self.tensor
        for name, shape in shapes.items():
            self.dict[name], rest = rest[: prod(shape)].reshape(shape), rest[prod(shape) :]

    def set_from(self, state: Viewable, player: int) -> None:
        view = state.view(player)
        for name, piece in self.dict.items():
            piece[:] = _PIECES[name][1](view)

    def string_from(self, state: Viewable, player: int) -> str:
        view = state.view(player)
        parts = [view.seat.name]
        if self._private:
            parts.append(
                f"cards {view.cards}"
                if self._recall
                else f"hand {''.join(sorted(view.hand or ''))}"
            )
        if self._public and self._recall:
            parts.append(", ".join([f"{step.seat.name} {step.move}" for step in view.history]))
        elif self._public:
            position = view.position
            parts += repr(position), f"{position.leader} leads", " ".join(position.specials)
        return " | ".join(parts)
