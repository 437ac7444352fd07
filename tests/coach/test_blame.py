"""An early blunder has a reason, and a reason accounts for a fair share of the loss."""

from functools import cache

import pytest

from benchmarks.reasons import EARLY, MOST_UNEXPLAINED, kind_of_choice, views
from binary_matchbox import HouseRules
from binary_matchbox.coach import Grade
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.reasons import fault
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.library import open_hand_for
from binary_matchbox.strategy.spots import Spot
from tests.coach.positions import mover_views, ranked


@pytest.mark.parametrize("is_last", [False, True])
def test_few_early_placing_blunders_go_without_a_reason(is_last):
    reasons = []
    for view in (view for view in views(45, is_last=is_last) if kind_of_choice(view) == EARLY):
        decision = Decision.of(view, shipped())
        blunders = (o for o in decision.options if o.grade_beside(decision.best) is Grade.BLUNDER)
        reasons += (fault(decision, option, decision.best) for option in blunders)
    assert len(reasons) > 60
    assert reasons.count(None) < MOST_UNEXPLAINED / 2 * len(reasons)


@cache
def faults():
    """With the view, and the hints of the move and of the best."""
    return [
        (view, hint, ranked(view)[0])
        for view in mover_views(range(64))
        for hint in ranked(view)
        if hint.grade and hint.reason
    ]


def blamed(kinds):
    found = [case for case in faults() if case[1].reason.kind in kinds.split()]
    assert len(found) >= 10
    return found


def gain(step):
    return step.after.margin(step.seat) - step.before.margin(step.seat)


def test_a_rivals_swap_is_named_only_if_it_is_worth_a_third_of_the_loss():
    for _, hint, _ in blamed("robbed exposed ducked ducked_and_robbed"):
        assert gain(hint.reason.line[-1]) >= hint.loss / 3


def test_points_on_the_table_are_named_only_if_they_are_a_third_of_the_loss():
    for _, hint, _ in blamed("backfires gains_less"):
        params = hint.reason.params
        assert params["count"] - params.get("gain", 0) >= hint.loss / 3


def loss_without_specials(view, hint, best):
    """By the solution of the game that has none, which the coach does not consult."""
    plain = open_hand_for(HouseRules(specials=()))
    spot = Spot.of(view.position)._replace(specials=0)
    values = plain.estimates(spot, view.hand.count("1"))
    by_row = {view.position.play(move).rows: value for move, value in values.items()}
    return by_row[best.after.rows] - by_row[hint.after.rows]


def test_the_specials_are_blamed_only_if_most_of_the_loss_would_go_without_them():
    for view, hint, best in blamed("climbs forgoes overtakes misses_tie widens"):
        if view.position.turns_left > 1:
            assert loss_without_specials(view, hint, best) < hint.loss / 2 + 1


def test_a_lower_row_is_blamed_only_if_it_would_matter_without_specials():
    for view, hint, best in blamed("lower"):
        if view.position.turns_left > 1:
            assert loss_without_specials(view, hint, best) >= hint.loss / 3 - 1
