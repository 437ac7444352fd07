from random import Random

import pytest

from binary_matchbox.tournament.pairing import COMPUTER
from binary_matchbox.tournament.room import Game
from binary_matchbox.tournament.standings import standings


def won(*pairs):
    return [Game(1, 1, winner, loser, decided="played", winner="A") for winner, loser in pairs]


def places(players, games):
    return [(line.place, line.player) for line in standings(players, games)]


def test_equal_points_are_parted_by_the_rivals_points():
    lines = standings([1, 2, 3, 4], won((1, 2), (3, 4), (2, 4)))
    assert [(line.player, line.points, line.rivals_points) for line in lines] == [
        (1, 1, 1),
        (2, 1, 1),
        (3, 1, 0),
        (4, 0, 2),
    ]


def test_then_by_the_points_of_those_beaten():
    one, two = standings([2, 1], won((1, 2), (2, 4)))
    assert (one.points, one.rivals_points) == (two.points, two.rivals_points)
    assert (one.player, one.beaten_points, two.beaten_points) == (1, 1, 0)


def test_then_by_who_beat_whom_and_then_the_place_is_shared():
    games = won((2, 1), (1, 3), (4, 2), (3, 5))
    assert places([1, 2], games) == [(1, 2), (2, 1)]
    assert standings([1], games)[0][2:] == standings([2], games)[0][2:]
    assert places([1, 2, 3, 4], won((1, 2), (2, 3), (3, 1))) == [(1, 1), (1, 2), (1, 3), (4, 4)]


def test_a_win_against_the_computer_is_a_point_against_an_equal():
    (line,) = standings([1], won((1, COMPUTER), (1, 2)))
    assert (line.points, line.played, line.rivals_points, line.beaten_points) == (2, 2, 2, 2)


def test_a_match_that_does_not_count_or_has_no_winner_changes_nothing():
    games = [
        Game(1, 1, 1, COMPUTER, None, False, "played", "A"),
        Game(1, 1, 1, 2, decided="no_show"),
    ]
    assert standings([1, 2], [*games, Game(2, 1, 1, 2)]) == standings([1, 2], [])


@pytest.mark.parametrize("size", [2, 3, 5, 16, 77, 200])
def test_the_standings_follow_from_the_results_alone(size):
    random, players = Random(size), [*range(1, size + 1)]
    games = won(*(random.sample(players, 2) for _ in range(3 * size)))
    lines = standings(players, games)
    assert (
        sum(line.points for line in lines) == len(games) == sum(line.played for line in lines) / 2
    )
    merits = [(line.points, line.rivals_points, line.beaten_points) for line in lines]
    assert merits == sorted(merits, reverse=True)
    for line in lines:
        assert line.place == 1 + sum(other.place < line.place for other in lines)
    random.shuffle(games)
    assert sorted(standings(players[::-1], games)) == sorted(lines)
    without_one = {line.player: line[2:] for line in standings(players[1:], games)}
    assert without_one == {line.player: line[2:] for line in lines if line.player != 1}
