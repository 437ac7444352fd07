"""Each exact method, beside another that must give the same figure."""

from functools import cache

import pytest

from binary_matchbox import STANDARD, A, B, HouseRules, Position
from binary_matchbox.lab.advice import ADVICE, obeying
from binary_matchbox.lab.contest import Contest
from binary_matchbox.lab.handicaps import Side, open_values
from binary_matchbox.lab.luck_and_error import luck_and_error, open_hand_value
from binary_matchbox.lab.perfect_score import can_be_forced
from binary_matchbox.lab.round_tree import State, still_to_come, walk
from binary_matchbox.records import read_rules
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped
from tests.games import placing

pytestmark = pytest.mark.solver


def test_perfect_play_is_worth_what_the_solver_proved(players):
    perfect = players["perfect"]
    assert Contest.between(perfect, perfect, STANDARD).mean(STANDARD.margin, A) == pytest.approx(
        -20 / 1287, abs=1e-7
    )
    assert open_hand_value(shipped()) == pytest.approx(-2 / 99)


def test_a_mirrored_walk_is_the_walk_with_the_other_leader(players):
    casual = players["casual"]
    twin = casual._replace(choices=lambda position, hand: casual.choices(position, hand))
    mirrored, walked = (Contest.between(casual, rival, STANDARD) for rival in (casual, twin))
    assert mirrored.finishes[B] == pytest.approx(walked.finishes[B])


def test_between_perfect_players_a_turns_share_is_its_share_of_the_variance(players):
    events = list(walk((players["perfect"], players["perfect"]), STANDARD))
    expected, variances = still_to_come(events, lambda event: event.result), [0] * 8
    for event in events:
        news = event.result + expected[event.after] - expected[event.before]
        variances[event.turn - 1] += event.chance * news**2
    shares = luck_and_error(events, shipped())
    assert shares["luck"] == pytest.approx([part / sum(variances) for part in variances], abs=0.01)
    assert sum(shares["error"]) < 0.01


def test_errors_fall_on_the_turns_that_are_played_badly(players):
    early, late = (
        luck_and_error(list(walk((players[name], players[name]), STANDARD)), shipped())
        for name in ("last_two", "first_six")
    )
    assert early["points_lost"][6:] == [0, 0]
    assert min(early["points_lost"][1:6]) > 5
    assert max(late["points_lost"][:6]) < 0.2
    assert late["points_lost"][6] > 5


def test_with_no_handicap_the_open_game_is_worth_minus_two_ninety_ninths():
    assert open_values(Side(STANDARD), Side(STANDARD)) == pytest.approx((-2 / 99, 2 / 99))


@pytest.mark.parametrize(
    "text", ["specials=phi burns=no scoring=winner", "specials=omega placement=free"]
)
def test_with_no_handicap_house_rules_are_worth_what_the_solver_says(text):
    rules = read_rules(text)
    value = open_hand_value(Strategy(solve(rules)))
    assert open_values(Side(rules), Side(rules)) == pytest.approx((value, -value))


def searched(sides):
    """The open-hand value for A, who leads, by trying every move and draw in the rule book."""

    @cache
    def value(state):
        position, seat = state.position, state.position.to_move
        if not seat:
            return position.rules.margin(*position.scores)
        if state.must_draw:
            return sum(chance * value(drawn) for chance, drawn in state.draws())
        state = state._replace(position=position._replace(rules=sides[seat].rules))
        moves = state.position.legal_moves(state.hands[seat])
        if habit := sides[seat].habit:
            moves = obeying(habit, state.position, moves)
        return (max if seat is A else min)(value(state.play(move)) for move in moves)

    opening = Position.opening(A, sides[A].rules)
    return sum(value(State(opening, (a, b))) * (8 - (a == b)) / 30 for a in "01" for b in "01")


def test_handicaps_are_worth_what_a_search_of_the_rule_book_finds():
    ducker = Side(HouseRules(specials=(), placement="free"), lambda placing: placing.ends_behind)
    saver = Side(HouseRules(specials=()), ADVICE["save_ones"])
    assert open_values(ducker, saver)[0] == pytest.approx(searched((ducker, saver)))


@pytest.mark.parametrize(
    ("advice", "position", "hand", "advised"),
    [
        ("zeros_early", placing("100", "010"), "01", "L0 R0"),
        ("zeros_early", placing("1000", "0100"), "01", "L0 R0 R1"),
        ("save_ones", placing("100", "010"), "01", "L0 R0 R1"),
        ("save_ones", placing("1000", "0100"), "01", "L0 R0"),
        ("stay_behind", placing("101", "10"), "01", "L0 R0"),  # R1 would tie
        ("stay_behind", placing("101", "10", specials=()), "01", "L0 R0 R1"),
        ("stay_behind", placing("10", "10"), "01", "L0 R0 R1"),  # the leader cannot know
    ],
)
def test_advice_narrows_the_moves_only_where_it_applies(advice, position, hand, advised):
    moves = obeying(ADVICE[advice], position, position.legal_moves(hand))
    assert " ".join(map(str, moves)) == advised


@pytest.mark.parametrize(
    ("rules", "forced"),
    [("", False), ("specials=phi", False), ("specials=sigma,omega", True), ("specials=none", True)],
)
def test_a_255_can_be_forced_only_if_no_special_can_steal_a_card(rules, forced):
    assert can_be_forced(read_rules(rules)) is forced
