"""Splits a game's result into errors and luck.

The measure is the open-hand value: what the round is worth with the held cards face up and the deck
unknown. A deal or a draw changes it by luck. A move changes it by the mover's error, and by a
swing, which comes from the card that the mover could not see.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from binary_matchbox.rules import A, B, Match, Pair, Phase, Position, Round, Seat, Step, settle
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.forecast import forecast_of
from binary_matchbox.strategy.library import Knowledge, knowledge_of
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .chances import open_chances
from .extras import WithExtras
from .moments import states, totals_before
from .options import CHANCE_THRESHOLDS, Grade
from .outlook import outlook_for
from .verdicts import Verdict, short_of_certain, verdicts


class Values(NamedTuple):
    """What the game is worth to A with open hands, on either side of a deal or a draw."""

    before: float
    after: float

    @property
    def luck(self) -> float:
        return self.after - self.before


class _MoveFields(NamedTuple):
    step: Step
    verdict: Verdict
    values: Values | None
    """After the move, and after any draw that follows it. None in a round without a deal."""
    swing: float | None
    """To A."""


class ReviewedMove(WithExtras, _MoveFields):
    """A reviewed move has the verdict on a move, and how the game stood after it."""

    chances: Values | None = None
    """A's of winning the match, with open hands, at the same moments as `values`."""


class Account(NamedTuple):
    """From one seat: `start + luck + swing + rival_errors - errors == result`."""

    start: float
    luck: float
    swing: float
    errors: float
    rival_errors: float
    result: float


class _RoundFields(NamedTuple):
    number: int
    deal: Values | None
    moves: list[ReviewedMove]


class ReviewedRound(WithExtras, _RoundFields):
    """A reviewed round has the round's moves, and what its deal was worth."""

    chances: Values | None = None
    """A's of winning the match, on either side of the deal."""
    is_last: bool = False
    """Whether it was likely to end the match, and so is judged by the chance of winning."""
    span: Values = Values(0.5, 0.5)
    """A's chances before the round, and where it ends or stops. These need no deal."""

    @property
    def is_decided(self) -> bool:
        """Whether one player's chances stay so slight that only the points tell its story."""
        moments = self.span, self.chances, *(move.chances for move in self.moves)
        chances = [chance for pair in moments if pair for chance in pair]
        return min(max(chances), 1 - min(chances)) < CHANCE_THRESHOLDS[Grade.INACCURACY]

    @property
    def is_over(self) -> bool:
        return bool(self.moves) and self.moves[-1].step.after.to_move is None

    def errors(self, seat: Seat) -> float:
        return sum(move.verdict.error for move in self.moves if move.step.seat is seat)

    def marks(self, seat: Seat, grade: Grade) -> int:
        return sum(move.step.seat is seat and move.verdict.grade is grade for move in self.moves)

    def account(self, seat: Seat) -> Account | None:
        """The result of an unfinished round is its value so far. Without a deal there is none."""
        if self.deal is None:
            return None
        values = [self.deal, *(move.values for move in self.moves if move.values)]
        sign = 1 if seat is A else -1
        return Account(
            start=sign * self.deal.before,
            luck=sign * sum(one.luck for one in values),
            swing=sign * sum(move.swing or 0 for move in self.moves),
            errors=self.errors(seat),
            rival_errors=self.errors(seat.rival),
            result=sign * values[-1].after,
        )


def total_account(rounds: Iterable[ReviewedRound], seat: Seat) -> Account | None:
    """Over those of the rounds that have a deal."""
    accounts = [account for round in rounds if (account := round.account(seat))]
    return Account(*map(sum, zip(*accounts, strict=True))) if accounts else None


def review_match(match: Match, strategy: Knowledge | None = None) -> list[ReviewedRound]:
    strategy = strategy or knowledge_of(match.rules)
    totals = totals_before(match)
    return [_review(n, round, totals[n], strategy) for n, round in match.rounds.items()]


def _review(number: int, round: Round, totals: Pair[int], strategy: Knowledge) -> ReviewedRound:
    judged = list(zip(round.history, verdicts(round, totals, strategy, number), strict=True))
    rules = round.position.rules
    outlook = outlook_for(forecast_of(strategy), rules, totals, number)

    def chances_at(state: Round) -> Values:
        chances = open_chances(state, totals, number, strategy)
        if state.is_over and settle(state.position.scores, totals, rules, number)[1]:
            return Values(*chances)
        return Values(*map(short_of_certain, chances))

    start = short_of_certain(outlook.before_the_deal)
    if round.deal is None:
        moves = [ReviewedMove(*one, None, None) for one in judged]
        span = Values(start, chances_at(round).after if round.is_over else start)
        return ReviewedRound(number, None, moves).having(span=span, is_last=outlook.is_last)
    opening, *later = states(round)
    deal = Values(_before_the_deal(opening.position, strategy), _values(opening, strategy).after)
    values = [deal, *(_values(state, strategy) for state in later)]
    dealt, *chances = map(chances_at, (opening, *later))
    moves = []
    for (step, verdict), (last, now), chance in zip(judged, pairwise(values), chances, strict=True):
        error = verdict.error if step.seat is A else -verdict.error
        move = ReviewedMove(step, verdict, now, swing=now.before - last.after + error)
        moves.append(move.having(chances=chance))
    return ReviewedRound(number, deal, moves).having(
        chances=Values(start, dealt.after),
        span=Values(start, [dealt, *chances][-1].after),
        is_last=outlook.is_last,
    )


def _before_the_deal(opening: Position, strategy: Knowledge) -> float:
    value = sum(map(sum, strategy.open_hand.sums(Spot.of(opening)))) / opening.rules.orders
    return value if opening.leader is A else -value


def _values(round: Round, strategy: Knowledge) -> Values:
    """As in the solution, a player's second card counts as a draw on turn 1."""
    position, seat = round.position, round.to_move
    if seat is None:
        return Values(*[position.rules.margin(*position.scores)] * 2)
    assert round.hands
    hand, spot = round.hands[seat], Spot.of(position)
    ones, rival = hand.count("1"), int(round.hands[seat.rival][:1] or 0)
    if hands_are_known(position):
        after = float(Endgame(position.rules).best(spot, ones)[0])
    else:
        after = max(strategy.open_hand.estimates(spot, ones, (1 - rival, rival)).values())
    # The last card of the deck is no surprise, once the hands are open.
    cards_down = len(position.rows[A]) + len(position.rows[B])
    draws = position.phase is Phase.PLACE and cards_down <= 2 * (position.rules.turns - 2)
    before = strategy.open_hand.value(spot, int(hand[0]), rival) if draws else after
    return Values(before, after) if seat is A else Values(-before, -after)
