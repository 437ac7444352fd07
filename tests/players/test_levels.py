import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from binary_matchbox import L1, PASS, R0, STANDARD, Round, phi
from binary_matchbox.cli.terminal.menu import short_list
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.duel import match_share, win_rate
from binary_matchbox.strategy import shipped
from tests.games import deciding, placing, randoms, redealt, round_states

casual = player_at(Level.CASUAL)


def casual_plays(position, hand):
    view = Round(position, (hand, hand), None, ()).view(position.to_move)
    return casual(view, Dice("any"))


@pytest.mark.parametrize("level", Level)
@settings(max_examples=20)
@given(states=round_states(rules=st.just(STANDARD)), random=randoms)
def test_a_level_plays_the_same_legal_move_whatever_is_hidden_from_it(level, states, random):
    player = player_at(level, shipped())
    for round in states[:-1]:
        seat = round.to_move
        twin = redealt(round, seat, random) or round
        move = player(round.view(seat), Dice("1"))
        assert move in round.legal_moves
        assert move == player(twin.view(seat), Dice("1"))


@pytest.mark.parametrize("level", [level for level in Level if not level.needs_strategy])
@settings(max_examples=25)
@given(states=round_states())
def test_the_simple_levels_play_under_any_house_rules(level, states):
    for round in states[:-1]:
        assert player_at(level)(round.view(round.to_move), Dice("1")) in round.legal_moves


def test_a_level_that_needs_a_strategy_must_be_handed_one():
    with pytest.raises(TypeError, match="needs a strategy"):
        player_at(Level.PERFECT)


# The closer two levels are, the more deals it takes. Casual's lead has a test of its own.
@pytest.mark.parametrize(
    ("lower", "higher", "deals"),
    [(Level.CASUAL, Level.STRONG, 15), (Level.STRONG, Level.PERFECT, 40)],
)
def test_each_level_beats_the_one_below(lower, higher, deals):
    players = [player_at(level, shipped()) for level in (higher, lower)]
    rate = win_rate([match_share(*players, STANDARD, f"{n}") for n in range(deals)])
    assert rate.mean >= 0.6
    assert rate.low > 0.5


def test_a_newcomer_who_takes_the_highest_score_on_the_list_often_beats_casual():
    def newcomer(view, dice):
        return max(short_list(view).values(), key=lambda m: view.position.play(m).margin(view.seat))

    assert win_rate([match_share(newcomer, casual, STANDARD, f"{n}") for n in range(60)]).low > 0.35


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
