from random import Random

import pytest

from binary_matchbox import A, Deal, Match, MatchboxError, read_record
from binary_matchbox.records import read_rules
from binary_matchbox.table import replay_report
from binary_matchbox.table.scorekeeping import score_report
from tests.games import ROOT

EXAMPLE = read_record((ROOT / "tests/data/example.txt").read_bytes()).match.round
MOVES = [str(step.move) for step in EXAMPLE.history]
B_WINS, A_WINS = "rows 10101110 11000001", "rows 11000001 10101110"
TIE = "rows 11110000 11110000"


def report(*entries, rules=""):
    return score_report(entries, read_rules(rules), ("Ana", "Bea"))


def test_final_rows_add_up_and_the_loser_leads():
    standing = report(B_WINS, B_WINS, A_WINS)
    assert standing["totals"] == {"A": 541, "B": 560}
    assert (standing["round"], standing["leader"], standing["records"]) == (4, "B", [])


def test_after_tied_rows_the_players_must_say_who_leads():
    assert report(B_WINS, TIE)["leader"] is None
    assert report(B_WINS, TIE, "leads B")["frames"][0]["to_move"] == "B"


@pytest.mark.parametrize(
    ("entries", "rules", "totals", "outcome"),
    [
        (["rows 00000000 11111111"], "", (0, 255), {"winner": "B", "reason": "perfect_score"}),
        ([A_WINS], "target=193", (193, 174), {"winner": "A", "reason": "target"}),
        ([TIE], "target=100", (240, 240), None),
        ([B_WINS, TIE], "scoring=winner", (0, 193), None),
        ([B_WINS, "resign B"], "", (174, 193), {"winner": "A", "reason": "resignation"}),
    ],
)
def test_a_match_ends_as_the_rules_say(entries, rules, totals, outcome):
    standing = report(*entries, rules=rules)
    assert (tuple(standing["totals"].values()), standing["outcome"]) == (totals, outcome)


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        (["rows 11111111 00000001"], "scorekeeper.wrong_cards"),
        (["rows 1111 1111"], "scorekeeper.wrong_cards"),
        (["rows 111100002 11110000"], "setup.row"),
        (["R1"], "scorekeeper.no_leader"),
        ([B_WINS, "leads B"], "scorekeeper.leader_known"),
        (["leads A", "R1", "R1", "L1"], "illegal.restriction"),
        (["rows 11111111 00000000", B_WINS], "illegal.match_over"),
    ],
)
def test_what_cannot_happen_at_a_table_is_refused(entries, code):
    with pytest.raises(MatchboxError) as refused:
        report(*entries)
    assert refused.value.code == code


@pytest.mark.parametrize("entry", ["", "leads C", "rows 1", "resign", "\0"])
def test_nonsense_is_refused_in_words(entry):
    with pytest.raises(MatchboxError, match=r"\w"):
        report(entry)


def test_the_mover_is_offered_every_card_that_is_left():
    standing = report("leads A", "R1", "R1")
    assert standing["frames"][-1]["hands"] == {"A": "01", "B": ""}
    assert [move["notation"] for move in standing["choices"]["moves"]] == ["L0", "R0", "R1"]
    assert standing["choices"]["barred"]["L1"]["code"] == "illegal.restriction"
    assert report("leads A", *["R1"] * 8)["frames"][-1]["hands"]["A"] == "0"


def test_each_stretch_of_moves_makes_a_record_that_reads_back():
    records = report("leads A", *MOVES, B_WINS, *MOVES, *MOVES[:3])["records"]
    assert [(record["first"], record["last"]) for record in records] == [(1, 1), (3, 4)]
    first, second = (read_record(record["text"]) for record in records)
    assert (first.names, first.match.totals) == (("Ana", "Bea"), (174, 193))
    assert (second.match.starting_totals, second.match.totals) == ((348, 386), (522, 579))


def test_final_rows_can_finish_a_round_whose_moves_were_given_up_on():
    standing = report("leads A", *MOVES[:5], B_WINS)
    assert standing["totals"] == {"A": 174, "B": 193}
    assert len(read_record(standing["records"][0]["text"]).match.round.history) == 5


@pytest.mark.parametrize("seed", range(5))
def test_moves_and_final_rows_both_agree_with_a_match_that_was_dealt(seed):
    random, match = Random(seed), Match.start(Deal.seeded(seed), A)
    while not match.outcome:
        if match.to_move:
            match = match.play(random.choice(match.legal_moves))
        else:
            match = match.next_round(Deal.shuffled(random))
    rounds = match.rounds.values()
    by_moves = report("leads A", *(str(step.move) for r in rounds for step in r.history))
    by_rows = report(*("rows " + " ".join(round.position.rows) for round in rounds))
    recorded = replay_report(read_record(by_moves["records"][0]["text"]))
    for standing in (by_moves, by_rows, recorded):
        assert tuple(standing["totals"].values()) == match.totals
        assert standing["outcome"]["winner"] == match.outcome.winner.name
        assert standing["results"] == by_moves["results"]
