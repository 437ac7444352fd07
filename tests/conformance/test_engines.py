"""Every engine against the rule book, under every kind of house rule."""

from dataclasses import fields
from itertools import product
from random import Random

import pytest

from binary_matchbox import A, B, Deal, HouseRules, Position, Round, Seat
from binary_matchbox.rules import DIGITS, allowed_values
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.induction import entry, leaders_layers
from binary_matchbox.strategy.open_hand import OpenHand
from binary_matchbox.strategy.spots import Spot, branches, hands_are_known, slots
from tests.conformance.plain import margin_sums, minimax, open_hand_sums
from tests.conformance.samples import EVERY_LENGTH, MOST_VALUES_LISTED, SHORTEST, for_each
from tests.games import random_states

HELD = list(product((0, 1), repeat=2))


def states_under(rules, rounds):
    random = Random(0)
    for number in range(rounds):
        opening = Round.start(Deal.shuffled(random, rules), Seat(number % 2), rules)
        yield from random_states(opening, random)[:-1]


def erratic(own, rival):
    """A payoff that differs between the seats, and for which a higher row can be worse."""
    return (7 * own + 3 * rival * rival + own * rival) % 11


@pytest.mark.parametrize("samples", [EVERY_LENGTH, SHORTEST])
def test_the_samples_have_every_key_and_every_value_that_can_be_listed(samples):
    allowed = allowed_values(samples[0].turns)
    assert list(allowed) == [field.name for field in fields(HouseRules)]
    for key, values in allowed.items():
        seen = {getattr(rules, key) for rules in samples}
        if key != "turns" or samples is EVERY_LENGTH:
            assert len(seen) > 1
        if key not in ("turns", "ones") and len(values) <= MOST_VALUES_LISTED:
            assert seen == set(values)


@for_each(EVERY_LENGTH)
def test_the_branches_of_a_spot_are_the_moves_of_its_position(rules):
    spots = set()
    for round in states_under(rules, 12):
        position = round.position
        spot = Spot.of(position)
        spots.add(spot)
        assert spot.unplayed(rules) == tuple(map(position.unplayed, DIGITS))
        if position.turns_left:
            found = branches(spot, rules)
            afters = [position.play(branch.move, DIGITS) for branch in found]
            successors = {position.play(move, DIGITS) for move in position.legal_moves(DIGITS)}
            assert (set(afters), len(afters)) == (successors, len(successors))
            for branch, after in zip(found, afters, strict=True):
                assert branch[1:] == (Spot.of(after), after.to_move is position.to_move)
    assert len({(spot.stage, spot.slot) for spot in spots}) == len(spots)
    assert all(0 <= spot.slot < slots(spot.stage) for spot in spots)


@for_each(EVERY_LENGTH)
@pytest.mark.parametrize("payoff", [None, erratic])
def test_the_endgame_values_every_move_as_plain_minimax_does(rules, payoff):
    endgame = Endgame(rules, payoff)
    for round in states_under(rules, 3):
        if hands_are_known(round.position):
            seat = round.to_move
            situation = Spot.of(round.position), round.hands[seat].count("1")
            choices = endgame.choices(*situation)
            for value, move in choices:
                assert value == minimax(round.play(move), seat, payoff or rules.margin)
            assert endgame.best(*situation) in choices
            assert endgame.best(*situation)[0] == minimax(round, seat, payoff or rules.margin)


def plain_sums(sums, position):
    """As the engines have them: by the mover's held card, then the rival's, and for the mover."""
    seat = position.to_move
    sign = 1 if seat is A else -1
    return [sign * sums(position, seat.pair(DIGITS[a], DIGITS[b])) for a, b in HELD]


@for_each(SHORTEST)
def test_the_open_hand_values_are_those_of_plain_expectimax(rules):
    values, sums = OpenHand.worked_out(rules), margin_sums(rules)
    for round in states_under(rules, 4):
        if round.position.turns_left > 1:
            if_zero, if_one = values.sums(Spot.of(round.position))
            assert [*if_zero, *if_one] == plain_sums(sums, round.position)


@for_each(SHORTEST[:4])
def test_the_open_hand_game_is_solved_for_any_payoff_from_both_seats(rules):
    sums = open_hand_sums(erratic)
    *_, (_, ours, theirs) = leaders_layers(rules, erratic)
    for leader, layer in ((A, ours), (B, theirs)):
        opening = Position.opening(leader, rules)
        found = [layer[0, 0][entry(*held, Spot.of(opening).specials)] for held in HELD]
        assert found == plain_sums(sums, opening)


@pytest.mark.parametrize("key", sorted(set(allowed_values()) - {"turns", "target", "rounds"}))
def test_the_samples_would_show_up_an_engine_that_ignored_a_key(key):
    def stored(rules):
        return OpenHand.worked_out(rules).stored

    def ignoring_it(rules):
        return HouseRules(**{name: value for name, value in rules.changes.items() if name != key})

    assert any(stored(ignoring_it(rules)) != stored(rules) for rules in SHORTEST)
