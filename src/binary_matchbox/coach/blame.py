"""Weighs what a move is blamed for against what it loses, so that a reason names what matters."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from statistics import fmean

from binary_matchbox.rules import DIGITS, HouseRules, Phase, Position, Row, hand_after
from binary_matchbox.rules.placement import placements

from .decision import Decision
from .options import Grade, Option, thresholds

AS_GOOD = 0.5  # points at the standard scale: a move that loses less has nothing to be blamed for
AS_LIKELY = 0.005  # the same for a chance of winning, in a last round
FAIR_SHARE = 1 / 3  # of a loss: a reason that is about fewer points does not explain it

Trait = Callable[[Position], bool]
"""Something that a move does, as seen in the position that it leaves."""


def is_less_likely(option: Option, other: Option) -> bool:
    """Whether it is judged by the chance of winning, and gives some of that up."""
    return option.is_for_the_match and option.chance_lost_to(other) >= AS_LIKELY


def is_as_good(option: Option, other: Option) -> bool:
    is_close = option.loss_to(other) < AS_GOOD * option.after.rules.scale
    return is_close and not option.grade_beside(other) and not is_less_likely(option, other)


@dataclass(frozen=True)
class Blame:
    """Blame is what one option has to answer for, beside a better one."""

    decision: Decision
    option: Option
    better: Option

    @cached_property
    def loss(self) -> float:
        """In points. A chance that is lost counts as the points that get the same grade."""
        option, better = self.option, self.better
        return max(option.loss_to(better), option.cost_beside(better) * self._inaccuracy)

    @property
    def shows_in_points(self) -> bool:
        """Whether the move would be worse even if the match were not at stake."""
        points = self.better.margin - self.option.margin
        return points >= self._inaccuracy or self.is_explained_by(points)

    def is_explained_by(self, points: float) -> bool:
        return points > 0 and points >= FAIR_SHARE * self.loss

    def falls_on(self, trait: Trait) -> bool:
        """Whether the move has the trait, and every move with it costs half as much or more."""
        option, better = self.option, self.better
        cost = Option.cost_beside if is_less_likely(option, better) else Option.loss_to
        alike = (cost(one, better) for one in self.decision.options if trait(one.after))
        return trait(option.after) and min(alike) >= cost(option, better) / 2

    def falls_on_row(self, trait: Trait) -> bool:
        """The same for a placing. If the better move plays the same card, only the row differs."""
        ones = self.option.after.unplayed("1")
        if ones != self.better.after.unplayed("1"):
            return self.falls_on(trait)
        return self.falls_on(lambda after: after.unplayed("1") == ones and trait(after))

    @cached_property
    def building_loss(self) -> float:
        """The points that the move would lose if no special were used after it."""
        return self._built_margin(self.better) - self._built_margin(self.option)

    @property
    def falls_on_specials(self) -> bool:
        """Whether most of the loss would go if the specials did."""
        position = self.decision.position
        are_left = bool(position.specials and position.turns_left)
        return are_left and self.building_loss < self.loss / 2

    @property
    def _inaccuracy(self) -> float:
        return thresholds(self.decision.position.rules)[Grade.INACCURACY]

    def _built_margin(self, option: Option) -> float:
        """A placing leaves the rival's row as it is, so that row is left out."""
        position, seat, hand = self.decision.position, self.decision.seat, self.decision.hand
        zeros, ones = (position.unplayed(digit) - hand.count(digit) for digit in DIGITS)
        rows, rules = option.after.rows, position.rules
        own = _built(rows[seat], hand_after(hand, option.move), zeros, ones, rules)
        if position.phase is Phase.PLACE:
            return own
        rival = partial(_built, rows[seat.rival], rules=rules)
        return own - _after_drawing(rival, zeros, ones)


@lru_cache(maxsize=8192)
def _built(row: Row, held: str, zeros: int, ones: int, rules: HouseRules) -> float:
    """What a row that is left alone ends on, on average, with so many cards unseen."""

    def with_card(card: str, zeros: int, ones: int) -> float:
        hand = held + card
        return max(
            _built(row.extended(move.end, move.digit), hand_after(hand, move), zeros, ones, rules)
            for move in placements(row, hand, rules.placement)
        )

    if len(row) == rules.turns:
        return row.score
    if len(row) == rules.turns - 1:
        return with_card("", zeros, ones)
    return _after_drawing(with_card, zeros, ones)


def _after_drawing(worth: Callable[[str, int, int], float], zeros: int, ones: int) -> float:
    """The mean worth of one of these cards, which is also told what they leave."""
    if_zero = worth("0", zeros - 1, ones) if zeros else 0
    if_one = worth("1", zeros, ones - 1) if ones else 0
    return fmean((if_zero, if_one), (zeros, ones))
