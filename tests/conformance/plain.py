"""The slow, plain answers that the engines are held to. They come from `Position` alone."""

from functools import cache

from binary_matchbox import A, Phase
from binary_matchbox.rules import DIGITS, hand_after


def minimax(round, seat, payoff):
    """What the seat gets from a round whose cards are all known."""
    if round.is_over:
        return payoff(round.position.scores[seat], round.position.scores[seat.rival])
    outcomes = {after.position: after for after in map(round.play, round.legal_moves)}
    best = max if round.to_move is seat else min
    return best(minimax(after, seat, payoff) for after in outcomes.values())


@cache
def margin_sums(rules):
    return open_hand_sums(rules.margin)


def open_hand_sums(payoff):
    """A function of a position and both held cards: A's payoffs over every deck, added up."""

    @cache
    def sums(position, held):
        seat = position.to_move
        if any(position.unplayed(digit) < "".join(held).count(digit) for digit in DIGITS):
            return 0
        if seat is None:
            return payoff(*position.scores)
        draws = DIGITS if position.phase is Phase.PLACE and position.turns_left else [""]
        return sum(chosen(position, held[seat] + drawn, held[seat.rival]) for drawn in draws)

    def chosen(position, hand, rivals):
        seat = position.to_move
        ways = {
            (position.play(move, hand), seat.pair(hand_after(hand, move), rivals))
            for move in position.legal_moves(hand)
        }
        return (max if seat is A else min)(sums(*way) for way in ways)

    return sums
