"""What a kit says is true of its rules."""

import re

import pytest

from binary_matchbox import STANDARD, Round
from binary_matchbox.coach.examples import swap_examples
from binary_matchbox.locale import LANGUAGES
from binary_matchbox.printing.sample_play import designers_round, example_round, usual_minutes
from binary_matchbox.printing.sentences import sentences
from binary_matchbox.records import read_rules
from tests.conformance.samples import EVERY_LENGTH, for_each


def said(rules, language="en"):
    return " ".join(" ".join(sentences(language, rules).values()).split())


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [
        (
            "",
            "Twenty cards.|the eight 0s and eight 1s|The other twelve|The four specials lie|"
            "After turns 1 to 7|all 16 cards and all four specials|A 255 beats any total|"
            "Sigma and Omega need two cards|Put a 0 there first|Sr. Cataplana",
            "house rules",
        ),
        (
            "turns=6 placement=mirror",
            "Sixteen cards.|row of six cards|Nobody draws on turn 1 or turn 6|has 250 points|"
            "A row of 63|A 1 may not go on the right of a row that ends with 1. Put a 0 there|"
            "leftward up to 32|rows of six cards are there? (64.)|does 250 need? (8.)",
            "starts with|Cataplana|eight cards",
        ),
        (
            "turns=4 specials=none rounds=1",
            "Eight cards.|The other four are the deck|After 1 round, the higher|(one sheet,",
            "the special|one special|burn|swap|60 points|The target|Play four turns",
        ),
        (
            "ones=10 placement=strict scoring=winner burns=no specials=phi rounds=20",
            "the six 0s and ten 1s|The special lies|The restrictions|only the higher row|"
            "A 0 may not go on the right of a row that ends with 1. After turns|"
            "may not swap two equal|nobody banks anything|After 20 rounds",
            "both players add|the loser too|burnt|Sigma|The one restriction",
        ),
        (
            "turns=5 ones=3 placement=free specials=omega",
            "the seven 0s and three 1s|No restriction|takes it first. In the picture,|"
            "Omega needs two cards|125 points win the match.",
            "may not go|row of 31|A 31|tied round|largest row",
        ),
    ],
)
def test_the_sentences_follow_the_rules(rules, true, false):
    text = said(read_rules(rules))
    assert [words for words in true.split("|") if words not in text] == []
    assert [words for words in false.split("|") if words in text] == []


@for_each(EVERY_LENGTH[1:])
def test_both_languages_give_the_same_numbers_and_leave_no_gaps(rules):
    english, spanish = (sentences(language, rules) for language in LANGUAGES)
    for name in english:
        numbers = [{*re.findall(r"\d+", texts[name])} - {"0", "1"} for texts in (english, spanish)]
        assert numbers[0] == numbers[1]
        assert bool(english[name]) == bool(spanish[name])
        assert not re.search(
            r"[{}]|None|  | [.,]|\n\n|^ | $", english[name] + "\n." + spanish[name]
        )


@for_each(EVERY_LENGTH[1:])
def test_the_examples_are_legal(rules):
    example = example_round(rules)
    round = Round.start(example.deal, rules=rules)
    for step in example.history:
        round = round.play(step.move)
    assert round.is_over

    position, swaps = swap_examples(rules)
    assert position.turns_left > 0
    assert min(map(position.unplayed, "01")) >= 0
    assert tuple(swap.special for swap in swaps) == rules.specials
    assert all(position.play(swap).scores[0] > position.scores[0] for swap in swaps)


def test_the_designers_round_is_shown_wherever_it_is_legal():
    assert example_round(read_rules("placement=free rounds=2")).position.scores == (174, 193)
    assert designers_round(read_rules("placement=mirror")) is None


def test_a_match_takes_about_as_long_as_its_box_says():
    minutes = [usual_minutes(read_rules(rules)) for rules in ("turns=4 rounds=1", "quick")]
    assert [*minutes, usual_minutes(STANDARD)] == [2, 5, 15]
