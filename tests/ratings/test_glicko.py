from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis.strategies import builds, floats

from benchmarks.rating_order import TARGET, simulate
from binary_matchbox.server.ratings.glicko import MOST_DEVIATION, MOST_VOLATILITY, Rating

RATINGS = builds(Rating, floats(0, 3500), floats(30, 350), floats(0.03, MOST_VOLATILITY))


def test_glickmans_worked_example():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    assert Rating(1500, 200, 0.06).after(results) == (
        pytest.approx(1464.06, abs=0.02),
        pytest.approx(151.52, abs=0.02),
        pytest.approx(0.05999, abs=0.00001),
    )


@given(RATINGS, RATINGS)
def test_a_win_gains_and_a_loss_costs(player, rival):
    lost, drawn, won = (player.after([(rival, score)]) for score in (0, 0.5, 1))
    assert lost.points < player.points < won.points
    assert lost.points < drawn.points < won.points
    for rating in (lost, drawn, won):
        assert 0 < rating.deviation <= MOST_DEVIATION
        assert 0 < rating.volatility <= MOST_VOLATILITY


def test_only_the_gap_between_two_ratings_matters():
    low, high = (Rating(base, 80).after([(Rating(base + 700, 60), 1)]) for base in (900, 2100))
    assert high == pytest.approx((low.points + 1200, low.deviation, low.volatility))


def test_a_rating_settles_with_play_and_is_provisional_again_after_months_away():
    rating, marks = Rating(), []
    for number in range(100):
        marks.append(rating.is_provisional)
        rating = rating.after([(Rating(rating.points, 60), number % 2)])
    assert marks == [True] * 10 + [False] * 90
    away = [rating.after_idling(timedelta(days)) for days in (-1, 0, 30, 90, 10_000)]
    assert [idle.is_provisional for idle in away] == [False, False, False, True, True]
    assert away[0] == away[1] == rating
    assert away[-1] == rating._replace(deviation=MOST_DEVIATION)


def test_the_ratings_of_500_players_find_their_order():
    standings = {standing.matches: standing for standing in simulate(seed=1)}
    agreements = [standing.rank_correlation for standing in standings.values()]
    assert agreements == sorted(agreements)
    assert standings[40].rank_correlation > TARGET
    assert standings[40].provisional < 0.01 < standings[10].provisional
