from random import Random

import pytest

from binary_matchbox import STANDARD, Round
from binary_matchbox.strategy.spots import Spot
from tests.conformance.graph_moves import graph_branches
from tests.conformance.samples import SHORT, SHORTEST
from tests.games import random_states


@pytest.mark.parametrize(
    "rules", [pytest.param(STANDARD, marks=pytest.mark.solver), *SHORTEST, *SHORT[1:3]]
)
def test_the_graph_has_the_moves_of_the_rule_book(rules):
    random = Random(1)
    for _ in range(10):
        for round in random_states(Round.start(rules=rules), random)[:-1]:
            position = round.position
            branches = graph_branches(Spot.of(position), rules)
            assert {branch.move for branch in branches} == set(position.legal_moves())
            for move, spot, again in branches:
                after = position.play(move)
                assert again == (after.to_move is position.to_move)
                if after.to_move:
                    assert spot == Spot.of(after)
                else:
                    assert position.to_move.pair(spot.theirs, spot.mine) == after.scores
