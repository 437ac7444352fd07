"""A round's exact value found another way: one linear programme over every history and deal."""

from collections import defaultdict
from itertools import combinations

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import dok_array, hstack

from binary_matchbox import A, B, Deal, Round
from tests.conformance.plain import minimax


class Sequences:
    """One player's sequences of moves, by number. The empty one is 0."""

    def __init__(self):
        self.size = 1
        self.choices = {}

    def after(self, sequence, knowledge, count):
        if knowledge not in self.choices:
            self.choices[knowledge] = sequence, range(self.size, self.size + count)
            self.size += count
        return self.choices[knowledge][1]

    def constraints(self):
        """The empty sequence has weight 1, and each choice shares out the weight that it gets."""
        matrix = dok_array((1 + len(self.choices), self.size))
        matrix[0, 0] = 1
        for row, (before, afters) in enumerate(self.choices.values(), start=1):
            matrix[row, before] = -1
            for after in afters:
                matrix[row, after] = 1
        return matrix, np.eye(1, matrix.shape[0])[0]


def deals(rules):
    places = range(2 * rules.turns)
    for ones in combinations(places, rules.ones):
        yield Deal.of("".join("01"[place in ones] for place in places))


def value_to_the_leader(rules, payoff):
    players, paid, endgames = (Sequences(), Sequences()), defaultdict(float), {}

    def walk(round, sequences):
        seat = round.to_move
        if round.position.turns_left == 1:  # one hand now tells the other
            key = round.position, round.hands[seat].count("1")
            if key not in endgames:
                endgames[key] = minimax(round, A, payoff)
            paid[sequences] += endgames[key] / rules.orders
            return
        afters = {after.position: after for after in map(round.play, round.legal_moves)}
        knowledge = round.view(seat).cards, *(step.after for step in round.history)
        numbers = players[seat].after(sequences[seat], knowledge, len(afters))
        for number, after in zip(numbers, afters.values(), strict=True):
            walk(after, seat.pair(number, sequences[seat.rival]))

    for deal in deals(rules):
        walk(Round.start(deal, A, rules), (0, 0))
    return _solved(players[A], players[B], paid)


def _solved(leader, rival, paid):
    """The unknowns are the leader's weights, and what is sure at each of the rival's choices."""
    (own, totals), (others, start) = leader.constraints(), rival.constraints()
    payoffs = dok_array((rival.size, leader.size))
    for (a, b), worth in paid.items():
        payoffs[b, a] = worth
    result = linprog(
        np.concatenate([np.zeros(leader.size), -start]),
        A_ub=hstack([-payoffs, others.T]),
        b_ub=np.zeros(rival.size),
        A_eq=hstack([own, dok_array((len(totals), len(start)))]),
        b_eq=totals,
        bounds=[(0, None)] * leader.size + [(None, None)] * len(start),
    )
    assert result.success
    return -result.fun
