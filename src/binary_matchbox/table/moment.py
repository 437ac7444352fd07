"""A moment of a match that was played elsewhere, from which a new match can start."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from binary_matchbox.coach.moments import totals_before, view_to_advise
from binary_matchbox.rules import (
    DIGITS,
    A,
    Deal,
    HouseRules,
    Match,
    MatchboxError,
    Move,
    Pair,
    Place,
    Round,
    Seat,
)
from binary_matchbox.rules.luck import Luck, Seeded


@dataclass(frozen=True, slots=True)
class Moment:
    """A round with given cards, after some of its moves. It needs nothing of earlier rounds."""

    deal: Deal
    leader: Seat
    round_number: int = 1
    totals: Pair[int] = (0, 0)
    """From before the round."""
    moves: tuple[Move, ...] = ()

    @staticmethod
    def of(match: Match, number: int, moves: int, hand: str | None = None) -> Moment:
        """After so many moves of that round. Without a deal, it gets cards that fit the moves.

        They also fit `hand`, which is the mover's.
        """
        round = match.rounds.get(number)
        if round is None:
            raise MatchboxError("review.no_such_round", round=number)
        if moves not in range(len(round.history) + 1):
            raise MatchboxError("review.no_such_move", round=number, move=moves)
        if hand is not None:
            hand = view_to_advise(match, hand, number, moves).hand
        deal = round.deal or _fitting_deal(round, moves, hand)
        played = tuple(step.move for step in round.history[:moves])
        moment = Moment(deal, round.first_leader, number, totals_before(match)[number], played)
        if moment.match(match.rules).outcome:
            raise MatchboxError("play_on.over")
        return moment

    def match(self, rules: HouseRules) -> Match:
        match = Match.start(
            self.deal, self.leader, rules, round_number=self.round_number, totals=self.totals
        )
        for move in self.moves:
            match = match.play(move)
        return match

    def with_a_as(self, seat: Seat) -> Moment:
        """The same, with that seat's cards and points in seat A, where a person sits."""
        if seat is A:
            return self
        deal, (a, b) = Deal(self.deal.b, self.deal.a, self.deal.deck), self.totals
        return Moment(deal, self.leader.rival, self.round_number, (b, a), self.moves)


def _fitting_deal(round: Round, moves: int, hand: str | None) -> Deal:
    """It fits the later moves too, if the hand allows. The same moment has the same cards."""
    rules = round.position.rules
    places = range(2 * rules.turns)
    deals = [frozenset(ones) for ones in combinations(places, rules.ones)]
    for received, shown in _cards_shown(round, moves, hand):
        least, most = shown.count("1"), len(received) - shown.count("0")
        deals = [ones for ones in deals if least <= len(ones & received) <= most] or deals
    ones = Luck(Seeded(" ".join(str(step.move) for step in round.history))).pick(deals)
    return Deal.of("".join(DIGITS[place in ones] for place in places))


def _cards_shown(round: Round, moves: int, hand: str | None) -> Iterator[tuple[set[int], str]]:
    """Move by move: the places in the deal of the mover's cards so far, and some of those cards."""
    received, placed = ({0, 1}, {2, 3}), ["", ""]
    positions = [*(step.before for step in round.history), round.position]
    for number, position in enumerate(positions):
        if (seat := position.to_move) is None:
            return
        if position.draw is not None:
            received[seat].add(4 + position.draw)
        if hand and number == moves:
            yield received[seat], placed[seat] + hand
        if number < len(round.history) and isinstance(move := round.history[number].move, Place):
            placed[seat] += move.digit
            yield received[seat], placed[seat]
