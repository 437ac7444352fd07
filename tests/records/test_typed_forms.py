"""However a person types or saves the example, it is the same match."""

import codecs
import re
import unicodedata

import pytest

from binary_matchbox import PASS, A, B, HouseRules, read_record
from binary_matchbox.records import read_rules
from tests.games import EXAMPLE

MATCH = read_record(EXAMPLE).match
NAMED = "A: José\nB: Begoña\n" + EXAMPLE


def swapped(text=EXAMPLE, **words):
    for old, new in words.items():
        text = re.sub(rf"\b{old}\b", new, text)
    return text


def called(a, b):
    return f"A: {a}\nB: {b}\n" + re.sub(r"\b[AB]\b", lambda m: (a, b)[m[0] == "B"], EXAMPLE)


SPANISH = swapped(
    EXAMPLE.replace("A leads", "empieza A"),
    Round="Ronda", Deal="Reparto", deck="mazo", phi="fi", L0="I0", L1="I1", R0="D0", R1="D1",
)  # fmt: skip

FORMS = {
    "upper case": EXAMPLE.upper(),
    "lower case": EXAMPLE.lower(),
    "semicolons": EXAMPLE.replace(",", ";"),
    "only spaces": EXAMPLE.replace(",", ""),
    "only commas": EXAMPLE.replace(", ", ","),
    "brackets": EXAMPLE.replace(". ", ") "),
    "no space after the number": EXAMPLE.replace(". ", "."),
    "Turn n:": re.sub(r"(\d)\.", r"Turn \1:", EXAMPLE),
    "Turno n:": re.sub(r"(\d)\.", r"Turno \1:", SPANISH),
    "tabs": EXAMPLE.replace(" ", "\t"),
    "non-breaking spaces": EXAMPLE.replace(" ", "\xa0"),
    "blank lines and indents": "\n" + EXAMPLE.replace("\n", " \n\n  "),
    "no last line end": EXAMPLE.rstrip(),
    "Windows line ends": EXAMPLE.replace("\n", "\r\n"),
    "old Mac line ends": EXAMPLE.replace("\n", "\r"),
    "invisible characters": EXAMPLE.replace(" ", "\u200b \u200e"),
    "Greek": swapped(delta="Δ", sigma="Σ", phi="Φ", omega="Ω"),
    "small Greek": swapped(delta="δ", sigma="\u03c3", phi="φ", omega="ω"),
    "look-alikes": swapped(delta="\u2206", sigma="\u2211", phi="\u03d5", omega="\u2126"),
    "pasa": SPANISH.replace("pass", "pasa"),
    "paso": SPANISH.replace("pass", "paso"),
    "places in either order": EXAMPLE.replace("16 8", "8 16").replace("32 1", "1 32"),
    "first cards on the left": EXAMPLE.replace("1. A R1, B R0", "1. A L1, B L0"),
    "no leader": EXAMPLE.replace(", A leads", ""),
    "no passes": re.sub(r", . pass", "", EXAMPLE),
    "needless passes": EXAMPLE.replace("A L1\n", "A L1, A pass\n").rstrip() + ", A pass",
    "rows": EXAMPLE.replace("a 2 1", "a 2 1 = 00 10").replace("B pass", "B pass =1 0"),
    "comments": "# a game\n" + EXAMPLE.replace("\n", " # R1 = 2\n").replace("pass ", "pass"),
    "titles": "A friendly game\n25.12.2026, by the Nile delta\n1. First of three\n\n" + EXAMPLE,
    "standard rules": "Rules: target=1000 specials=omega,phi,sigma,delta burns=yes\n" + EXAMPLE,
    "stray colons": EXAMPLE.replace("deck", "deck:")
    .replace("A 10", "A: 10")
    .replace("1,", "1.", 1),
    "Greek with no space": EXAMPLE.replace("delta ", "Δ").replace("phi ", "Φ"),
    "a name like a comment": "A: #\n" + EXAMPLE + "# resigns",
    "names": called("Ana", "Bea"),
    "names in another case": "A: JOSÉ\nB: bea\n" + swapped(A="Jose", B="BEA"),
    "decomposed accents": unicodedata.normalize("NFD", called("José", "Begoña")),
    "names with marks": called("C#", "Mary-Jo"),
    "names that are keywords": called("Ronda", "Delta"),
    "names that are letters": "A: B\nB: A\n" + EXAMPLE,
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_typed_form_gives_the_same_match(text):
    assert text != EXAMPLE
    assert read_record(text).match == MATCH


@pytest.mark.parametrize(
    "data",
    [
        *(NAMED.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")),
        NAMED.encode("utf-16-le"),
        NAMED.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + NAMED.encode("utf-16-be"),
    ],
    ids=lambda data: data[:6].hex(),
)
def test_every_encoding_gives_the_same_record(data):
    assert read_record(data) == read_record(NAMED)


def test_the_heading_reads_the_same_in_spanish():
    english = (
        "Date: 2025-03-01\nHelp: A, B\nTotals A 412, B 380\n"
        "Rules: target=500 scoring=winner burns=no placement=free specials=phi,delta\n"
        "Round 4, B leads\nB resigns"
    )
    spanish = (
        "Fecha: 2025-03-01\nAyuda: B A\nTotales B 380, A 412\n"
        "Reglas: especiales=Δ, fi objetivo=500 puntuación=ganador quemas=no colocacion=libre\n"
        "Ronda 4, empieza B\nB abandona"
    )
    record = read_record(english)
    assert record == read_record(spanish)
    assert record.match.rules == HouseRules(500, "winner", False, "free", ("delta", "phi"))
    assert (str(record.date), record.helped) == ("2025-03-01", {A, B})
    assert (record.match.round_number, record.match.totals) == (4, (412, 380))
    assert record.match.outcome.winner is A
    assert read_rules("puntuacion=ambos quemas=sí colocación=estándar") == HouseRules()
    assert (
        read_rules("especiales=ninguna") == read_rules("specials=none") == HouseRules(specials=())
    )


def test_a_name_runs_to_the_end_of_its_line():
    assert read_record("A: Ana #1, the = best\nRound 1").names == ("Ana #1, the = best", "")


def test_the_first_move_shows_who_leads_and_otherwise_a_does():
    deal = "Round 1\nDeal A 10, B 00, deck 111101001010\n"
    assert read_record(deal + "1. B R0").match.round.first_leader is B
    assert read_record(deal).match.to_move is A


@pytest.mark.parametrize("end", ["", " = 1 0"])
def test_a_record_that_stops_before_a_special_leaves_the_lower_player_to_move(end):
    match = read_record("Round 1\n1. A R1, B R0" + end).match
    assert match.to_move is B
    assert PASS in match.legal_moves


def test_a_pass_on_a_tie_is_dropped():
    assert read_record("Round 1\n1. A R1, B R1, B pass") == read_record("Round 1\n1. A R1, B R1")


def test_a_player_may_resign_on_a_turns_line():
    assert read_record("Round 1\n1. A R1, B resigns").match.outcome.winner is A
