"""Solves the game with both held cards face up, a turn at a time from the last.

It needs only the standard library, and is quick because it works on all the sets of specials and
all the held cards of a pair of rows at once.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from operator import add, itemgetter, neg
from typing import TypeAlias

from binary_matchbox.rules import DIGITS, HouseRules

from .endgame import Payoff
from .move_tables import SETS_OF_SPECIALS, SPECIAL_BITS, place_results, swap_results

Rows: TypeAlias = tuple[int, int]
Layer: TypeAlias = dict[Rows, Sequence[float]]
"""One player's payoffs, added up over every deck: by own row and rival's, and then by `entry`.

Rows that no deck allows are left out.
"""

_HALF = 2 * SETS_OF_SPECIALS  # the entries for one of the player's own held cards
_NOTHING = (0,) * 2 * _HALF
_ENTRIES = list(product((0, 1), (0, 1), range(SETS_OF_SPECIALS)))


def entry(held: int, rival_held: int, specials: int) -> int:
    return (2 * held + rival_held) * SETS_OF_SPECIALS + specials


_CARDS_EXCHANGED = itemgetter(*(entry(rival, held, bits) for held, rival, bits in _ENTRIES))


def leaders_layers(
    rules: HouseRules,
    payoff: Payoff | None = None,
    progress: Callable[[float], object] = lambda done: None,
) -> Iterator[tuple[int, Layer, Layer]]:
    """Each turn from the last, with the layer of our player if they lead it, and of the rival.

    The payoff is our player's: the margin, unless one is given.
    """
    ours = _endings(rules, payoff or rules.margin)
    theirs = _turned(ours) if payoff else ours  # the margin is the same game for both
    meter = _Meter(rules, 2 if payoff else 1, progress)
    for turn in range(rules.turns, 0, -1):
        earlier = _turn(turn, ours, theirs, rules, meter)
        ours, theirs = earlier, _turn(turn, theirs, ours, rules, meter) if payoff else earlier
        yield turn, ours, theirs


class _Meter:
    """A meter reports progress. A step's share of the work goes by the rows that it handles."""

    def __init__(self, rules: HouseRules, sides: int, report: Callable[[float], object]) -> None:
        self._report, self._done = report, 0.0
        specials = 2 * sum(self._special(turn, rules) for turn in range(1, rules.turns))
        self._all = sides * (specials + 2 * sum(4**turn for turn in range(1, rules.turns + 1)))

    @staticmethod
    def _special(turn: int, rules: HouseRules) -> int:
        return 3 * len(rules.specials) << 2 * turn

    def placed(self, turn: int) -> None:
        self._add(4**turn)

    def swapped(self, turn: int, rules: HouseRules) -> None:
        self._add(self._special(turn, rules))

    def _add(self, work: int) -> None:
        self._done += work
        self._report(self._done / self._all)


def _endings(rules: HouseRules, payoff: Payoff) -> Layer:
    everywhere = cache(lambda worth: (worth,) * len(_ENTRIES))
    return {rows: everywhere(payoff(*rows)) for rows in _possible(rules.turns, rules.turns, rules)}


def _possible(own_length: int, rival_length: int, rules: HouseRules) -> Iterator[Rows]:
    fewest = own_length + rival_length - rules.zeros
    for mine, theirs in product(range(1 << own_length), range(1 << rival_length)):
        if fewest <= mine.bit_count() + theirs.bit_count() <= rules.ones:
            yield mine, theirs


def _turned(layer: Layer) -> Layer:
    """The same layer, as the rival sees it."""
    return {(theirs, mine): _turn_over(sums) for (mine, theirs), sums in layer.items()}


def _turn_over(sums: Sequence[float]) -> Sequence[float]:
    return tuple(map(neg, _CARDS_EXCHANGED(sums)))


def _turn(
    turn: int, if_i_lead: Layer, if_rival_leads: Layer, rules: HouseRules, meter: _Meter
) -> Layer:
    """The leader's layer at the start of this turn, from both players' at the next."""
    mine = {
        (own, other): if_i_lead[own, other]
        if own >= other
        else _turn_over(if_rival_leads[other, own])
        for own, other in _possible(turn, turn, rules)
    }
    theirs = _turned(mine)
    if turn < rules.turns:
        my_choices = _with_special(mine, turn, rules)
        meter.swapped(turn, rules)
        theirs |= _with_special(theirs, turn, rules) | _turned(my_choices)
        meter.swapped(turn, rules)
    before_the_follower = _with_card(theirs, _possible(turn - 1, turn, rules), turn, rules)
    meter.placed(turn)
    starts = (rows for rows in _possible(turn - 1, turn - 1, rules) if rows[0] >= rows[1])
    layer = _with_card(_turned(before_the_follower), starts, turn, rules)
    meter.placed(turn)
    return layer


def _with_special(after: Layer, turn: int, rules: HouseRules) -> Layer:
    """Wherever this player's row is the lower, the best of a pass and the specials."""
    layer: Layer = {}
    for (mine, theirs), if_passed in after.items():
        if mine < theirs:
            best = list(if_passed)
            for special in rules.specials:
                if results := swap_results(turn, mine, theirs, special, rules.burns):
                    having, spent = _spending(SPECIAL_BITS[special])
                    used = _highest([spent(after[rows]) for rows in results])
                    for index, worth in zip(having, used, strict=True):
                        best[index] = max(best[index], worth)
            layer[mine, theirs] = best
    return layer


@cache
def _spending(bit: int) -> tuple[list[int], Callable[[Sequence[float]], Sequence[float]]]:
    """The entries that have this special; and a function to pick out those that are left."""
    having = [index for index, (_, _, bits) in enumerate(_ENTRIES) if bits & bit]
    return having, itemgetter(*(index ^ bit for index in having))


def _with_card(after: Layer, starts: Iterator[Rows], turn: int, rules: HouseRules) -> Layer:
    """The layer before this player draws and places."""
    layer: Layer = {}
    for mine, theirs in starts:
        results = place_results(turn - 1, mine, rules.placement).items()
        zero, one = (
            _highest([after.get((row, theirs), _NOTHING) for row, m in results if m.digit == digit])
            for digit in DIGITS
        )
        if turn == rules.turns:  # there is no draw, so the held card is played
            layer[mine, theirs] = (*zero[:_HALF], *one[_HALF:])
        else:  # the hand 01 plays its 0 and keeps the 1, or the other way round
            mixed = _highest([zero[_HALF:], one[:_HALF]])
            layer[mine, theirs] = (*map(add, zero[:_HALF], mixed), *map(add, one[_HALF:], mixed))
    return layer


def _highest(options: list[Sequence[float]]) -> Sequence[float]:
    return options[0] if len(options) == 1 else tuple(map(max, *options))
