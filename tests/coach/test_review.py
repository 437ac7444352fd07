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
from binary_matchbox.coach.summary import appraise
from binary_matchbox.strategy import shipped
from tests.coach.endings import DECIDED, GAMBLE, THROWN_AWAY, as_first_round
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
    rounds = [reviewed(played((PERFECT, PERFECT), seed)[-1]) for seed in range(80)]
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


def of_record(record):
    return reviewed(read_record(record).match)


def test_in_a_last_round_a_needed_gamble_is_no_error_and_playing_safe_is_one():
    gamble = of_record(GAMBLE).moves[13]
    assert (str(gamble.step.move), gamble.verdict.is_for_the_match) == ("phi 2", True)
    assert (gamble.verdict.grade, gamble.verdict.error, gamble.verdict.chance_lost) == (None, 0, 0)
    for_points = of_record(as_first_round(GAMBLE)).moves[13].verdict
    assert for_points.grade is Grade.MISTAKE
    safe = of_record(GAMBLE[: GAMBLE.index("phi 2")] + str(for_points.better)).moves[13].verdict
    assert safe.grade
    assert safe.best_chance == gamble.verdict.win_chance > safe.win_chance


def test_the_move_that_lost_the_match_is_the_costliest_though_another_lost_more_points():
    round = of_record(THROWN_AWAY)
    first, second, _ = (round.moves[at.move] for at in appraise([round], A).mistakes)
    assert (first.step.before.turn, second.step.before.turn) == (5, 7)
    assert first.verdict.chance_lost > 0.9
    assert first.verdict.error < second.verdict.error
    assert not round.is_decided


def test_a_decided_match_falls_back_on_points():
    round = of_record(DECIDED)
    assert round.is_last
    assert round.is_decided
    assert not any(move.verdict.is_for_the_match for move in round.moves)
    errors = [round.moves[at.move].verdict.error for at in appraise([round], A).mistakes]
    assert len(errors) > 2
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] >= THRESHOLDS[Grade.INACCURACY]


@pytest.mark.parametrize(
    "record", [GAMBLE, THROWN_AWAY, DECIDED], ids=["gamble", "lost", "decided"]
)
def test_a_chance_is_0_or_1_only_when_it_is_certain(record):
    round = of_record(record)
    *earlier, last = (move.chances for move in round.moves)
    assert all(0 < chance < 1 for pair in (round.chances, *earlier) for chance in pair)
    assert last.after == round.span.after == 0
    early = (move.verdict for move in round.moves if move.step.before.turn < 6)
    assert all(0 < one.win_chance <= one.best_chance < 1 for one in early)


def test_each_round_starts_with_the_chances_that_the_last_one_left_even_without_a_deal():
    again = EXAMPLE[EXAMPLE.index("Round 1") :].replace("Round 1", "Round 2")
    typed = "\n".join(line for line in again.splitlines() if "Deal" not in line)
    first, second = review_match(read_record(f"{EXAMPLE}\n{typed}").match)
    assert first.span.before == pytest.approx(0.5)
    assert first.span.after == first.moves[-1].chances.after == pytest.approx(second.span.before)
    assert 0.5 > second.span.before > second.span.after > 0.3
