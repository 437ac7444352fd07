"""Seeded tournaments of 2 to 200 players who come and go, and what must hold in every one."""

from collections import Counter
from itertools import combinations

import pytest

from binary_matchbox.tournament.pairing import COMPUTER, Entrant, swiss
from binary_matchbox.tournament.people import MOST_IN_EVERYONE
from binary_matchbox.tournament.saving import dumps, loads
from binary_matchbox.tournament.schedule import (
    BREAK_SECONDS,
    PAIRED_WITHIN_SECONDS,
    PATIENCE_SECONDS,
    REST_SECONDS,
    rounds_in,
)
from tests.tournament.events import Event

SMALL = [(size, seed) for size in range(2, 9) for seed in range(4)]
LARGE = [(size, 0) for size in (13, 24, 25, 28, 61, 199, 200)]


def rounds_of(event, most=None):
    """The room before each round, and that round's games."""
    while event.room.phase == "playing":
        before, games = event.room, event.step(BREAK_SECONDS)
        if games:
            assert sorted(one for game in games for one in game.people) == before.present
            assert sorted(game.table for game in games) == [*range(1, len(games) + 1)]
            yield before, games
            event.decide(*event.room.in_play)
            if most:
                event.come_and_go(most)
    assert event.room.phase == "ended"
    assert loads(dumps(event.room)) == event.room


def pairings(players):
    """Every way to pair them all."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([one for one in players[1:] if one != other]):
            yield [(players[0], other), *rest]


def turns(room, player):
    return room.rivals_of(player).count(COMPUTER)


def have_just_met(room, one, other):
    is_a_pair = COMPUTER not in (one, other)
    return is_a_pair and (room.rivals_of(one)[-1:], room.rivals_of(other)[-1:]) == (
        (other,),
        (one,),
    )


@pytest.mark.parametrize(("size", "seed"), SMALL + LARGE)
def test_swiss_is_fair_to_people_who_come_and_go(size, seed):
    event = Event(size, seed, rounds=8 if size < 100 else 4)
    for room, games in rounds_of(event, most=min(200, size + 2)):
        fewest = min(turns(room, player) for player in room.present)
        odd = [game.a for game in games if game.b == COMPUTER]
        assert [turns(room, player) for player in odd] == [fewest] * (len(room.present) % 2)
        if len(room.present) > 20:
            assert not any(game.b and game.b in room.rivals_of(game.a) for game in games)
        if any(have_just_met(room, game.a, game.b) for game in games):
            for other in pairings(room.present + [COMPUTER] * len(odd)):
                is_unfair = any(b == COMPUTER and turns(room, a) > fewest for a, b in other)
                assert is_unfair or any(have_just_met(room, *pair) for pair in other)
    assert event.room.round == event.room.choices.rounds


def test_swiss_pairs_equals_so_that_one_player_wins_every_round():
    event = Event(32, rounds=5)
    wins = Counter()
    for _, games in rounds_of(event):
        wins = Counter(
            game.a if game.winner == "A" else game.b
            for game in event.room.games.values()
            if game.winner
        )
        assert all(wins[game.a] == wins[game.b] for game in games)
    assert [*wins.values()].count(4) == 2


@pytest.mark.parametrize("seed", range(10))
def test_nobody_earns_a_turn_against_the_computer_by_leaving_and_returning(seed):
    event = Event(7, seed, rounds=3)
    event.set_away(7)
    event.step()
    event.decide(*event.room.in_play)
    event.set_away(7, False)
    for _, games in rounds_of(event):
        assert (7, COMPUTER) not in [(game.a, game.b) for game in games]


def test_a_fair_turn_comes_before_a_new_rival():
    entrants = [Entrant(1, 0, (COMPUTER, 2)), Entrant(2, 0, (COMPUTER, 1)), Entrant(3)]
    assert swiss(entrants) == [(1, 2), (3, COMPUTER)]


def test_an_odd_player_with_no_device_is_given_the_win():
    event = Event(2, rounds=3)
    event.join(has_device=False)
    games = [game for _, games in rounds_of(event) for game in games if 3 in game.people]
    assert [game.match_id for game in games] == [None] * 3
    assert [(game.decided, game.winner) for game in games if not game.b] == [("bye", "A")]


@pytest.mark.parametrize("size", range(2, MOST_IN_EVERYONE + 1))
def test_everyone_meets_everyone_once_in_the_fewest_rounds(size):
    event = Event(size, format="everyone")
    promised = [rounds_in(room) for room, _ in rounds_of(event)]
    assert promised == [size - 1 + size % 2] * (size - 1 + size % 2)
    games = event.room.games.values()
    assert sorted(game.people for game in games if game.counts) == [
        *combinations(range(1, size + 1), 2)
    ]
    assert sorted(game.a for game in games if not game.counts) == [*range(1, size + 1)] * (size % 2)


@pytest.mark.parametrize(("size", "seed"), [*SMALL, (14, 0)])
def test_everyone_who_stays_meets_everyone_else_who_does_and_nobody_twice(size, seed):
    event = Event(size, seed, format="everyone")
    for room, games in rounds_of(event, most=size + 2):
        assert all(game.counts == (game.b != COMPUTER) for game in games)
        for one, other in combinations([game.a for game in games if not game.counts], 2):
            assert other in room.rivals_of(one)
    met = Counter(game.people for game in event.room.games.values() if game.counts)
    assert set(met.values()) == {1}
    assert met.keys() >= set(combinations(event.room.present, 2))


@pytest.mark.parametrize(("size", "seed"), [*SMALL[::2], (28, 0), (61, 0), (200, 0)])
def test_a_continuous_room_leaves_nobody_waiting_and_ends_after_its_last_match(size, seed):
    event = Event(size, seed, format="continuous", minutes=2 if size > 50 else 4)
    while event.room.phase != "ended":
        before, games = event.room, event.step(seconds=1)
        room = event.room
        assert not games or event.now < 60 * room.choices.minutes
        assert len(room.busy) == sum(len(game.people) for game in room.in_play.values())
        assert len({game.table for game in room.in_play.values()}) == len(room.in_play)
        for player in set(room.present) - room.busy.keys() if room.phase == "playing" else ():
            assert event.now - room.players[player].free_since < PAIRED_WITHIN_SECONDS - 2
        free = [player for player in before.present if player not in before.busy]
        for game in games:
            if have_just_met(before, game.a, game.b):
                assert len(free) <= 3
            if game.b == COMPUTER:
                assert turns(before, game.a) == min(turns(before, player) for player in free)
        event.decide(*(number for number in room.in_play if event.random.random() < 0.03))
        if room.phase == "playing" and event.now % 20 == 0:
            event.come_and_go(min(200, size + 2))
    assert not event.room.in_play


def test_in_a_continuous_room_two_who_have_just_met_wait_for_new_rivals():
    event = Event(4, format="continuous")
    met = {game.people for game in event.step()}
    event.decide(1)
    assert event.step(PATIENCE_SECONDS - 1) == []
    event.decide(2)
    assert event.step() == []
    games = event.step(1)
    assert len(games) == 2
    assert not met & {game.people for game in games}


def test_in_a_continuous_room_an_odd_player_meets_the_computer_unless_they_have_no_device():
    event = Event(2, format="continuous")
    event.step()
    event.join()
    assert event.step(REST_SECONDS) == []
    assert [game.people for game in event.step(PATIENCE_SECONDS)] == [(3,)]
    event.join(has_device=False)
    assert event.step(60) == []


def test_everyone_against_everyone_waits_for_a_class_that_has_dropped_out():
    event = Event(4, format="everyone")
    event.step()
    event.decide(1, 2)
    for player in 1, 2, 3:
        event.set_away(player)
    assert (event.step(BREAK_SECONDS), event.room.phase) == ([], "playing")
    for player in 1, 2, 3:
        event.set_away(player, False)
    assert len([*rounds_of(event)]) == 2
