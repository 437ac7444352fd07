"""Every hint has a line, which a real deal can give and which is true to the move's worth."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import fmean

import pytest

from benchmarks.reasons import views
from binary_matchbox import Phase, Place
from binary_matchbox.coach import hints
from binary_matchbox.rules import hand_after
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.spots import Spot
from binary_matchbox.table.coach_reports import advice_report
from tests.coach.positions import counted_hands, mover_views, ranked, views_under
from tests.conformance.samples import EVERY_LENGTH, for_each


@cache
def every_view():
    return [*mover_views(range(16)), *views(6, is_last=True)]


def hands_after_line(view, hint):
    """Plays the line with only the cards that it says it supposes, which must all exist."""
    if hint.supposes:
        hands, draws = view.seat.pair(view.hand, hint.supposes.rival_hand), hint.supposes.draws
        assert len(hands[view.seat.rival]) == view.position.cards_held(view.seat.rival)
    else:
        hands, draws = counted_hands(view), ("", "")
    cards = "".join((*hands, *draws))
    assert all(cards.count(digit) <= view.position.unplayed(digit) for digit in "01")
    position, hands, draws = view.position, list(hands), [list(cards) for cards in draws]
    for number, (before, seat, move, after) in enumerate(hint.line):
        if number and hint.supposes and position.draw is not None:
            hands[seat] += draws[seat].pop(0)
        assert (before, after) == (position, position.play(move, hands[seat], seat))
        position, hands[seat] = after, hand_after(hands[seat], move)
    assert draws == [[], []]
    return hands


def check_lines(view, found):
    for hint in found:
        hands_after_line(view, hint)
        end = hint.line[-1].after
        assert hint.line[0].move == hint.moves[0]
        assert (hint.supposes is None) == (view.position.turns_left <= 1)
        if view.position.turns_left <= 2:
            assert end.phase is Phase.OVER
        else:
            assert end.turn == view.position.turn + 2
        if hint.reason:
            assert hint.reason.line == hint.line[: len(hint.reason.line)]


def test_every_hint_has_a_line_that_the_cards_which_it_supposes_allow():
    for view in every_view():
        check_lines(view, ranked(view))


@for_each([rules for rules in EVERY_LENGTH if rules.turns <= 5])
def test_that_holds_under_other_rules(rules):
    for view in views_under(rules, 4):
        check_lines(view, hints(view))


def worth_at(position, hands, seat):
    if position.phase is Phase.OVER:
        return position.margin(seat)
    mover = position.to_move
    value = shipped().open_hand.value(Spot.of(position), int(hands[mover]), int(hands[mover.rival]))
    return value if mover is seat else -value


def worth_with_any_cards(view, hint, random):
    """Where the same play gets to by the end of the line, if the unseen cards are shuffled."""
    position, kept = hint.after, hand_after(view.hand, hint.moves[0])
    deck = list(counted_hands(view)[view.seat.rival])
    random.shuffle(deck)
    hands = list(view.seat.pair(kept, deck.pop()))
    while position.turn < hint.line[-1].after.turn:
        seat, rival = position.to_move, hands[position.to_move.rival]
        hand = hands[seat] + (deck.pop() if position.phase is Phase.PLACE else "")
        known = rival == "0", rival == "1"
        values = shipped().open_hand.estimates(Spot.of(position), hand.count("1"), known)
        move = max(values, key=values.get)
        position, hands[seat] = position.play(move), hand_after(hand, move)
    return worth_at(position, hands, view.seat)


def test_a_line_is_neither_lucky_nor_unlucky():
    random, gaps, gaps_by_chance = Random(1), [], []
    for view in (view for view in mover_views(range(16)) if view.position.turn <= 5):
        for hint in ranked(view)[:4]:
            end = worth_at(hint.line[-1].after, hands_after_line(view, hint), view.seat)
            gaps.append(end - hint.expected_margin)
            gaps_by_chance.append(worth_with_any_cards(view, hint, random) - hint.expected_margin)
    assert len(gaps) > 500
    assert abs(fmean(gaps)) < 2
    assert fmean(map(abs, gaps)) < 0.6 * fmean(map(abs, gaps_by_chance))


def test_a_client_gets_each_line_with_what_it_supposes_and_no_card_face_up():
    for view in mover_views(range(2)):
        advice = advice_report(view, shipped())
        for hint, sent in zip(ranked(view), advice["hints"], strict=True):
            moves = [frame["move"]["notation"] for frame in sent["line"]]
            assert moves == [str(step.move) for step in hint.line]
            assert (sent["supposes"] is None) == advice["is_exact"]
            assert all(set(f["hands"][view.seat.rival.name]) <= {"?"} for f in sent["line"])
            assert all(frame["deck"] >= 0 for frame in sent["line"])


@pytest.mark.parametrize(
    ("totals", "is_decided", "is_for_the_match"),
    [((0, 0), False, False), ((930, 950), False, True), ((100, 950), True, False)],
)
def test_advice_says_what_is_at_stake(totals, is_decided, is_for_the_match):
    view = next(v for v in mover_views([0]) if isinstance(v.legal_moves[0], Place))
    advice = advice_report(replace(view, totals=totals), shipped())
    assert (advice["is_decided"], advice["is_for_the_match"]) == (is_decided, is_for_the_match)
    assert not any(hint["is_sure"] for hint in advice["hints"])
