"""The rules are whole, and every pictured example and answer is right."""

import re
from itertools import cycle, product

import pytest

from binary_matchbox import Special, read_record
from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.printing import Options
from binary_matchbox.printing.sentences import sentences
from binary_matchbox.printing.worksheets import worksheets
from binary_matchbox.records import read_rules
from tests.conformance.samples import many_rules
from tests.printing.kits import HOUSE_KITS, named
from tests.printing.paper import drawn_rows, pages, text

RULES = ("lead", "setup", "turns", "turn", "bans_title", "specials", "burns", "win", "rulings")
in_every_kit = pytest.mark.parametrize(
    "options", [*map(Options, LANGUAGES), *HOUSE_KITS], ids=named
)


def letters(words):
    return re.sub(r"\W", "", words)


def ends(digit, row, rules):
    """What the row scores with that card at each end where it may go."""
    made = {"L": digit + row, "R": row + digit}
    barred = {
        b.place.end for b in rules.placement.bans if b.place.digit == digit and b.applies_to(row)
    }
    return {end: None if end in barred else int(made[end], 2) for end in made}


@in_every_kit
@pytest.mark.parametrize(("name", "bans"), [("rules", "bans_explained"), ("leaflet", "bans")])
def test_both_versions_of_the_rules_have_every_sentence(name, bans, options):
    printed = letters("".join(run for page in pages(name, options) for run in page.runs()))
    said = sentences(options.language, options.rules)
    lines = [line for code in (*RULES, bans) for line in said[code].splitlines()]
    lines += [translate(options.language, code) for code in ("kit.read", "kit.ends")]
    assert [line for line in lines if letters(line) not in printed] == []
    for special in Special:
        is_shown = letters(translate(options.language, f"help.{special}")) in printed
        assert is_shown == (special in options.rules.specials)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_page_on_rooms_has_every_step_and_names_the_screens_buttons(language):
    options = Options(language)
    printed = letters("".join(pages("lesson", options)[1].runs()))
    said = sentences(language, options.rules)
    steps = [said[code] for code in said if code.startswith("lesson_room_")]
    buttons = [translate(language, f"rooms.{name}") for name in ("open", "start", "readmit")]
    assert len(steps) == 7
    assert [words for words in steps + buttons if letters(words) not in printed] == []


@in_every_kit
def test_the_rules_picture_each_ban(options):
    rules, refusal = options.rules, translate(options.language, "rules.not_allowed")
    rows = [row for page in pages("rules", options) for row in drawn_rows(page, 7)]
    free, restricted = rows[0], rows[5]
    assert all(ban.applies_to(restricted) for ban in rules.placement.bans)
    printed = " ".join(text("rules", options))
    for row, digit in product((free, restricted), "01"):
        for end, score in ends(digit, row, rules).items():
            move = translate(options.language, f"web.brief.{end}", digit=digit)
            assert f"{move} {refusal if score is None else score} " in printed


@in_every_kit
def test_the_strip_has_a_place_for_each_card(options):
    values = " ".join(str(2**power) for power in reversed(range(options.rules.turns)))
    assert re.search(f"= \\d+ {values} \\d", text("strip", options)[0])
    assert (" 128 " in text("strip", options)[0]) == (options.rules.turns == 8)


def test_the_rules_picture_the_restriction_each_special_and_the_designers_round():
    first, second = pages("rules", Options())
    assert drawn_rows(first, 7)[5:] == ["101", "0101", "1101", "1010", "1011"]
    assert "1 on the left not allowed" in text("rules", Options())[0]
    after = [("0100", "0111"), ("1100", "1010"), ("0100", "1011"), ("1100", "0101")]
    assert drawn_rows(second, 6.2) == [row for rows in after for row in ("1100", "0011", *rows)]
    assert drawn_rows(second, 3.2)[-2:] == ["10101110", "11000001"]
    assert "174 193" in text("rules", Options())[1]


@in_every_kit
def test_the_score_sheets_example_is_a_record(options):
    _, page = pages("scores", options)
    match = read_record("\n".join(page.runs("Mono"))).match
    assert match.rules == options.rules
    assert [len(row) for row in match.round.position.rows] == [2, 2]
    assert page.text.count(f" {options.rules.turns}. ") == 6
    assert f" {options.rules.turns + 1}. " not in page.text


@pytest.mark.parametrize(
    ("rules", "lines", "tables"),
    [
        ("", "1 2 3 4 5 6 7 8 9 10 ", 4),
        ("turns=4 rounds=3", "1 2 3 + ", 6),
        ("turns=4 rounds=20", "18 19 20 + ", 2),
        ("turns=4 ones=3 target=300", "58 59 60 ", 1),
    ],
)
def test_the_table_of_totals_has_room_for_a_long_match(rules, lines, tables):
    assert text("scores", Options(rules=read_rules(rules)))[0].count(lines) == tables


@pytest.mark.parametrize(
    ("options", "version"), [(Options(seed=7), 0), *zip(HOUSE_KITS, cycle((0, 1)), strict=False)]
)
def test_the_key_answers_the_worksheet_which_shows_only_the_first_of_each_kind(options, version):
    sheet, key = (pages(name, options)[version] for name in ("worksheets", "answers"))
    rows = drawn_rows(sheet, 7)[-18:]
    assert rows == drawn_rows(key, 7)[-18:]
    to_make = re.findall(r" [a-f] (\d+) ", re.split(r"fits\.|quepa\.", sheet.text)[1])

    def summed(row):
        terms = [str(2**power) for power, digit in enumerate(row[::-1]) if digit == "1"]
        return f"{'+'.join(terms[::-1])}={int(row, 2)}" if len(terms) > 1 else terms[0]

    def both_ends(digit, row):
        return "".join(str(score) for score in ends(digit, row, options.rules).values() if score)

    kinds = [
        [summed(row) for row in rows[:6]],
        [f"{int(n):0{len(row)}b}" for n, row in zip(to_make, rows[:6], strict=False)],
        [both_ends(digit, row) for digit, row in zip(rows[6::2], rows[7::2], strict=True)],
    ]

    def answers(page):
        blue = (letter.text for letter in page.letters if letter.colour == "1f6280")
        return "".join(blue).replace(" ", "")

    assert answers(key) == "".join(answer for kind in kinds for answer in kind)
    assert answers(sheet) == "".join(kind[0] for kind in kinds)


def test_under_any_rules_the_exercises_fit_the_game_and_meet_each_ban():
    for seed, rules in enumerate(many_rules(100)):
        for sheet in worksheets(seed, rules):
            rows = [exercise["row"] for exercise in (*sheet["read"], *sheet["make"])]
            numbers = {int(row, 2) for row in rows}
            assert (len(numbers), max(map(len, rows))) == (12, rules.turns)
            for exercise in sheet["choose"]:
                scores = ends(exercise["digit"], exercise["row"], rules)
                assert exercise["ends"] == scores
                assert len(exercise["row"]) < rules.turns
                assert scores.pop(exercise["best"]) > (scores.popitem()[1] or 0)
            for ban in rules.placement.bans:
                met = (e for e in sheet["choose"] if e["digit"] == ban.place.digit)
                assert any(ban.applies_to(exercise["row"]) for exercise in met)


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
