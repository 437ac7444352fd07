"""Solves the game with both held cards face up, a turn at a time from the last.

It needs only the standard library, and is quick because it works on all the sets of specials and
all the held cards of a pair of rows at once.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import add, itemgetter, neg
from typing import TypeAlias

from binary_matchbox.rules import DIGITS, HouseRules

from .endgame import Payoff
from .move_tables import SETS_OF_SPECIALS, SPECIAL_BITS, place_results, swap_results

Rows: TypeAlias = tuple[int, int]
Block: TypeAlias = Sequence[float]
Layer: TypeAlias = dict[Rows, Block]
"""One player's payoffs, added up over every deck: by own row and rival's, and then by `entry`.

Rows that no deck allows are left out.
"""

_HALF = 2 * SETS_OF_SPECIALS  # the entries for one of the player's own held cards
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
    induction = Induction(rules, _Meter(rules, 2 if payoff else 1, progress))
    ours = _endings(rules, payoff or rules.margin)
    # The margin is the same game for both.
    theirs = induction.turned(ours, 2 * rules.turns) if payoff else ours
    for turn in range(rules.turns, 0, -1):
        earlier = induction.turn(turn, ours, theirs)
        ours, theirs = earlier, induction.turn(turn, theirs, ours) if payoff else earlier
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


class Induction:
    """This steps back a turn at a time. A subclass may keep something other than sums.

    Whatever it keeps for a pair of rows is one flat block, in which the set of specials varies
    fastest, and a better move raises each number by itself.
    """

    impossible: Block = (0,) * 2 * _HALF
    """The block of rows that no deck allows."""

    def __init__(self, rules: HouseRules, meter: _Meter | None = None) -> None:
        self.rules = rules
        self._meter = meter or _Meter(rules, 1, lambda done: None)

    def turn_over(self, block: Block, zeros: int, ones: int) -> Block:
        """The same block as the rival sees it, with that many cards off the table."""
        return tuple(map(neg, _CARDS_EXCHANGED(block)))

    def before_drawing(self, zero: Block, one: Block, zeros: int, ones: int) -> Block:
        """From the best blocks after placing a 0, and a 1."""
        # The hand 01 plays its 0 and keeps the 1, or the other way round.
        mixed = highest([zero[_HALF:], one[:_HALF]])
        return *map(add, zero[:_HALF], mixed), *map(add, one[_HALF:], mixed)

    def turn(self, turn: int, if_i_lead: Layer, if_rival_leads: Layer) -> Layer:
        """The leader's layer at the start of this turn, from both players' at the next."""
        rules, meter = self.rules, self._meter
        behind = {rows: block for rows, block in if_rival_leads.items() if rows[0] > rows[1]}
        mine = if_i_lead | self.turned(behind, 2 * turn)
        theirs = self.turned(mine, 2 * turn)
        if turn < rules.turns:
            my_choices = _with_special(mine, turn, rules)
            meter.swapped(turn, rules)
            theirs |= _with_special(theirs, turn, rules) | self.turned(my_choices, 2 * turn)
            meter.swapped(turn, rules)
        followers = self._with_card(theirs, _possible(turn - 1, turn, rules), turn, 2 * turn - 1)
        meter.placed(turn)
        before_following = self.turned(followers, 2 * turn - 1)
        layer = self._with_card(before_following, leaders_rows(turn, rules), turn, 2 * turn - 2)
        meter.placed(turn)
        return layer

    def turned(self, layer: Layer, cards_down: int) -> Layer:
        """The same layer, as the rival sees it."""
        return {
            (theirs, mine): self.turn_over(block, *self._unplayed(mine, theirs, cards_down))
            for (mine, theirs), block in layer.items()
        }

    def _unplayed(self, mine: int, theirs: int, cards_down: int) -> tuple[int, int]:
        ones = mine.bit_count() + theirs.bit_count()
        return self.rules.zeros - (cards_down - ones), self.rules.ones - ones

    def _with_card(self, after: Layer, starts: Iterator[Rows], turn: int, cards_down: int) -> Layer:
        """The layer before this player draws and places."""
        layer: Layer = {}
        for mine, theirs in starts:
            options: dict[str, list[Block]] = {digit: [] for digit in DIGITS}
            for row, move in place_results(turn - 1, mine, self.rules.placement).items():
                options[move.digit].append(after.get((row, theirs), self.impossible))
            zero, one = map(highest, options.values())
            if turn == self.rules.turns:  # there is no draw, so the held card is played
                layer[mine, theirs] = (*zero[:_HALF], *one[_HALF:])
            else:
                unplayed = self._unplayed(mine, theirs, cards_down)
                layer[mine, theirs] = self.before_drawing(zero, one, *unplayed)
        return layer


def leaders_rows(turn: int, rules: HouseRules) -> Iterator[Rows]:
    """The leader's row and the rival's, as they can be at the start of this turn."""
    return (rows for rows in _possible(turn - 1, turn - 1, rules) if rows[0] >= rows[1])


def _with_special(after: Layer, turn: int, rules: HouseRules) -> Layer:
    """Wherever this player's row is the lower, the best of a pass and the specials."""
    layer: Layer = {}
    for (mine, theirs), if_passed in after.items():
        if mine < theirs:
            best = list(if_passed)
            for special in rules.specials:
                if results := swap_results(turn, mine, theirs, special, rules.burns):
                    having, spent = _spending(SPECIAL_BITS[special], len(best))
                    used = highest([spent(after[rows]) for rows in results])
                    for index, worth in zip(having, used, strict=True):
                        best[index] = max(best[index], worth)
            layer[mine, theirs] = best
    return layer


@lru_cache(maxsize=64)
def _spending(bit: int, size: int) -> tuple[list[int], Callable[[Block], Block]]:
    """The entries that have this special; and a function to pick out those that are left."""
    having = [index for index in range(size) if index & bit]
    return having, itemgetter(*(index ^ bit for index in having))


def highest(options: Sequence[Block]) -> Block:
    return options[0] if len(options) == 1 else tuple(map(max, *options))
