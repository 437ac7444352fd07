from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox import STANDARD, Place, Position, read_record
from binary_matchbox.records import read_rules
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.open_hand import OpenHand, decks
from binary_matchbox.strategy.spots import DECIDE, Spot, branches, endgame_stage
from tests.games import DATA, round_states

OPENING = Spot.of(Position.opening())
HELD = list(product((0, 1), repeat=2))


def test_with_open_hands_the_first_leader_expects_minus_2_99ths():
    sums = shipped().open_hand.sums(OPENING)
    assert sum(decks(OPENING, *held, STANDARD) for held in HELD) == 12870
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
        if spot.stage == endgame_stage(STANDARD):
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
            unseen = "1" * (spot.unplayed(STANDARD)[1] - held) + "0" * (
                spot.unplayed(STANDARD)[0] - 1 + held
            )
            ours = after.to_move is view.seat
            hands = [held + int(draw) for draw in unseen]
            endings = [
                endgame.best(spot, hand)[0]
                if ours
                else -endgame.best(spot, spot.unplayed(STANDARD)[1] - hand)[0]
                for hand in hands
            ]
            assert estimate == pytest.approx(sum(endings) / 3)


@pytest.mark.parametrize(
    ("rules", "value"),
    [("turns=6", "-13/231"), ("turns=5 ones=6 placement=mirror", "-2/15"), ("turns=4", "0")],
)
def test_other_shapes_have_the_open_hand_values_that_a_separate_program_found(rules, value):
    rules = read_rules(rules)
    sums = OpenHand.worked_out(rules).sums(Spot.of(Position.opening(rules=rules)))
    assert Fraction(sum(map(sum, sums)), rules.orders) == Fraction(value)


@pytest.mark.solver
def test_the_standard_library_finds_the_values_that_are_shipped():
    progress, stored = [], shipped().open_hand.stored
    found = OpenHand.worked_out(STANDARD, progress.append).stored
    # The file has zeros for the positions that cannot be reached.
    assert [value for value, kept in zip(found, stored, strict=True) if kept] == [
        *filter(None, stored)
    ]
    assert progress == sorted(progress)
    assert progress[-1] == 1
