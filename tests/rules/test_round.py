import copy
import pickle
import tomllib
from itertools import product

import pytest
from hypothesis import assume, given, settings

from binary_matchbox import (
    L1,
    PASS,
    R0,
    R1,
    A,
    B,
    Deal,
    HouseRules,
    IllegalMoveError,
    Place,
    Round,
    Row,
    SetupError,
    Special,
    Swap,
    perft,
    read_record,
)
from tests.games import DATA, EXAMPLE, random_states, randoms, redealt, round_states, seats

MOVE_COUNTS = tomllib.loads((DATA / "move_counts.toml").read_text())
PLACE_VALUES = (0, 1, 2, 3, 4, 8, 16, 32, 64, 128, 256)
EVERY_MOVE = [*Place, PASS, *(Swap(*s) for s in product(Special, PLACE_VALUES, PLACE_VALUES))]

any_round = round_states() | round_states(dealt=False)


def test_the_designers_example_gives_his_rows_after_every_turn():
    round = read_record(EXAMPLE).match.round
    assert {step.before.turn: step.after.rows for step in round.history} == {
        1: ("1", "0"),
        2: ("00", "10"),
        3: ("100", "101"),
        4: ("1011", "1001"),
        5: ("10111", "10001"),
        6: ("010111", "110000"),
        7: ("1010111", "1100000"),
        8: ("10101110", "11000001"),
    }
    assert (round.points, round.winner) == ((174, 193), B)


@pytest.mark.parametrize("case", MOVE_COUNTS.values(), ids=MOVE_COUNTS)
def test_move_counts_match_a_separate_program(case):
    lines = (DATA / case["record"]).read_text().splitlines()[: case.get("lines")]
    round = read_record("\n".join([f"Rules: {case.get('rules', '')}", *lines])).match.round
    counts = [perft(round, depth) for depth in range(len(case["counts"]) + 1)]
    assert counts == [1, *case["counts"]]


def test_each_player_draws_just_before_placing():
    round = Round.start(Deal("10", "00", "101101001011"))
    round = round.play(R1).play(R0)
    assert round.hands == ("0", "0")
    round = round.play(PASS)
    assert round.hands == ("01", "0")
    assert round.play(R0).hands == ("1", "00")


def test_a_first_card_on_the_left_is_the_same_move_as_on_the_right():
    assert Round.start().play(L1) == Round.start().play(R1)


@given(round_states())
def test_cards_are_conserved(states):
    drawn, rules = 0, states[0].position.rules
    for round in states:
        drawn += round.position.draw is not None
        cards = "".join([*round.position.rows, *round.hands, round.deal.deck[drawn:]])
        assert sorted(cards) == sorted("0" * rules.zeros + "1" * rules.ones)
        assert max(map(len, round.hands)) <= 2


@given(any_round)
def test_every_round_ends_with_two_full_rows(states):
    last, rules = states[-1], states[0].position.rules
    assert last.is_over
    assert list(map(len, last.position.rows)) == [rules.turns] * 2
    assert "".join(last.position.rows).count("1") == rules.ones


@settings(max_examples=30)
@given(any_round)
def test_every_listed_move_is_accepted_and_every_other_refused(states):
    for round in states:
        accepted = set()
        for move in EVERY_MOVE:
            try:
                accepted.add(round.play(move).history[-1].move)
            except IllegalMoveError:
                continue
        assert accepted == set(round.legal_moves)
        assert len(accepted) == len(round.legal_moves)
        for move in round.legal_moves:
            with pytest.raises(IllegalMoveError):
                round.play(move, by=round.to_move.rival)


@given(round_states())
def test_a_round_without_its_deal_allows_whatever_the_dealt_one_does(states):
    unknown = Round.start(None, states[0].to_move, states[0].position.rules)
    for round, step in zip(states, states[-1].history, strict=False):
        assert unknown == round.without_deal()
        assert set(unknown.legal_moves) >= set(round.legal_moves)
        unknown = unknown.play(step.move)


@given(round_states(), seats, randoms)
def test_a_view_does_not_change_when_only_hidden_cards_do(states, seat, random):
    pairs = [(round, redealt(round, seat, random)) for round in states for _ in range(5)]
    pairs = [(round, twin) for round, twin in pairs if twin and twin.deal != round.deal]
    assume(pairs)  # in a short game, the unseen cards may all be alike
    for round, twin in pairs:
        assert twin.view(seat) == round.view(seat)


@given(randoms, seats)
def test_a_view_remembers_every_card_that_the_seat_has_held(random, seat):
    for round in random_states(Round.start(Deal.shuffled(random)), random):
        view = round.view(seat)
        mine = [step.move for step in view.history if step.seat is seat]
        placed = "".join(move.digit for move in mine if isinstance(move, Place))
        assert sorted(view.cards) == sorted(placed + view.hand)
        assert bool(view.legal_moves) == (round.to_move is seat)


def test_states_cannot_be_changed_and_can_be_copied():
    match = read_record(EXAMPLE).match
    for value, field in [
        (match, "totals"),
        (match.round, "hands"),
        (match.round.position, "turn"),
        (match.round.position.rows[A], "score"),
        (match.view(A), "hand"),
    ]:
        with pytest.raises(AttributeError):
            setattr(value, field, None)
    assert pickle.loads(pickle.dumps(match)) == copy.deepcopy(match) == match


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: Row("102"), "row"),
        (lambda: Row("1" * 9), "row"),
        (lambda: Deal("1", "000", "111101001011"), "deal_size"),
        (lambda: Deal("11", "11", "111101001011"), "deal_cards"),
        (lambda: Round.start(Deal("11", "00", "111101001011")), "deal_cards"),
        (lambda: HouseRules(target=9), "target"),
        (lambda: HouseRules(target=5001), "target"),
    ],
)
def test_what_cannot_be_set_up_is_refused(make, code):
    with pytest.raises(SetupError) as refusal:
        make()
    assert refusal.value.code == f"setup.{code}"
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
