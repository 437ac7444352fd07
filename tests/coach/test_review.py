from dataclasses import replace
from functools import cache
from itertools import product
from math import comb, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from binary_matchbox import A, B, Deal, HouseRules, Match, Seat, read_record
from binary_matchbox.coach import Grade, review_match
from binary_matchbox.coach.options import THRESHOLDS
from binary_matchbox.coach.review import total_account
from binary_matchbox.strategy import shipped
from tests.coach.positions import PERFECT, sacrifices, states_of
from tests.games import EXAMPLE, played, redealt


def reviewed(match):
    return review_match(match, shipped())[-1]


@cache
def reviewed_moves():
    return [move for seed in range(16) for move in reviewed(states_of(seed)[-1]).moves]


def finished(match):
    while match.to_move:
        match = match.play(PERFECT(match.view(match.to_move), None))
    return match


def without_deal(match):
    return replace(match, round=match.round.without_deal())


def test_the_starting_value_luck_swing_and_errors_add_up_to_the_result():
    for match in [*(states_of(seed)[-1] for seed in range(16)), *map(finished, sacrifices()[:4])]:
        review = reviewed(match)
        for seat in Seat:
            start, luck, swing, errors, rival_errors, result = review.account(seat)
            assert start == pytest.approx(-2 / 99 if seat is match.round.first_leader else 2 / 99)
            assert start + luck + swing + rival_errors - errors == pytest.approx(result)
            assert result == match.round.position.margin(seat)


def test_a_match_adds_up_to_the_gap_between_its_totals():
    match, random = Match.start(Deal.seeded(5), rules=HouseRules(target=400)), Random(5)
    while not match.outcome:
        moves = match.legal_moves
        match = (
            match.play(random.choice(moves)) if moves else match.next_round(Deal.shuffled(random))
        )
    rounds = review_match(match, shipped())
    assert len(rounds) > 2
    assert total_account(rounds, B).result == match.totals[B] - match.totals[A]


def test_the_luck_of_the_deal_averages_exactly_zero():
    total = 0
    for hands in map("".join, product("01", repeat=4)):
        ones = 8 - hands.count("1")
        deal = Deal(hands[:2], hands[2:], "1" * ones + "0" * (12 - ones))
        total += comb(12, ones) * reviewed(Match.start(deal)).deal.luck
    assert total == pytest.approx(0, abs=1e-6)


def test_the_luck_of_each_draw_averages_exactly_zero():
    draws = 0
    for match in (match for seed in range(4) for match in states_of(seed)):
        round, draw = match.round, match.round.position.draw
        if draw is None:
            continue
        deck, expected = round.deal.deck, 0
        for card in set(deck[draw:]):
            stacked = deck[:draw] + card + deck[draw:].replace(card, "", 1)
            twin = Match.start(replace(round.deal, deck=stacked), round.first_leader)
            for step in round.history:
                twin = twin.play(step.move)
            expected += deck[draw:].count(card) * reviewed(twin).moves[-1].values.luck
        assert expected == pytest.approx(0, abs=1e-6)
        draws += 1
    assert draws == 4 * 12


def test_perfect_is_hardly_ever_marked_and_its_luck_averages_zero():
    rounds = [reviewed(played((PERFECT, PERFECT), seed)[-1]) for seed in range(200)]
    verdicts = [move.verdict for round in rounds for move in round.moves]
    assert fmean(verdict.grade is not None for verdict in verdicts) < 0.001
    luck = [round.account(A).luck for round in rounds]
    assert abs(fmean(luck)) < 3 * stdev(luck) / sqrt(len(luck))
    assert stdev(luck) > 20


def test_a_move_is_graded_by_what_it_costs_and_a_forced_one_costs_nothing():
    moves = reviewed_moves()
    assert {move.verdict.grade for move in moves} == {None, *Grade}
    assert sum(move.verdict.is_forced for move in moves) > 10
    for step, verdict, _, _ in moves:
        reached = [grade for grade, points in THRESHOLDS.items() if verdict.error >= points]
        assert verdict.grade == (reached[-1] if reached else None)
        assert (verdict.better in step.before.legal_moves(verdict.hand)) == bool(reached)
        assert not (verdict.is_forced and verdict.error)


def test_a_better_move_is_not_praised_for_what_the_marked_move_did_too():
    moves = reviewed_moves()
    saving = [m for m in moves if m.verdict.merit and m.verdict.merit.kind == "saves_one"]
    assert {move.step.move.digit for move in saving} == {"1"}


def test_a_move_is_judged_the_same_whatever_its_player_could_not_see():
    random, compared = Random(2), 0
    for match in (match for seed in range(8) for match in states_of(seed)[4:14:3]):
        seat = match.round.history[-1].seat
        if twin := redealt(match.round, seat, random):
            one, other = (
                reviewed(m).moves[-1].verdict for m in (match, replace(match, round=twin))
            )
            assert (one.error, one.better, str(one.fault)) == (
                other.error,
                other.better,
                str(other.fault),
            )
            compared += 1
    assert compared > 5


def test_points_given_up_for_the_match_are_no_error():
    assert sacrifices()
    for match in sacrifices():
        verdict = reviewed(finished(match)).moves[len(match.round.history)].verdict
        assert (verdict.error, verdict.grade) == (0, None)


def test_without_the_deal_no_move_is_blamed_for_more_than_it_cost():
    marked = 0
    for match in (states_of(seed)[cut] for seed in range(16) for cut in (9, -1)):
        known, typed = reviewed(match), reviewed(without_deal(match))
        assert typed.account(A) is None
        for sure, guessed in zip(known.moves, typed.moves, strict=True):
            assert guessed.verdict.error <= sure.verdict.error + 1e-9
            if guessed.verdict.is_certain or sure.step.before.turn >= 7:
                assert guessed.verdict.error == pytest.approx(sure.verdict.error)
            marked += guessed.verdict.grade is not None
    assert marked > 20


def test_any_record_without_a_deal_can_be_reviewed():
    for seed in range(40):
        random, match = Random(seed), Match.start()
        for _ in range(random.randrange(30)):
            match = match.play(random.choice(match.legal_moves)) if match.to_move else match
        assert len(reviewed(match).moves) == len(match.round.history)


def test_the_designers_example_has_two_blunders():
    review = reviewed(read_record(EXAMPLE).match)
    blunders = [str(m.step.move) for m in review.moves if m.verdict.grade is Grade.BLUNDER]
    assert blunders == ["delta 2 1", "phi 2"]
