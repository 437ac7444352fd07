"""Whole reports on games of other shapes."""

import re
from contextlib import contextmanager
from functools import cache
from importlib import import_module

import pytest

from binary_matchbox.lab import answers, page, study
from binary_matchbox.lab.study import variants
from binary_matchbox.locale import LANGUAGES
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import Placement
from tests.lab.shapes import SHAPES, solved

pytestmark = pytest.mark.solver


@contextmanager
def alone(jobs, on_done):
    yield lambda: {name: job() for name, job in jobs.items()}


@cache
def measured(text):
    """In this process alone, since a second would compile the solver again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("binary_matchbox.lab.contest._MATCHES", 500)
        patch.setattr(import_module("binary_matchbox.lab.study"), "sharing", alone)
        return study(read_rules(text), lambda rules, _: solved(write_rules(rules)), seed=1)


def prose(figures, language):
    return " ".join(
        text
        for answer in answers(figures, language)
        for text in (*answer[:2], *(p.text for p in answer.paragraphs), *answer.steps)
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", SHAPES)
def test_nothing_is_said_of_the_standard_games_shape(text, language):
    html = page([measured(text)], language).partition("</style>")[2]
    shown = re.sub("<[^>]*>", " ", html)
    assert re.findall(r"\b(?:255|128|1000|eight|ocho|six|seis|turn(?:s|os?)? [678])\b", shown) == []
    turns = read_rules(text).turns
    for exhibit in (its for answer in answers(measured(text), language) for its in answer.exhibits):
        assert {len(line.cells) for line in exhibit.lines} == {len(exhibit.headings) - 1}
        assert exhibit.kind != "stacks" or len(exhibit.lines) == turns


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (0, "A 15 can be forced in one deal out of 70"),
        (0, "On turns 1 and 2, with a 0 and a 1 in hand, play the 0"),
        (0, "On turn 3, with a 0 and a 1 in hand, keep the 1"),
        (0, "It matters. Being free of the restriction is worth 0.51"),
        (1, "There are too few 1s for a 15"),
        (1, "On turn 3, count the 1s: there are 3"),
        (2, "the chance of forcing a 31 in a round is 1 in"),
        (2, "A 1 on the left, where it may go, is worth 16"),
    ],
)
def test_the_words_follow_the_rules(shape, words):
    assert words in prose(measured(SHAPES[shape]), "en")


@pytest.mark.parametrize("placement", Placement)
def test_every_other_placement_is_a_variant(placement):
    found = variants(read_rules(f"turns=4 specials=none placement={placement}")).values()
    assert sorted(rules.placement for rules in found) == sorted({*Placement} - {placement})


def test_different_shapes_are_compared_each_in_its_own_terms(findings):
    html = page([findings, measured(SHAPES[0])], "en")
    assert "A rival can always stop a 255" in html
    assert "A 15 can be forced" in html
