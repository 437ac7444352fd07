import pytest

from binary_matchbox import MatchboxError, RecordError, read_record
from binary_matchbox.operations import Context
from binary_matchbox.operations.coach import hint, review
from binary_matchbox.strategy import shipped
from binary_matchbox.wording import Wording

TIE = "".join(f"{turn}. A R{turn % 2}, B R{turn % 2}\n" for turn in range(1, 9))


def ties(rounds):
    """A match that goes on, since a tie banks nothing when only the winner scores."""
    text = "".join(f"Round {number}\n{TIE}" for number in range(1, rounds + 1))
    return "Rules: scoring=winner\n" + text


def test_a_record_has_no_limit_on_its_rounds_unless_one_is_given():
    assert len(read_record(ties(150)).match.rounds) == 150
    assert len(read_record(ties(3), most_rounds=3).match.rounds) == 3


def test_the_round_over_the_limit_is_refused_and_the_rest_is_not_read():
    with pytest.raises(RecordError, match="line 29: At most 3 rounds"):
        read_record(ties(3) + "Round 4\n1. A R7", most_rounds=3)


def test_the_limit_counts_the_rounds_that_are_written():
    assert read_record("Totals A 1, B 2\nRound 9", most_rounds=1).match.round_number == 9


@pytest.mark.parametrize(
    ("question", "code"), [(hint, "record.at_line"), (review, "review.too_long")]
)
def test_the_coach_refuses_more_than_a_hundred_rounds(question, code):
    with pytest.raises(MatchboxError, match="100 rounds") as refusal:
        question({"record": ties(101)}, Context(lambda rules: shipped(), Wording("en")))
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("title", "line"),
    [("x\n" * 400_000, 2001), ("1-" * 400_000 + "\n", 1)],
    ids=["lines", "characters"],
)
def test_there_is_a_limit_to_what_is_passed_over(title, line):
    with pytest.raises(RecordError, match=f"line {line}: Too much"):
        read_record(title + "Round 1")


def test_a_name_may_be_as_long_as_the_text_allows():
    name = "e" + "\u0301\u0316" * 100_000
    record = read_record(f"A: {name}\nRound 1\n1. A R1, B R1\n" + "> # nothing\n" * 1000)
    assert record.names == (name, "")
