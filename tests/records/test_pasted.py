"""A record out of a chat, a mail or a word processor is the clean record, or is refused by line."""

import re
import textwrap

import pytest

from binary_matchbox import RecordError, read_record
from tests.games import DATA, EXAMPLE

CLEAN = (
    "A: Noa\nB: O'Neil\nDate: 2025-03-01\nHelp: A, B\nTotals A 412, B 380\n"
    "Rules: target=900 scoring=both burns=yes placement=standard specials=delta,sigma,phi,omega\n"
    + EXAMPLE.replace("a 2 1", "a 2 1 = 00 10")
    + "Round 2, A leads\n1. A R1\nO'Neil resigns\n"
)
RECORD = read_record(CLEAN)
NAMES, BODY = CLEAN[: CLEAN.index("Date")], CLEAN[CLEAN.index("Date") :]


def pasted(name):
    return (DATA / "pasted" / f"{name}.txt").read_bytes()


def each_line(form, text=CLEAN):
    lines = enumerate(text.splitlines(), 1)
    return "\n".join(form.format(line, number=number) for number, line in lines)


def refusal(source):
    with pytest.raises(RecordError) as refused:
        read_record(source)
    return refused.value.line, refused.value.cause.code


@pytest.mark.parametrize(
    ("name", "clean"),
    [
        ("invisible_first", "A: Noa\nRound 1\n1. A R1"),
        ("invisible_second", "A: Noa\nB: Teo\nRound 1\n1. A R1"),
        ("chat_stamp", "Totals A 412, B 380\nRound 1\n1. A R1"),
        ("dash", "Date: 2025-03-01\nRound 1"),
        ("apostrophe", "A: O'Neil\nRound 1\n1. A R1"),
        ("marks", "Round 1\n1. A R1, B R0"),
        ("wrapped", "Round 1\n1. A R1, B R0"),
    ],
)
def test_a_pasted_file_reads_as_its_clean_form(name, clean):
    record = read_record(pasted(name))
    assert (record, record.skipped) == (read_record(clean), ())


def test_a_pasted_file_that_is_in_doubt_is_refused():
    assert refusal(pasted("typo_on_top")) == (1, "record.like_heading")
    assert refusal(pasted("two_games")) == (6, "record.second_game")


LINE_FORMS = [
    "> {}",
    ">> > {}",
    "[25/12, 10:02] Teo: {}",
    "\u200e[25/12/26, 10:02:33\u202fPM] ~\u202fTeo Ruiz: {}",
    "[10:02, 25/12/2026] \u202a+34 600 11 22 33\u202c: {}",
    "25/12/2026, 10:02\xa0p.\xa0m. - Teo: {}",
    "[25.12.2026 10.02] Teo: {}",
    "10:02:33 From Teo to Everyone: {}",
    "[10:02] <teo> {}",
    "[10:02] {}",
    "[10:02] Ronda: {}",
    "[10:02] A: {}",
    "> [10:02] Teo: {} <This message was edited>",
    "\u2022\t{}",
    "\uf0b7 {}",
    "- {}",
    "\u2013 {}",
    "* {}",
    "o\t{}",
    "{number}.\t{}",
    "{number}) {}",
    "**{}**",
    "_{}_",
    "`{}`",
    "\u201c{}\u201d",
    "\u3000{}\u3000",
]
FORMS = {form: each_line(form) for form in LINE_FORMS} | {
    "a block of code": f"```text\n{CLEAN}```",
    "in quotation marks": f"\xab{CLEAN.strip()}\xbb",
    "bold labels": re.sub(r"(?m)^(\w+:)", r"**\1**", CLEAN),
    "players": CLEAN.replace("A: ", "Player A: ").replace("B: ", "Jugador B: "),
    "ruled": CLEAN.replace("Round", "-----\nRound").replace("Deal", "=====\nDeal"),
    "full stops": NAMES + each_line("{}.", BODY),
    "full width": NAMES.replace(":", "\uff1a").replace("A", "\uff21")
    + re.sub("[!-~]", lambda c: chr(ord(c[0]) + 0xFEE0), BODY).replace(" ", "\u3000"),
    "ideographic marks": CLEAN.replace(",", "\u3001").replace(".", "\u3002"),
    "dashes between moves": CLEAN.replace(", ", " \u2013 "),
    "a rule like a signature's": CLEAN.replace("O'Neil resigns", "--\nO'Neil resigns"),
    "soft breaks": CLEAN.replace("\n", "\v"),
    "line separators": CLEAN.replace("\n", "\u2028"),
    "an end-of-file mark": CLEAN + "\x1a",
    "a mangled byte-order mark": "\xef\xbb\xbf" + CLEAN,
    **{f"dash {dash!a}": CLEAN.replace("-", dash) for dash in "\u2010\u2011\u2013\u2014\u2212"},
    **{f"quote {c!a}": NAMES + BODY.replace("'", c) for c in "\u2018\u2019\u02bc\xb4"},
    **{
        f"mark {mark!a}": re.sub(r"[LR][01]|pass|delta 2 1|phi 2", rf"\g<0>{mark}", CLEAN)
        for mark in ("?!", "?", "??", " ?!", " ??", "!", "\u2048", "\uff1f")
    },
}


@pytest.mark.parametrize("text", FORMS.values(), ids=map(ascii, FORMS))
def test_every_pasted_form_gives_the_same_record(text):
    record = read_record(text)
    assert text != CLEAN
    assert (record, record.skipped) == (RECORD, ())


@pytest.mark.parametrize("quote", ["", "> "])
def test_lines_may_be_wrapped_at_any_width(quote):
    for width in range(1, 73):
        lines = (
            part
            for line in BODY.replace("O'Neil", "B").splitlines()
            for part in textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)
        )
        assert read_record(each_line(quote + "{}", NAMES + "\n".join(lines))) == RECORD, width


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ("1. A R1?!\nRound 1", 1, "record.no_round"),
        ("Round 1\n1. A R1,\nB R7", 3, "unreadable.unexpected"),
        ("Round 1\n1. B R1, B R1,\nA R0", 2, "illegal.out_of_turn"),
        ("Round 1\n1. A R1,\n\nA R0", 4, "illegal.out_of_turn"),
        ("Round 1\n1. A R1, B R1\nA R0, B R0", 3, "record.turn_complete"),
        ("Round 1\n1. A R1, B R0, B delta 1\n2. A R1", 2, "unreadable.missing"),
        ("Round 1\n1. A R1\n[10:03] Teo: I give up", 3, "unreadable.unexpected"),
        ("Round 1\n1. A R1\nB resings", 3, "unreadable.unexpected"),
        ("Round 1\n1. A R1\n~B resigns~", 3, "unreadable.unexpected"),
        ("Round 1\n[10:02] 1. A R1, so: B resigns", 2, "unreadable.unexpected"),
        ("Round 1\n1. A R1\n-- \nTeo\nTotls A 4, B 3", 5, "record.like_heading"),
        ("B: Teo\nRound 1\n1. A R1\nTeo resigns 10:02", 4, "unreadable.unexpected"),
        ("Round 1\n1. A R1\nThanks, B resigns", 3, "unreadable.unexpected"),
    ],
)
def test_the_line_at_fault_is_named(text, line, code):
    assert refusal(text) == (line, code)


@pytest.mark.parametrize(
    "mark", "\xad\u034f\u061c\u200b\u200c\u200d\u200e\u202e\u2060\u2066\u3164\ufe0f\ufeff\U000e0041"
)
def test_an_invisible_mark_changes_nothing_anywhere(mark):
    text = "Club night\n" + each_line("> [25/12, 10:02] Teo: {}")
    for clean in (CLEAN, text):
        record = read_record(mark + mark.join(clean) + mark)
        assert (record, record.skipped) == (RECORD, read_record(clean).skipped)


TITLES = [
    "A friendly game",
    "A Friendly Game",
    "Plan B: revenge",
    "League: round 3",
    "Ana v Kate, 2025-03-01",
    "Result: A 174, B 193",
    "Target 500 challenge",
    "1. Date night",
    "- Rules are as usual",
    "Help!",
    'The "phi 4" game, in room L1.',
    '"Round the world"',
    "[10:02] Noa: round two tonight?",
    "On Fri, 25 Dec 2026 at 10:02, Noa <noa@example.org> wrote:",
    "From: Noa\nDate: Fri, 25 Dec 2026 10:02\nSubject: Deal with it",
]


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_passed_over_and_reported(title):
    for text in (CLEAN, EXAMPLE):
        record = read_record(f"{title}\n\n{text}")
        assert (record, record.skipped) == (read_record(text), tuple(title.splitlines()))


@pytest.mark.parametrize(
    "signature",
    ["--\nNoa\n10 Mill Lane", "Sent from my iPhone", "Un saludo,\nNoa", "Cheers\nA. Ruiz"],
)
def test_a_signature_is_passed_over_and_reported(signature):
    record = read_record(CLEAN + "\n" + signature)
    assert (record, record.skipped) == (RECORD, tuple(signature.removeprefix("--\n").splitlines()))


@pytest.mark.parametrize(
    "byline", ["Noa, [25.12.2026 10:02]", "Noa \u2014 Today at 10:02 AM", "[10:02]"]
)
def test_who_wrote_each_message_is_passed_over_and_reported(byline):
    record = read_record(each_line(byline + "\n{}"))
    assert (record, record.skipped) == (RECORD, (byline,) * CLEAN.count("\n"))


@pytest.mark.parametrize(
    "heading",
    [
        "A 412, B 380",
        "Score so far: A 412 - B 380",
        "Totls Ana 412, Bea 380",
        "Noa: Totals A 412, B 380",
        "Noa: A: Ana",
        "A; Ana",
        "\u0410: Ana",
        "A Ana\nB: Bea",
        "A. Ana\nB. Bea",
        "Dtae: 1/3/2025",
        "Match date 2025-03-01",
        "[10:02] Noa: Fehca: 2025-03-01",
        "Hlep: A",
        "Aiuda A y B",
        "Rulez: target 500",
        "Targt: 500",
        "burns no",
        "Ruond 1",
        "Noa: Round 1, B leads",
    ],
)
def test_something_like_a_heading_is_refused(heading):
    assert refusal(f"Club night\n{heading}\nRound 1") == (2, "record.like_heading")


@pytest.mark.parametrize(
    "second",
    [EXAMPLE, CLEAN, "The rematch\n\n" + CLEAN, each_line("> {}"), "Totals A 1, B 2\nRound 5"],
    ids=["bare", "with names", "with a title", "quoted", "joined late"],
)
def test_a_second_game_is_named_as_the_cause(second):
    assert refusal(CLEAN + second) == (CLEAN.count("\n") + 1, "record.second_game")


def test_a_second_game_may_follow_one_that_is_unfinished():
    assert refusal("Round 1\n1. A R1\nRound 1\n1. A R0") == (3, "record.second_game")
    assert refusal(EXAMPLE + "A: Ana\nRound 2") == (11, "record.late_heading")
