"""Solves the game in which both held cards are face up, for all pairs of rows at once.

In the last two turns that is the real game, since the cards can be counted. `strategy/induction.py`
does the same without numpy, and takes seconds.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.move_tables import SETS_OF_SPECIALS, SPECIAL_BITS

from .arrays import Flags, Floats
from .tables import NOTHING, place_table, rows_in, swap_table

Layer: TypeAlias = Floats
"""A player's payoffs, added up over every deck.

It goes by their side, their row, the rival's, the specials left, their held card and the rival's.
"""


def leaders_layers(rules: HouseRules, endings: Floats) -> Iterator[tuple[int, Layer]]:
    """Each turn from the last but one, and its leader's layer. `endings` has the first 3 axes."""
    # No special is used on the last turn, so one set of them stands for all.
    layer = np.broadcast_to(endings[..., None, None, None], (*endings.shape, 1, 2, 2))
    for turn in range(rules.turns, 0, -1):
        if turn < rules.turns:
            layer = _before_the_special(layer, turn, rules)
        layer = _before_a_card(_turned(_before_a_card(layer, turn, rules)), turn, rules)
        if turn < rules.turns:
            yield turn, layer


def _turned(layer: Layer) -> Layer:
    """The same layer, as the rival sees it."""
    return -layer[::-1].transpose(0, 2, 1, 3, 5, 4)


def _before_a_card(after: Layer, turn: int, rules: HouseRules) -> Layer:
    rows, digits = place_table(turn - 1, rules.placement)
    zero, one = (np.full_like(after[:, : len(rows)], -np.inf, order="C") for _ in range(2))
    for digit, best in enumerate((zero, one)):
        for column in range(rows.shape[1]):
            able = digits[:, column] == digit
            best[:, able] = np.maximum(best[:, able], after[:, rows[able, column]])
    layer = np.stack([zero[..., 0, :], one[..., 1, :]], axis=-2)
    if turn < rules.turns:  # a draw can give the hand 01, which plays either and keeps the other
        layer += np.maximum(zero[..., 1:, :], one[..., :1, :])
    return layer


def _before_the_special(leading: Layer, turn: int, rules: HouseRules) -> Layer:
    """The layer of whoever has just placed second, from that of the next turn's leader."""
    mine, theirs = np.indices((1 << turn, 1 << turn))[..., None, None, None]
    following = _turned(leading)
    if_followed, if_led = (
        _with_a_special(np.where(leads, leading, following), turn, rules)
        for leads in (mine > theirs, mine >= theirs)
    )
    return np.where(mine <= theirs, if_followed, _turned(if_led))


def _with_a_special(if_passed: Layer, turn: int, rules: HouseRules) -> Layer:
    """Wherever this player's row is the lower, the best of a pass and the specials."""
    sets = np.arange(SETS_OF_SPECIALS)
    layer = if_passed.take(sets, axis=3, mode="wrap")
    for special in rules.specials:
        best = np.full_like(if_passed, -np.inf)
        for pairs in np.moveaxis(swap_table(turn, special, rules.burns), -1, 0):
            able: Flags = pairs != NOTHING
            best[:, able] = np.maximum(best[:, able], if_passed[:, *rows_in(pairs[able], turn)])
        bit = SPECIAL_BITS[special]
        for having in sets[sets & bit > 0]:
            left = (having ^ bit) % best.shape[3]
            np.maximum(layer[:, :, :, having], best[:, :, :, left], out=layer[:, :, :, having])
    return layer
