import pytest

from binary_matchbox import STANDARD
from binary_matchbox.players import Level, player_at
from binary_matchbox.players.duel import match_share, mean_margin, round_margin, win_rate


@pytest.mark.parametrize("seed", "123")
def test_playing_each_deal_from_both_seats_cancels_the_luck(seed):
    player = player_at(Level.CASUAL)
    assert round_margin(player, player, STANDARD, seed) == 0
    assert match_share(player, player, STANDARD, seed) == 0.5


def test_the_win_rate_has_wilsons_interval():
    assert win_rate([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    assert win_rate([1] * 100) == pytest.approx((1, 0.9630, 1), abs=1e-4)


def test_the_margin_has_students_interval():
    assert mean_margin([2, 4, 6, 8, 10, 12]) == pytest.approx((7, 3.07, 10.93), abs=0.02)


def test_one_deal_says_nothing_about_the_margin():
    assert mean_margin([12]) == (12, -255, 255)
