import time
from random import Random

import pytest

from binary_matchbox import MatchboxError, read_record
from tests.table.test_scorekeeping import A_WINS, B_WINS, MOVES, TIE, report

PERFECT = "rows 11111111 00000000"


def correct(number, rows):
    return rows.replace("rows", f"correct {number}")


def spans(standing):
    return [(record["first"], record["last"]) for record in standing["records"]]


def test_the_last_correction_gives_the_totals_the_results_and_the_next_leader():
    corrected = report(B_WINS, B_WINS, correct(2, TIE), correct(2, A_WINS))
    assert corrected == report(B_WINS, A_WINS)
    assert (corrected["leader"], corrected["uncounted"]) == ("B", 0)
    assert report("leads A", *MOVES, correct(1, TIE))["leader"] is None


@pytest.mark.parametrize("entered", [[B_WINS, *MOVES[:4]], [TIE, "leads A"]])
def test_the_round_in_play_keeps_what_was_entered(entered):
    before, after = report(*entered), report(*entered, correct(1, A_WINS))
    assert (after["leader"], after["frames"]) == ("A", before["frames"])
    assert after["totals"] == {"A": 193, "B": 174}


def test_a_corrected_round_drops_out_of_the_records_and_the_rest_read_back():
    standing = report("leads A", *MOVES * 3, *MOVES[:3], correct(2, A_WINS))
    assert spans(standing) == [(1, 1), (3, 4)]
    later = read_record(standing["records"][1]["text"]).match
    assert (later.starting_totals, later.rounds[3].first_leader.name) == ((367, 367), "A")
    assert later.totals == tuple(standing["totals"].values())
    assert spans(report("leads A", *MOVES[:5], B_WINS, correct(1, A_WINS))) == []


def test_what_lies_after_an_earlier_end_counts_again_when_that_is_corrected():
    entries = [B_WINS, *MOVES, B_WINS, *MOVES[:3], "resign B"]
    ended = report(*entries, correct(1, PERFECT))
    assert ended == report(PERFECT) | {"uncounted": 2}
    assert report(*entries, correct(1, PERFECT), correct(1, B_WINS)) == report(*entries)


def test_a_correction_can_end_a_record_or_reopen_a_match():
    ended = report(B_WINS, *MOVES * 2, correct(1, "rows 00000001 11111110"), rules="target=400")
    assert (spans(ended), ended["uncounted"]) == ([(2, 2)], 1)
    assert read_record(ended["records"][0]["text"]).match.outcome.winner.name == "B"
    assert report(PERFECT, correct(1, B_WINS), "R1") == report(B_WINS, "R1")


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([correct(0, TIE)], "correction.unfinished"),
        (["R1", correct(2, TIE)], "correction.unfinished"),
        (["resign A", correct(2, TIE)], "correction.unfinished"),
        (["correct 1 11110000"], "correction.unreadable"),
        ([correct("²", TIE)], "correction.unreadable"),
        (["correct 1 11111111 00000001"], "scorekeeper.wrong_cards"),
        (["correct 1 1111000 011110000"], "setup.row"),
        ([correct(1, TIE), "R1"], "scorekeeper.no_leader"),
        ([B_WINS, correct(1, PERFECT), B_WINS], "illegal.match_over"),
    ],
)
def test_a_wrong_correction_is_refused_with_its_cause(entries, code):
    with pytest.raises(MatchboxError) as refused:
        report(B_WINS, *entries)
    assert refused.value.code == code


@pytest.mark.parametrize("rules", ["target=600", "rounds=3", "target=300 scoring=winner"])
@pytest.mark.parametrize("seed", range(10))
def test_a_corrected_sheet_stands_as_if_it_had_been_right_from_the_start(rules, seed):
    random, entries, rounds, is_over = Random(seed), [], [], False
    for _ in range(40):
        (rows,) = random.choices([A_WINS, B_WINS, TIE, PERFECT], [5, 5, 5, 1])
        if is_over:
            with pytest.raises(MatchboxError, match="match"):
                report(*entries, rows, rules=rules)
        if is_over or (rounds and random.random() < 0.3):
            rounds[number := random.randrange(len(rounds))] = rows
            entries.append(correct(number + 1, rows))
        else:
            rounds.append(rows)
            entries.append(rows)
        for count in range(1, len(rounds) + 1):
            plain = report(*rounds[:count], rules=rules)
            if is_over := bool(plain["outcome"]):
                break
        standing = report(*entries, rules=rules)
        assert standing["uncounted"] == len(rounds) - count
        for key in ("round", "totals", "results", "outcome"):
            assert standing[key] == plain[key]


def test_time_grows_with_the_entries_and_not_with_their_square():
    def seconds(count):
        entries = [*[TIE] * count, A_WINS, B_WINS, *[correct(1, TIE), TIE] * count]
        started = time.process_time()
        report(*entries, rules="scoring=winner")
        return time.process_time() - started

    assert min(seconds(1600) for _ in range(3)) < 24 * min(seconds(200) for _ in range(3))
