"""The packed moves that the solver and the players use, against the rule book."""

import pytest
from hypothesis import given

from binary_matchbox import A, Position
from binary_matchbox.records import read_rules
from binary_matchbox.strategy.spots import Spot, branches, slots
from tests.games import round_states

RULES = ["", "burns=no", "placement=free", "specials=sigma,omega burns=no", "specials=none"]


def checked_successors(position):
    """The positions one move on, having checked that the branches lead to just the same."""
    successors = {position.play(move, "01") for move in position.legal_moves("01")}
    found = branches(Spot.of(position), position.rules)
    for move, spot, again in found:
        after = position.play(move, "01")
        assert (spot, again) == (Spot.of(after), after.to_move is position.to_move)
    assert {position.play(branch.move, "01") for branch in found} == successors
    assert len(found) == len(successors)
    return successors


@pytest.mark.parametrize("rules", RULES)
def test_the_branches_agree_with_the_rules_in_every_position_up_to_turn_4(rules):
    positions, spots = {Position.opening(A, read_rules(rules))}, set()
    while positions:
        spots |= set(map(Spot.of, positions))
        positions = {p for old in positions for p in checked_successors(old) if p.turn <= 4}
    assert max(spot.stage for spot in spots) >= 10
    assert len({(spot.stage, spot.slot) for spot in spots}) == len(spots)
    assert all(0 <= spot.slot < slots(spot.stage) for spot in spots)


@given(round_states(dealt=False))
def test_the_branches_agree_with_the_rules_in_later_positions(states):
    for round in states:
        position = round.position
        if 4 < position.turn < 8:
            assert checked_successors(position)
            assert Spot.of(position).unplayed == tuple(map(position.unplayed, "01"))
