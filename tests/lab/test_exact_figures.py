"""Each exact method, beside another that must give the same figure."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from statistics import fmean

import pytest

from binary_matchbox import STANDARD, A, B, Position, View
from binary_matchbox.lab.advice import ADVICE, obeying
from binary_matchbox.lab.contest import Contest
from binary_matchbox.lab.contestants import contestants
from binary_matchbox.lab.handicaps import open_values
from binary_matchbox.lab.luck_and_error import luck_and_error, open_hand_value
from binary_matchbox.lab.perfect_score import chance_of_forcing
from binary_matchbox.lab.round_tree import State, still_to_come, walk
from binary_matchbox.players.strong import temptations
from binary_matchbox.records import read_rules
from binary_matchbox.solver.open_hand import Side
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.spots import hands_are_known
from tests.games import placing
from tests.lab.shapes import SHAPES, solved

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
        news = event.result + expected[event.end] - expected[event.start]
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
    ("text", "value"),
    [("turns=6", -13 / 231), ("turns=5 ones=6 placement=mirror", -2 / 15), ("turns=4", 0)],
)
def test_with_no_handicap_other_shapes_are_worth_what_a_separate_program_found(text, value):
    side = Side(read_rules(text))
    assert open_values(side, side) == pytest.approx((value, -value))


@pytest.mark.parametrize("text", SHAPES)
def test_the_tables_agree_with_the_strategy_wherever_strong_play_goes(text):
    strategy = solved(text)
    strong = contestants(strategy)["strong"]
    for state in {event.before for event in walk((strong, strong), strategy.rules) if event.move}:
        position, seat = state.position, state.mover
        if not hands_are_known(position):
            view = View(seat, state.hands[seat], None, position, history=())
            odds = temptations(position, strategy.open_hand.move_values(view))
            assert strong.choices(position, view.hand) == odds


def searcher(sides, payoff=None):
    """A state's open-hand value for A, by trying every move and draw in the rule book."""
    rules = sides[A].rules

    @cache
    def value(state):
        position, seat = state.position, state.position.to_move
        if not seat:
            return (payoff or rules.margin)(*position.scores)
        if state.must_draw:
            return sum(chance * value(drawn) for chance, drawn in state.draws())
        state = state._replace(position=position._replace(rules=sides[seat].rules))
        moves = state.position.legal_moves(state.hands[seat])
        if habit := sides[seat].habit:
            moves = obeying(habit, state.position, moves)
        return (max if seat is A else min)(value(state.play(move)) for move in moves)

    return value


def searched(sides, payoff=None):
    """The whole round's, which A leads."""
    rules, value = sides[A].rules, searcher(sides, payoff)
    cards = "0" * rules.zeros + "1" * rules.ones
    return fmean(value(State(Position.opening(A, rules), held)) for held in permutations(cards, 2))


@pytest.mark.parametrize("text", SHAPES)
def test_the_points_lost_are_those_that_a_search_of_the_rule_book_finds(text):
    strategy = solved(text)
    casual, side = contestants(strategy)["casual"], Side(strategy.rules)
    events, value = list(walk((casual, casual), side.rules)), searcher((side, side))
    lost = [0] * side.rules.turns
    for event in (event for event in events if event.move):
        lost[event.turn - 1] += event.chance * abs(value(event.after) - value(event.before)) / 2
    assert luck_and_error(events, strategy)["points_lost"] == pytest.approx(lost)


@pytest.mark.parametrize(
    ("text", "rivals", "advice"),
    [
        ("turns=6 specials=none", "placement=free", "save_ones"),
        ("turns=4 ones=5 placement=strict burns=no", "placement=mirror", "zeros_early"),
        ("turns=5 ones=4 specials=phi,omega scoring=winner", "", "stay_behind"),
    ],
)
def test_handicaps_are_worth_what_a_search_of_the_rule_book_finds(text, rivals, advice):
    rules = read_rules(text)
    ducker = Side(replace(rules, **read_rules(rivals).changes), lambda placing: placing.ends_behind)
    advised = Side(rules, ADVICE[advice])
    assert open_values(ducker, advised)[0] == pytest.approx(searched((ducker, advised)))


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
    ("rules", "chance"),
    [
        ("", 0),
        ("turns=5 specials=phi placement=mirror", 0),
        ("turns=5 specials=sigma,omega", 1 / 252),
        ("turns=4 specials=none placement=strict", 1 / 70),
        ("turns=4 ones=3 specials=none", 0),
        ("turns=4 ones=5 specials=none", 4 / 56),  # A is dealt four of the five 1s, in 4 orders
    ],
)
def test_a_full_row_can_be_forced_if_it_is_dealt_and_no_special_can_steal_a_card(rules, chance):
    assert chance_of_forcing(read_rules(rules)) == pytest.approx(chance)


def test_with_1s_to_spare_a_full_row_is_forced_as_often_as_a_search_finds():
    rules = read_rules("turns=4 ones=6")
    sides = Side(rules), Side(rules)
    leading = searched(sides, lambda a, b: a == 15)
    following = -searched(sides, lambda a, b: -(b == 15))
    assert 0 < chance_of_forcing(rules) == pytest.approx((leading + following) / 2)
