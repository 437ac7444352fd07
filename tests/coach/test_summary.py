from collections import Counter
from functools import cache
from statistics import fmean

import pytest

from binary_matchbox import A, B, HouseRules, Seat, read_record
from binary_matchbox.coach import Verdict, hints, review_match
from binary_matchbox.coach.ideas import IDEAS, Idea, idea_behind
from binary_matchbox.coach.reasons import Reason
from binary_matchbox.coach.summary import MoveId, Rating, accuracy, appraise, moves_by_id
from binary_matchbox.locale import LANGUAGES, catalogue
from binary_matchbox.players import Level, player_at
from tests.coach.endings import GAMBLE, THROWN_AWAY
from tests.coach.positions import PLAYERS, states_of
from tests.coach.test_review import without_deal
from tests.games import EXAMPLE, played


def rounds_of(record):
    return review_match(read_record(record).match)


@cache
def reviewed(seed):
    return review_match(states_of(seed)[-1])


def verdict(cost, stake):
    return Verdict("01", is_certain=True, is_forced=not stake, error=8 * cost).having(
        cost=cost, stake=stake
    )


@pytest.mark.parametrize("typed", [False, True], ids=["dealt", "typed"])
def test_accuracy_orders_the_levels(typed):
    def of(player):
        ends = (played((player, player), seed)[-1] for seed in range(16))
        rounds = (review_match(without_deal(end) if typed else end)[0] for end in ends)
        return accuracy([move.verdict for round in rounds for move in round.moves])

    random, casual, strong, perfect = map(of, PLAYERS)
    assert 35 < random < casual < 75
    assert 90 < strong <= perfect
    assert perfect >= 99


def test_accuracy_tells_the_levels_apart_under_house_rules():
    rules = HouseRules(turns=5, placement="mirror", rounds=3)
    players = player_at(Level.RANDOM), player_at(Level.STRONG)
    reviews = [review_match(played(players, seed, rules=rules)[-1]) for seed in range(16)]
    random, strong = (
        fmean(score for one in reviews if (score := appraise(one, seat).accuracy) is not None)
        for seat in Seat
    )
    assert random < 70 < 85 < strong


def test_forced_and_indifferent_moves_do_not_raise_accuracy():
    real = [verdict(0, 4), verdict(2, 4)]
    assert accuracy(real) == accuracy(real + 50 * [verdict(0, 0)]) == 75
    assert accuracy(50 * [verdict(0, 0)]) is None


def test_one_disaster_counts_as_one_blunder():
    assert accuracy([verdict(30, 30), *3 * [verdict(0, 4)]]) == 75


def test_a_move_costs_no_more_than_was_at_stake():
    for seed in range(16):
        for rounds in (reviewed(seed), review_match(without_deal(states_of(seed)[-1]))):
            for move in rounds[0].moves:
                assert 0 <= move.verdict.cost <= move.verdict.stake
                assert not (move.verdict.is_forced and move.verdict.stake)


def test_with_no_moves_there_is_nothing_to_say():
    appraisal = appraise(rounds_of("Round 1, A leads"), A)
    assert (*appraisal, appraisal.rating) == (None, None, None, [], None)


def test_flawless_play_has_praise_and_nothing_to_learn():
    appraisal = appraise(rounds_of(GAMBLE), A)
    assert (appraisal.rating, appraisal.takeaway, appraisal.mistakes) == (Rating.SUPERB, None, [])
    assert appraisal.best_move


def test_the_praise_for_a_best_move_is_true():
    kinds = Counter()
    for seed, seat in ((seed, seat) for seed in range(32) for seat in Seat):
        if not (at := appraise(reviewed(seed), seat).best_move):
            continue
        move = moves_by_id(reviewed(seed))[at]
        step, grade = move.step, move.verdict.grade
        praise, ranked = move.verdict.praise, hints(states_of(seed)[at.move].view(seat))
        [own] = (hint for hint in ranked if hint.after == step.after)
        worse = [hint for hint in ranked if hint.loss - own.loss >= 8]
        assert (step.seat, grade, praise.others) == (seat, None, len(ranked) - 1)
        assert own.loss < 1
        if praise.is_tempting:
            most = max(hint.after.margin(seat) for hint in ranked)
            assert all(hint in worse for hint in ranked if hint.after.margin(seat) == most)
        else:
            assert 2 * len(worse) > praise.others
        kinds[praise.is_tempting, praise.reason is not None] += 1
    assert kinds[True, True] > 10
    assert kinds[False, True] > 3


def test_no_move_is_praised_where_none_was_hard():
    rounds = rounds_of("Round 1\nDeal A 00, B 00, deck 000011111111\n1. A R0, B R0")
    assert appraise(rounds, A).best_move is None


def test_without_the_deal_a_move_is_praised_only_if_it_was_right():
    praised = 0
    for seed in range(16):
        [typed] = review_match(without_deal(states_of(seed)[-1]))
        for guessed, sure in zip(typed.moves, reviewed(seed)[0].moves, strict=True):
            if guessed.verdict.praise:
                assert sure.verdict.error < 1
                praised += 1
    assert praised > 10


def test_the_thing_to_learn_is_the_idea_that_cost_most_in_all():
    for seed, seat in ((seed, seat) for seed in range(16) for seat in Seat):
        appraisal, moves = appraise(reviewed(seed), seat), moves_by_id(reviewed(seed))
        lost = Counter()
        for at in appraisal.mistakes:
            lost[idea_behind(moves[at])] += moves[at].verdict.error
        assert bool(lost) == bool(appraisal.takeaway)
        if lost:
            idea, examples = appraisal.takeaway
            assert lost[idea] == pytest.approx(max(lost.values()))
            assert examples == [at for at in appraisal.mistakes if idea_behind(moves[at]) is idea]


def test_going_ahead_into_a_special_teaches_ducking():
    idea, examples = appraise(rounds_of(THROWN_AWAY), A).takeaway
    assert (idea, examples[0]) == (Idea.DUCK, MoveId(1, 13))


def test_playing_for_points_when_a_gamble_is_needed_teaches_playing_for_the_match():
    cautious = GAMBLE[: GAMBLE.index("A phi 2")] + "A pass"
    assert appraise(rounds_of(cautious), A).takeaway == (Idea.PLAY_FOR_THE_MATCH, [MoveId(1, 13)])


def test_every_fault_belongs_to_an_idea():
    prefix = "playtest.error."
    faults = {code.split(".")[2] for code in catalogue("en") if code.startswith(prefix)}
    assert set(IDEAS) == faults - {"unexplained"}


@pytest.mark.parametrize("fault", [None, Reason("unheard_of", B)], ids=["none", "unknown"])
def test_any_other_fault_teaches_looking_ahead_or_at_the_end_counting(fault):
    moves = rounds_of(EXAMPLE)[0].moves
    early, late = (
        m._replace(verdict=m.verdict._replace(fault=fault)) for m in (moves[4], moves[-2])
    )
    assert (idea_behind(early), idea_behind(late)) == (Idea.LOOK_AHEAD, Idea.COUNT)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_idea_and_rating_has_its_words(language):
    codes = {f"idea.{idea}{part}" for idea in Idea for part in ("", ".advice")}
    assert codes | {f"rating.{rating}" for rating in Rating} <= set(catalogue(language))
