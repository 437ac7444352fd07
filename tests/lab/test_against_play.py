"""The lab's exact figures, beside play through the rule book by the game's own players."""

from collections import Counter
from itertools import combinations, pairwise
from math import sqrt
from statistics import fmean, stdev

import pytest

from binary_matchbox import STANDARD, A, B, Deal, HouseRules, Match, Round, Special, Swap
from binary_matchbox.lab.contest import Contest, Finish
from binary_matchbox.lab.round_tree import walk
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.records import read_rules
from binary_matchbox.strategy import shipped
from tests.games import played
from tests.lab.shapes import SHAPES

pytestmark = pytest.mark.solver


def agrees(samples, exact):
    """Within three and a half standard errors."""
    return abs(fmean(samples) - exact) <= 3.5 * stdev(samples) / sqrt(len(samples)) + 1e-9


def rounds_between(first, second, count):
    pair = tuple(player_at(level, shipped()) for level in (first, second))
    return [played(pair, seed)[-1].round for seed in range(count)]


def changes(leaders):
    return sum(one != other for one, other in pairwise(leaders))


@pytest.mark.parametrize("text", ["turns=6", *SHAPES])
def test_a_walk_gives_each_ending_the_share_of_all_deals_that_lead_to_it(text, players):
    rules, guide, endings = read_rules(text), players["guide"], Counter()
    for ones in combinations(range(2 * rules.turns), rules.ones):
        cards = "".join("01"[index in ones] for index in range(2 * rules.turns))
        round = Round.start(Deal.of(cards), rules=rules)
        while seat := round.to_move:
            (move,) = guide.choices(round.position, round.hands[seat])
            round = round.play(move)
        endings[round.position] += 1 / rules.orders
    walked = Counter()
    for event in walk((guide, guide), rules):
        if not event.after.position.to_move:
            walked[event.after.position] += event.chance
    assert walked == pytest.approx(endings)


@pytest.mark.parametrize("rival", [Level.STRONG, Level.CASUAL])
def test_duels_end_as_the_findings_say(rival, findings):
    margins = [round.position.margin(A) for round in rounds_between(Level.PERFECT, rival, 400)]
    exact = findings["duels"]["perfect"][rival]
    assert agrees(margins, exact["margin"])
    assert agrees([margin > 0 for margin in margins], exact["wins"])


@pytest.mark.parametrize("level", [Level.PERFECT, Level.STRONG, Level.CASUAL])
def test_a_level_plays_as_the_findings_say(level, findings):
    rounds, exact = rounds_between(level, level, 500), findings["play"][level]
    assert agrees([round.position.scores[A] for round in rounds], exact["mean_row"])

    for special in Special:
        uses = [
            [s for s in round.history if isinstance(s.move, Swap) and s.move.special is special]
            for round in rounds
        ]
        figures = exact["specials"][special]
        shares = [fmean(map(len, uses)), fmean(sum(map(is_burn, its)) for its in uses)]
        assert shares == pytest.approx([figures["used"], figures["burnt"]], abs=0.06)
        on_turn_5 = fmean(sum(step.before.turn == 5 for step in its) for its in uses)
        assert on_turn_5 == pytest.approx(figures["by_turn"][4], abs=0.06)

    assert agrees([ends_zero_then_one(round) for round in rounds], exact["zero_then_one"])
    assert agrees([changes(leaders(round)) for round in rounds], exact["lead_changes"])
    for hand in ("00", "11"):
        leading = (round for round in rounds if round.first_leader is A and round.deal.a == hand)
        assert agrees([r.position.margin(A) for r in leading], exact["hands"]["leading"][hand])


def is_burn(step):
    return step.move.burns(step.before.rows[step.seat], step.before.rows[step.seat.rival])


def ends_zero_then_one(round):
    placed = [step for step in round.history if len(step.after.rows[A]) > len(step.before.rows[A])]
    *_, seventh, eighth = placed
    return seventh.after.rows[A] == "0" + seventh.before.rows[A] and str(eighth.move) == "L1"


def leaders(round):
    """Who leads turns 2 to 8, and who would lead a ninth."""
    by_turn = {step.before.turn: step.before.leader for step in round.history}
    return [*(by_turn[turn] for turn in range(2, 9)), round.winner or by_turn[8]]


@pytest.mark.parametrize(
    "rules", [STANDARD, HouseRules(target=400, scoring="winner"), *map(read_rules, SHAPES)]
)
def test_matches_drawn_from_exact_rounds_go_as_real_ones_do(rules, players, monkeypatch):
    monkeypatch.setattr("binary_matchbox.lab.contest._MATCHES", 4000)
    casual, lengths, lead_changes, full_rows = player_at(Level.CASUAL), [], [], []
    for seed in range(120):
        match, ahead = Match.start(Deal.seeded(seed, 1, rules), rules=rules), []
        while not match.outcome:
            if match.round.is_over:
                match = match.next_round(Deal.seeded(seed, match.round_number + 1, rules))
            while seat := match.to_move:
                match = match.play(casual(match.view(seat), Dice(f"{seed}{seat}")))
            if match.totals[A] != match.totals[B]:
                ahead.append(match.totals[A] > match.totals[B])
        lengths.append(match.round_number)
        lead_changes.append(changes(ahead))
        full_rows.append(rules.full_row in match.round.position.scores)
    drawn = Contest.between(players["casual"], players["casual"], rules).match_figures("1")
    assert agrees(lengths, drawn["rounds"]["mean"])
    assert agrees(lead_changes, drawn["lead_changes"]["mean"])
    assert agrees(full_rows, drawn["perfect_score"]["mean"])
    assert sum(drawn["lengths"]) == pytest.approx(1)


def test_a_match_that_nobody_can_win_is_called_a_draw(monkeypatch):
    monkeypatch.setattr("binary_matchbox.lab.contest._MATCHES", 100)
    always_tied = {Finish((5, 5), A): 1.0}
    contest = Contest((always_tied, always_tied), HouseRules(turns=4, rounds=3))
    figures = contest.match_figures("1")
    assert (figures["rounds"]["mean"], figures["draws"]["mean"]) == (100, 1)
    assert figures["first_leader_wins"]["mean"] == contest.duel("1")["match_wins"]["mean"] == 0.5
