"""The figures of generated matches, whose true figures are known from how they were made."""

import inspect
import re
from datetime import timedelta
from itertools import chain, repeat

import pytest

from binary_matchbox import PASS, A, B, HouseRules, Match, Special, Swap, read_record
from binary_matchbox.coach import hints, reasons
from binary_matchbox.locale import catalogue
from binary_matchbox.players import Level
from binary_matchbox.players.levels import at_random
from binary_matchbox.playtest import Played, Survey
from binary_matchbox.playtest.errors import error_figures
from binary_matchbox.playtest.sample import Sample
from binary_matchbox.playtest.self_play import levels_for, self_play
from binary_matchbox.playtest.tally import Tally
from binary_matchbox.rules import STANDARD, Phase
from binary_matchbox.strategy.library import knowledge_of
from tests.games import EXAMPLE
from tests.playtest.generated import SHORT, at_turn, table_of, told

WEEK = timedelta(days=7)
PLAIN = "Rules: turns=4 specials=none rounds=3\n"
# Whoever is first in each takes the lead on turn 1. In LATE, the other overtakes on turn 4.
EARLY = "1. {0} R1, {1} R0\n2. {0} R1, {1} R0\n3. {0} R1, {1} R0\n4. {0} R0, {1} R1\n"  # 14 to 1
LATE = "1. {0} R1, {1} R0\n2. {0} R0, {1} R0\n3. {0} R1, {1} R1\n4. {0} L0, {1} L1\n"  # 5 to 9


def played(table, idle=WEEK):
    return Played.of_table(table, idle)


def typed(text):
    return Played.of_record(read_record(text))


def tally(matches):
    tally = Tally(matches[0].match.rules)
    for one in matches:
        tally.add(one)
    return tally.figures()


def test_lengths_and_changes_of_lead():
    # The totals go 5 to 9, 19 to 10, and 28 to 15.
    text = f"Round 1\n{LATE.format(A, B)}Round 2\n{EARLY.format(A, B)}Round 3\n{LATE.format(B, A)}"
    # These go 14 to 1, 23 to 6, and 32 to 11.
    steady = (
        f"Round 1\n{EARLY.format(A, B)}Round 2\n{LATE.format(B, A)}Round 3\n{LATE.format(B, A)}"
    )
    joined = f"Totals A 0, B 2\nRound 3\n{EARLY.format(A, B)}"
    found = tally([typed(PLAIN + its) for its in [text] * 4 + [steady] * 6 + [joined] * 5])
    assert (found["matches"], found["rounds"], found["started_late"]) == (15, 35, 5)
    assert found["length"]["counts"] == [0, 0, 10]
    assert (found["length"]["rounds"]["mean"], found["length"]["minutes"]["mean"]) == (3, None)
    lead = {key: estimate["mean"] for key, estimate in found["lead"].items()}
    assert lead == {"changes": 0.4, "never_changes": 0.6, "changes_in_round": 20 / 35}


def test_a_tie_leaves_the_lead_with_its_leader():
    text = "Round 1\n1. A R0, B R0\n2. A R0, B R1\n3. B R1, A R1\n4. B R1, A R0"
    assert tally([typed(PLAIN + text)] * 10)["lead"]["changes_in_round"]["mean"] == 1


def test_minutes_leave_out_the_wait_for_the_first_move_and_long_pauses():
    rules = HouseRules(turns=4, specials=(), rounds=1)
    gaps = [200, 30, 30, 301, 30, 300, 30, 30]
    tables = (table_of(seed, gaps=chain(gaps, repeat(1)), rules=rules) for seed in range(20))
    found = tally([played(table) for table in tables if table.match.round_number == 1])
    assert found["length"]["minutes"]["mean"] == 7.5


def test_abandoned_resigned_and_in_play_are_kept_apart():
    finished, stopped = table_of(1), table_of(1, stop=at_turn(1, 3))
    hour = timedelta(hours=1)
    found = tally(
        [played(finished)] * 6
        + [played(stopped, 25 * hour)] * 3
        + [played(told(stopped, A, "resign"))]
        + [played(stopped, 23 * hour), played(finished, hour)] * 2
    )
    assert found["fates"] == {"finished": 8, "resigned": 1, "abandoned": 3, "in_play": 2}
    assert (found["abandoned"]["share"]["mean"], found["resigned"]["share"]["mean"]) == (0.3, 0.1)
    assert (found["abandoned"]["turns"], found["resigned"]["turns"]) == ([0, 0, 3, 0], [0, 0, 1, 0])
    assert found["length"]["rounds"]["matches"] == 8


@pytest.mark.parametrize(
    ("heading", "rest", "round", "turn", "standing"),
    [
        ("", "", 1, None, "unknown"),
        ("", "Round 2\n", 1, None, "unknown"),
        ("", "Round 2\n1. B R1\n", 2, 1, "ahead"),
        ("", "Round 2\n1. B R1, A R0\n", 2, 2, "behind"),
        ("", "Round 2\n1. B R1\nB resigns", 2, 1, "behind"),
        ("B: Computer (casual)\n", "Round 2\n1. B R1\n", 1, None, "ahead"),
        ("A: máquina (fuerte)\n", "", 1, None, "behind"),
    ],
)
def test_where_a_match_stopped(heading, rest, round, turn, standing):
    one = typed(f"{heading}{PLAIN}Round 1\n{EARLY.format(A, B)}{rest}")
    found = tally([one])[one.fate]
    assert found["rounds"] == [{"round": round, "matches": 1}]
    assert [*found["turns"], found["between_rounds"]] == [n == turn for n in (1, 2, 3, 4, None)]
    assert found["standing"][standing] == 1


def burns_phi_or_passes(view, dice):
    if view.position.phase is Phase.PLACE:
        return at_random(view, dice)
    rows = view.position.rows[view.seat], view.position.rows[view.seat.rival]
    swaps = (move for move in view.legal_moves if isinstance(move, Swap))
    return next((s for s in swaps if s.special is Special.PHI and s.burns(*rows)), PASS)


def test_specials_are_those_of_people_who_took_no_hint():
    own = [table_of(seed, burns_phi_or_passes, level=Level.RANDOM) for seed in range(20)]
    helped = [played(table_of(seed, level=Level.RANDOM))._replace(helped={A}) for seed in range(5)]
    found = tally([*map(played, own), *helped])
    uses = sum(
        str(e.get("move")).startswith("phi") and e["seat"] == "A" for t in own for e in t.events
    )
    shares = {name: its["mean"] for name, its in found["specials"]["used"].items()}
    rounds = sum(table.match.round_number for table in own)
    assert shares == {"delta": 0, "sigma": 0, "phi": uses / rounds, "omega": 0}
    assert (uses > 5, found["helped_seats"]) == (True, 5)
    assert found["specials"]["burns"]["mean"] + found["specials"]["passes"]["mean"] == 1


def test_errors_that_were_planted_are_found_and_the_computers_are_not():
    rules, planted = HouseRules(turns=4, specials=(), target=300), []

    def misplaces_the_last_card(view, _):
        best, *others = hints(view, knowledge_of(rules))
        if view.position.turns_left or not others or rules.full_row in best.after.scores:
            return best.moves[0]
        planted.append(best.after.margin(A) - others[0].after.margin(A))
        return others[0].moves[0]

    def stop(match):
        return match.round.is_over and match.round_number == 2

    tables = [
        table_of(n, misplaces_the_last_card, stop, rules=rules, level=Level.RANDOM)
        for n in range(12)
    ]
    found = error_figures(map(played, tables), knowledge_of(rules))
    assert len(planted) > 5
    assert [(its["kind"], its["count"]) for its in found["kinds"]] == [("lower", len(planted))]
    assert found["points"]["mean"] == pytest.approx(sum(planted) / found["rounds"])
    assert found["blunders"]["mean"] == sum(loss >= 2 for loss in planted) / found["rounds"]


def test_rounds_without_a_deal_are_reviewed_and_counted_as_such():
    undealt = typed(re.sub("Deal.*", "", EXAMPLE))
    found = error_figures([typed(EXAMPLE), undealt], knowledge_of(STANDARD))
    assert (found["rounds"], found["rounds_without_deal"]) == (4, 2)


def test_every_fault_that_the_coach_can_give_has_plain_words():
    named = re.compile(r'"(\w+)"(?=, seat| if place|\n)')
    makers = (
        reasons.fault,
        reasons._match_faults,
        reasons._contest_faults,
        reasons._building_faults,
        reasons._left_end_faults,
        reasons._slow_faults,
        reasons._special_faults,
        reasons._exposure,
        reasons._ending,
    )
    kinds = {kind for maker in makers for kind in named.findall(inspect.getsource(maker))}
    worded = {code.split(".")[2] for code in catalogue("en") if code.startswith("playtest.error.")}
    assert kinds | {"unexplained"} == worded


def test_a_sample_follows_from_its_seed_and_not_from_the_order(monkeypatch):
    monkeypatch.setattr("binary_matchbox.playtest.sample.MOST_REVIEWED", 5)
    matches = [played(table_of(seed)) for seed in range(20)]

    def chosen(seed, offered):
        sample = Sample(seed)
        for one in offered:
            sample.offer(one)
        assert (len(sample), sample.offered) == (5, 20)
        return [one.match for one in sample]

    assert chosen(1, matches) == chosen(1, matches[::-1]) != chosen(2, matches)
    assert set(chosen(1, matches)) < {one.match for one in matches}


def test_only_rules_that_are_solved_have_a_perfect_level():
    assert levels_for(knowledge_of(STANDARD)) == ["casual", "strong", "perfect"]
    assert levels_for(knowledge_of(SHORT)) == ["casual", "strong"]


def test_computers_call_a_long_match_a_draw(monkeypatch):
    monkeypatch.setattr("binary_matchbox.playtest.self_play.MOST_ROUNDS_BETWEEN_COMPUTERS", 1)
    rules = HouseRules(turns=4, ones=3)  # nobody can fill a row
    found = self_play(Level.CASUAL, rules, knowledge_of(rules), 1, lambda done: None)
    assert (found["draws"], found["rounds"], found["length"]["counts"]) == (10, 10, [])


def test_each_set_of_rules_and_kind_of_match_is_apart_and_the_most_played_are_studied(monkeypatch):
    monkeypatch.setattr("binary_matchbox.playtest.survey.MOST_STUDIED", 1)
    single = HouseRules(turns=4, rounds=1)
    figures = Survey(
        [
            typed(EXAMPLE),
            typed(f"A: Computer\nB: Computer (perfect)\n{EXAMPLE}"),
            Played(Match.start()),
            *(played(table_of(seed, rules=single)) for seed in range(10)),
            *(played(table_of(seed)) for seed in range(10)),
            *(played(table_of(seed, level=Level.CASUAL)) for seed in range(3)),
        ]
    ).figures(knowledge_of)
    assert figures["matches"] == 26
    assert figures["left_out"] == {
        "invitations": 0,
        "never_begun": 1,
        "between_computers": 1,
        "played_on": 0,
        "single_rounds": 0,
    }
    found = [
        (its["rules"], {k: v["matches"] for k, v in its["people"].items()}, [*its["computer"]])
        for its in figures["rule_sets"]
    ]
    assert found == [
        ("turns=4 rounds=2", {"between_people": 10, "against_computer": 3}, ["casual", "strong"]),
        ("turns=4 rounds=1", {"between_people": 10}, []),
        ("", {"between_people": 1}, []),
    ]
