"""The rules are whole, and every pictured example and answer is right."""

import re

import pytest

from binary_matchbox import read_record
from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.printing import Options
from binary_matchbox.printing.examples import worksheets
from tests.printing.paper import colour, drawn_rows, pages, text

RULES = (
    "kit.setup kit.read kit.turns kit.ends rules.turn web.helper.restriction rules.specials "
    "help.delta help.sigma help.phi help.omega help.burns help.scoring_both help.win rules.rulings"
)


def letters(words):
    return re.sub(r"\W", "", words)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["rules", "leaflet"])
def test_both_versions_of_the_rules_have_every_sentence(name, language):
    printed = letters(
        "".join(c["text"] for page in pages(name, Options(language)) for c in page.chars)
    )
    sentences = [translate(language, code, target=1000) for code in RULES.split()]
    lines = [line for sentence in sentences for line in sentence.splitlines()]
    assert [line for line in lines if letters(line) not in printed] == []


def test_the_rules_picture_the_restriction_each_special_and_the_designers_round():
    first, second = pages("rules", Options())
    assert drawn_rows(first, 7)[5:] == ["101", "0101", "1101", "1010", "1011"]
    assert "1 on the left not allowed" in text("rules", Options())[0]
    after = [("0100", "0111"), ("1100", "1010"), ("0100", "1011"), ("1100", "0101")]
    assert drawn_rows(second, 6.2) == [row for rows in after for row in ("1100", "0011", *rows)]
    assert drawn_rows(second, 3.2)[-2:] == ["10101110", "11000001"]
    assert "174 193" in text("rules", Options())[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_score_sheets_example_is_a_record(language):
    _, page = pages("scores", Options(language))
    typed = "".join(char["text"] for char in page.chars if "Mono" in char["fontname"])
    record = re.sub(r"(\d\. )", r"\n\1", typed)
    assert read_record(record).match.round.position.rows == ("00", "10")


def test_the_table_of_totals_has_room_for_a_long_match():
    assert text("scores", Options())[0].count("1 2 3 4 5 6 7 8 9 10") == 4


@pytest.mark.parametrize("version", [0, 1])
def test_the_key_answers_the_worksheet_which_shows_only_the_first_of_each_kind(version):
    options = Options(seed=7)
    sheet, key = (pages(name, options)[version] for name in ("worksheets", "answers"))
    rows = drawn_rows(sheet, 7)[-18:]
    assert rows == drawn_rows(key, 7)[-18:]
    to_make = re.findall(r" [a-f] (\d+) ", text("worksheets", options)[version].split("fits.")[1])

    def summed(row):
        terms = [str(2**power) for power, digit in enumerate(row[::-1]) if digit == "1"]
        return f"{'+'.join(terms[::-1])}={int(row, 2)}" if len(terms) > 1 else terms[0]

    def ends(digit, row):
        left = "" if digit == row[0] == "1" else int(digit + row, 2)
        return f"{left}{int(row + digit, 2)}"

    kinds = [
        [summed(row) for row in rows[:6]],
        [f"{int(n):0{size}b}" for n, size in zip(to_make, (4, 4, 6, 6, 8, 8), strict=False)],
        [ends(digit, row) for digit, row in zip(rows[6::2], rows[7::2], strict=True)],
    ]

    def answers(page):
        blue = (char["text"] for char in page.chars if colour(char) == "1f6280")
        return "".join(blue).replace(" ", "")

    assert answers(key) == "".join(answer for kind in kinds for answer in kind)
    assert answers(sheet) == "".join(kind[0] for kind in kinds)


def test_the_seed_chooses_the_worksheets():
    assert worksheets(7) == worksheets(7)
    assert (
        text("worksheets", Options(seed=7))[0].split("Make")[1]
        not in text("worksheets", Options())[0]
    )


def test_every_worksheet_has_one_best_end_and_nothing_is_set_twice():
    for seed in range(200):
        versions = worksheets(seed)
        rows = [
            e["row"]
            for sheet in versions
            for kind in ("read", "make", "choose")
            for e in sheet[kind]
        ]
        assert len(set(rows)) == len(rows) == 36
        for sheet in versions:
            assert sheet["read"][0]["row"].count("1") > 1
            assert sum(exercise["ends"]["L"] is None for exercise in sheet["choose"]) == 2
            for exercise in sheet["choose"]:
                left, right = exercise["ends"]["L"] or 0, exercise["ends"]["R"]
                assert left != right
                assert exercise["best"] == ("L" if left > right else "R")
