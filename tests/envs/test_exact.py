from math import comb
from random import Random

import numpy as np
import pytest

from binary_matchbox import STANDARD, A, B, Deal, HouseRules, Position, Round, Seat, delta, phi
from binary_matchbox.envs import (
    ACTIONS,
    MOVES,
    PolicyError,
    action_mask,
    exploitability,
    observation,
)
from binary_matchbox.envs.exact_exploitability import WIDTH, best_replies
from tests.conformance.samples import SHORT, SHORTEST
from tests.envs.brute_force import best_reply
from tests.envs.policies import erratic, first_legal, uniform
from tests.games import deciding, placing, random_states

pytestmark = pytest.mark.solver

NO_SPECIALS = HouseRules(specials=())
ODD_RULES = HouseRules(scoring="winner", burns=False, placement="free", specials=("phi", "omega"))
DELTA, SIGMA, PHI, OMEGA = STANDARD.specials
ROUNDING = 1e-9


def found(cases, position, seat, held, belief):
    """What the lines say to the question that `best_reply` answers."""
    deck, ones = position.unplayed("0") + position.unplayed("1") - 2, position.unplayed("1")
    weights = [(1 - belief) / comb(deck, ones - held), belief / comb(deck, ones - held - 1)]
    return (cases[2 * (position.to_move is seat) + held] @ weights).max()


@pytest.mark.parametrize(
    ("position", "policy"),
    [
        (placing("0110", "1001", B, NO_SPECIALS), erratic(1)),
        (placing("01101", "1001", A, NO_SPECIALS), uniform),
        (placing("1000", "0111", A, NO_SPECIALS), erratic(30)),
        (placing("01101", "10010", B, specials=(OMEGA,)), erratic(3)),
        (placing("01101", "10010", B, specials=(SIGMA,)), first_legal),
        (placing("10110", "01001", A, ODD_RULES, specials=(PHI,)), erratic(1)),
        (deciding("01011", "10100", specials=(PHI,)), erratic(2)),
        (placing("01", "10", B, HouseRules(turns=5, ones=6, placement="mirror"), (PHI,)), uniform),
        (
            deciding(
                "010", "101", rules=HouseRules(turns=6, placement="strict"), specials=(OMEGA,)
            ),
            erratic(2),
        ),
        (deciding("010110", "101001", leader=B, specials=(DELTA, OMEGA)), erratic(2)),
    ],
)
def test_the_interval_holds_what_a_walk_of_every_history_finds(position, policy):
    by_width = {width: best_replies(policy, position, width) for width in (0, WIDTH, 30)}
    for seat, held, belief in (A, 0, 0.3), (B, 1, 0.6), (A, 1, 0.85), (B, 0, 0.1):
        truth = best_reply(policy, position, seat, str(held), belief)
        for width, cases in by_width.items():
            low = found(cases, position, seat, held, belief)
            assert low - ROUNDING <= truth <= low + width + ROUNDING


@pytest.mark.parametrize(
    ("rules", "policy"),
    [(NO_SPECIALS, first_legal), *((rules, erratic(100)) for rules in SHORTEST[:8])],
)
def test_the_interval_holds_what_the_walk_finds_for_a_whole_round(rules, policy):
    opening, cards = Position.opening(rules=rules), 2 * rules.turns
    gains = [
        best_reply(policy, opening, seat, held, (rules.ones - int(held)) / (cards - 1))
        * rules.copies(held)
        / cards
        for seat in Seat
        for held in "01"
    ]
    low, high = exploitability(policy, rules)
    assert low - ROUNDING <= sum(gains) / len(Seat) <= high


@pytest.mark.parametrize("policy", [uniform, erratic(1), erratic(30)])
def test_a_whole_round_loses_less_than_the_width_to_the_lines_left_out(policy):
    opening = Position.opening(rules=NO_SPECIALS)
    finest = sum(lines.sum(axis=1).max() for lines in best_replies(policy, opening, 1e-5))
    low, high = exploitability(policy, NO_SPECIALS)
    assert low - 1e-5 <= finest / 2 / comb(16, 8) <= high - 1e-5
    assert high - low <= 0.1


def test_the_rival_reads_a_hand_from_the_choice_between_two_burns():
    position = deciding("01010", "11011", specials=(DELTA, PHI))

    def burning(with_0, with_1):
        def policy(observations, masks):
            odds = uniform(observations, masks)
            burns = np.where(observations[:, 49], ACTIONS[with_1], ACTIONS[with_0])
            now = (observations[:, 40] == 1) & (observations[:, 46] == 1)  # turn 5's special
            odds[now] = np.eye(len(MOVES))[burns[now]]
            return odds

        cases = best_replies(policy, position, 0)
        return sum(found(cases, position, A, held, 0.5) for held in (0, 1))

    assert position.play(phi(2)) == position.play(phi(8))
    assert burning(phi(2), phi(2)) == pytest.approx(burning(phi(8), phi(8)))
    assert burning(phi(2), phi(8)) > burning(phi(2), phi(2)) + 1


@pytest.mark.parametrize("rules", [HouseRules(specials=("delta",)), *SHORT[:2], *SHORTEST[:2]])
def test_the_policy_is_asked_exactly_what_the_environments_show(rules):
    asked, random = set(), Random(2)

    def listening(observations, masks):
        asked.update(map(bytes, np.hstack([observations.astype(np.int8), masks])))
        return uniform(observations, masks)

    exploitability(listening, rules)
    for number in range(100):
        start = Round.start(Deal.shuffled(random, rules), Seat(number % 2), rules)
        for round in random_states(start, random)[:-1]:
            view = round.view(round.to_move)
            assert bytes(np.append(observation(view).astype(np.int8), action_mask(view))) in asked


def test_a_printed_interval_is_rounded_outward():
    interval = exploitability(first_legal, NO_SPECIALS)
    low, high = map(float, str(interval).split(" to "))
    assert low <= interval.low < interval.high <= high < low + 0.1


def test_a_policy_may_answer_in_half_precision_and_scribble_on_its_arguments():
    def careless(observations, masks):
        odds = uniform(observations, masks).astype(np.float16)
        observations[:] = masks[:] = 0
        return odds

    low, _ = exploitability(uniform, NO_SPECIALS)
    assert exploitability(careless, NO_SPECIALS).low == pytest.approx(low)


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda _, masks: masks.argmax(axis=1), r"returned the shape \(\d+,\). It must be"),
        (lambda _, masks: {delta(1, 1): 1}, "but returned dict"),
        (lambda _, masks: masks - 3.0, "returned -3, which is not a probability"),
        (lambda _, masks: masks * np.nan, "returned nan"),
        (lambda _, masks: masks, "add up to 2, not 1"),
        (lambda _, masks: masks * 0, "add up to 0, not 1"),
        (
            lambda _, masks: np.full(masks.shape, 1 / len(MOVES)),
            r"action \d \(\w+\) where the mask",
        ),
    ],
)
def test_a_faulty_policy_is_told_its_fault(policy, cause):
    with pytest.raises(PolicyError, match=cause):
        exploitability(policy, NO_SPECIALS)
