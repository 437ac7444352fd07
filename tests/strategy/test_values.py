from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from binary_matchbox import STANDARD, A, Place, Position, read_record
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.open_hand import decks
from binary_matchbox.strategy.spots import DECIDE, ENDGAME, Spot, branches
from tests.games import DATA, round_states

OPENING = Spot.of(Position.opening())
HELD = list(product((0, 1), repeat=2))


def test_with_open_hands_the_first_leader_expects_minus_2_99ths():
    sums = shipped().open_hand.sums(OPENING)
    assert sum(decks(OPENING, *held) for held in HELD) == 12870
    assert Fraction(sum(map(sum, sums)), 12870) == Fraction(-2, 99)


def test_with_the_whole_perft_deal_known_the_first_leader_expects_minus_45():
    deal = read_record((DATA / "perft.txt").read_bytes()).match.round.deal
    endgame = Endgame(STANDARD)

    @cache
    def value(spot, hand, rival):
        """The mover's margin. A hand is its number of 1s before the draw."""
        turn, step = divmod(spot.stage, 3)
        if turn and step != DECIDE:
            hand += int(deal.deck[2 * (turn - 1) + step])
        if spot.stage == ENDGAME:
            return endgame.best(spot, hand)[0]
        values = []
        for move, after, again in branches(spot, STANDARD):
            kept = hand - int(move.digit) if isinstance(move, Place) else hand
            if kept in (0, 1):
                values.append(value(after, kept, rival) if again else -value(after, rival, kept))
        return max(values)

    assert value(OPENING, deal.a.count("1"), deal.b.count("1")) == -45


@given(round_states(rules=st.just(STANDARD)))
def test_every_position_has_open_hand_values_that_follow_from_its_moves(states):
    open_hand = shipped().open_hand
    for round in states:
        if round.position.turn < 7:
            spot, seat = Spot.of(round.position), round.to_move
            assert open_hand.sums(spot) == open_hand.from_moves(spot)
            held = int(round.hands[seat][0]), int(round.hands[seat.rival][0])
            assert abs(open_hand.value(spot, *held)) <= 255
            assert set(open_hand.move_values(round.view(seat))) <= set(round.legal_moves)


@given(round_states(rules=st.just(STANDARD)))
def test_the_estimate_of_a_last_hidden_move_is_the_mean_of_its_endings(states):
    last = [round for round in states if round.position.turn == 6][-1]
    view, endgame = last.view(last.to_move), Endgame(STANDARD)
    for move, estimate in shipped().open_hand.move_values(view).items():
        after = last.play(move)
        if after.position.turn == 7:
            spot, held = Spot.of(after.position), int(after.hands[view.seat][0])
            unseen = "1" * (spot.unplayed[1] - held) + "0" * (spot.unplayed[0] - 1 + held)
            ours = after.to_move is view.seat
            hands = [held + int(draw) for draw in unseen]
            endings = [
                endgame.best(spot, hand)[0]
                if ours
                else -endgame.best(spot, spot.unplayed[1] - hand)[0]
                for hand in hands
            ]
            assert estimate == pytest.approx(sum(endings) / 3)


def minimax(round):
    """A's margin, by trying every move through the rule book."""
    if round.is_over:
        return round.points[A] - round.points[A.rival]
    outcomes = {after.position: after for after in map(round.play, round.legal_moves)}
    return (max if round.to_move is A else min)(map(minimax, outcomes.values()))


@settings(max_examples=40)
@given(round_states())
def test_the_endgame_values_every_move_as_plain_minimax_does(states):
    for round in states[:-1]:
        if round.position.turn >= 7:
            seat, endgame = round.to_move, Endgame(round.position.rules)
            situation = Spot.of(round.position), round.hands[seat].count("1")
            choices = endgame.choices(*situation)
            for value, move in choices:
                assert value == minimax(round.play(move)) * (1 if seat is A else -1)
            assert endgame.best(*situation) in choices
            assert endgame.best(*situation)[0] == minimax(round) * (1 if seat is A else -1)
