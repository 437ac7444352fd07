import pytest
from hypothesis import given

from binary_matchbox import L1, PASS, R0, STANDARD, Round, phi
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.duel import match_share, win_rate
from tests.games import deciding, placing, round_states

casual = player_at(Level.CASUAL)


def casual_plays(position, hand):
    view = Round(position, (hand, hand), None, ()).view(position.to_move)
    return casual(view, Dice("any"))


@pytest.mark.parametrize("level", [Level.RANDOM, Level.CASUAL])
@given(states=round_states())
def test_a_level_plays_a_legal_move_that_follows_from_its_view_and_seed(level, states):
    player = player_at(level)
    for round in states[:-1]:
        view = round.view(round.to_move)
        assert player(view, Dice("1")) == player(view, Dice("1"))
        assert player(view, Dice("1")) in round.legal_moves


def test_casual_saves_its_1s_at_first_and_later_plays_for_the_highest_row():
    assert casual_plays(placing("01", "00"), "01") is R0
    assert casual_plays(placing("01101", "00100"), "01") is L1


def test_casual_keeps_a_special_for_a_real_gain():
    only_phi = {"specials": (phi(1).special,)}
    assert casual_plays(deciding("01", "10", **only_phi), "0") is PASS
    assert casual_plays(deciding("00001", "10000", **only_phi), "0") == phi(16)


def test_casual_wins_at_least_85_percent_of_matches_against_random():
    shares = [match_share(casual, player_at(Level.RANDOM), STANDARD, f"{n}") for n in range(60)]
    assert win_rate(shares).low >= 0.85
