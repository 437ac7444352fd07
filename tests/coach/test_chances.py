import json
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from binary_matchbox import STANDARD, A, B, HouseRules, Phase, Seat
from binary_matchbox.coach import Hint, hints
from binary_matchbox.coach.chances import open_chances
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.options import HOPELESS
from binary_matchbox.coach.outlook import outlook_for
from binary_matchbox.players import Level, player_at
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.library import knowledge_of
from tests.coach.positions import PERFECT
from tests.games import any_rules, played


def before_the_deal(totals, rules=STANDARD, number=1):
    forecast = forecast_for(knowledge_of(rules).open_hand)
    return outlook_for(forecast, rules, totals, number).before_the_deal


def decisions(totals, seeds):
    for seed in range(seeds):
        for match in played((PERFECT, PERFECT), seed, totals)[:-1]:
            yield Decision.of(match.view(match.to_move), shipped())


def test_a_lead_is_worth_more_the_less_of_the_match_is_left():
    chances = [before_the_deal((total + 40, total)) for total in (0, 300, 600, 900)]
    assert 0.6 < chances[0] < chances[1] < chances[2] < chances[3]
    assert chances[3] == pytest.approx(0.84, abs=0.005)
    assert before_the_deal((540, 500), HouseRules(rounds=4), 4) == chances[3]
    assert 0.5 < before_the_deal((40, 0), HouseRules(target=5000)) < chances[0]


def test_when_only_the_winner_banks_it_is_a_race_to_win_rounds():
    rules = HouseRules(turns=5, scoring="winner")
    assert before_the_deal((124, 120), rules) == pytest.approx(0.5, abs=0.02)
    assert before_the_deal((124, 96), rules) == pytest.approx(0.75, abs=0.08)


@pytest.mark.parametrize("seed", range(12))
def test_under_any_rules_the_two_chances_make_one_and_the_end_is_certain(seed):
    random = Random(seed)
    rules = any_rules(random, turns=random.choice([4, 5]))
    totals = random.randrange(rules.target), random.randrange(rules.target)
    both = before_the_deal(totals, rules), before_the_deal(totals[::-1], rules)
    assert sum(both) == pytest.approx(1)
    strong, known = player_at(Level.STRONG), knowledge_of(rules)
    *states, end = played((strong, player_at(Level.RANDOM)), seed, totals, rules)
    for match in states:
        chances = [hint.win_chance for hint in hints(match.view(match.to_move))]
        assert 1 >= chances[0] >= chances[-1] >= 0
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= one <= 1 for one in open_chances(match.round, totals, 1, known))
    if end.outcome:
        assert open_chances(end.round, totals, 1, known) == (end.outcome.winner is A,) * 2


def test_in_a_last_round_a_needed_gamble_comes_first_and_is_no_error():
    gambles = 0
    for decision in decisions((900, 940), 20):
        best, richest = decision.best, max(decision.options, key=lambda one: one.margin)
        if richest.margin >= best.margin + 8 and not decision.is_exact:
            gambles += richest.grade_beside(best) is not None
            assert best.chance > richest.chance
            assert (best.grade_beside(richest), best.loss_to(richest)) == (None, 0)
    assert gambles > 3


def test_a_decided_match_falls_back_on_points():
    marks = 0
    for decision in decisions((300, 950), 3):
        if max(one.chance for one in decision.options) == 0:
            assert not decision.best.is_for_the_match
            assert all(a.margin >= b.margin for a, b in pairwise(decision.options))
            marks += decision.options[-1].grade_beside(decision.best) is not None
    assert marks > 10
    for decision in decisions((900, 900), 3):
        is_open = decision.best.chance > 0 and decision.options[-1].chance < 1
        assert decision.best.is_for_the_match == is_open


def test_the_chances_given_in_a_last_round_come_true():
    """`benchmarks/whole_matches.py` does this for whole matches, and far more of them."""
    said = {True: [], False: []}
    for seed in range(300):
        totals = 900, 900 + seed % 50
        *states, end = played((PERFECT, PERFECT), seed, totals)
        match = states[seed % 12]
        chance = Decision.of(match.view(match.to_move), shipped()).best.chance
        won = end.outcome.winner is match.to_move if end.outcome else 0.5
        said[chance > 0.5].append((chance, won))
    for forecasts in said.values():
        chance, won = map(fmean, zip(*forecasts, strict=True))
        assert abs(chance - 0.5) > 0.2
        assert won == pytest.approx(chance, abs=0.07)


def test_a_hint_has_its_chance_and_is_still_a_tuple_of_seven():
    match = played((PERFECT, PERFECT), 0, (900, 940))[0]
    best = hints(match.view(A))[0]
    assert len(best) == len(Hint._fields) == 7
    assert 0 < best._replace(loss=1).win_chance == best.win_chance < 0.5


@pytest.mark.parametrize("leader", Seat)
def test_hint_json_has_the_chance_from_the_movers_side(run, tmp_path, leader):
    (file := tmp_path / "last.txt").write_text(f"Totals A 900, B 964\nRound 6, {leader} leads\n")
    best = json.loads(run("hint", file, "--hand", "01", "--json").out)["moves"][0]
    assert best["win_chance"] == pytest.approx(0.968 if leader is B else 0.032, abs=0.02)


def test_at_the_last_unseen_choice_the_chance_is_that_of_the_three_endings():
    """In rounds that may or may not end the match, where the usual rows say too little."""
    checked = 0
    for decision in decisions((822, 822), 40):
        position = decision.position
        if position.turn != 6 or position.phase is not Phase.DECIDE:
            continue
        best = (decision := replace(decision, rival=(1, 1))).best
        assert all(one.loss_to(best) or one.margin >= best.margin for one in decision.options)
        if best.is_for_the_match:
            unseen, leader, chances = (
                position.unplayed("1") - int(decision.hand),
                best.after.leader,
                [],
            )
            for drawn in (int(card < unseen) for card in range(3)):
                ones = int(decision.hand) + drawn if leader is decision.seat else unseen - drawn
                hand = ("00", "01", "11")[ones]
                chance = Decision(shipped(), best.after, hand, (822, 822)).best.chance
                chances.append(chance if leader is decision.seat else 1 - chance)
            assert best.chance == pytest.approx(fmean(chances), abs=0.02)
            checked += 1
    assert checked > 3


def test_with_next_to_no_chance_a_move_is_marked_by_points_but_a_gamble_is_not():
    marks = 0
    for decision in decisions((878, 960), 12):
        if 0 < (best := decision.best).chance <= HOPELESS:
            for option in decision.options:
                assert (option.grade_beside(best) is not None) == (option.loss_to(best) >= 8)
                marks += option.grade_beside(best) is not None
            assert all(best.grade_beside(one) is None for one in decision.options)
    assert marks
