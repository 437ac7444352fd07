import json

import pytest

from binary_matchbox import Match, Record, read_record
from binary_matchbox.records import tidy_name
from binary_matchbox.table import loads
from tests.games import EXAMPLE

BLANKS = (
    "\u200b\u3164\u2800\uffa0\u115f\u1160\u200d\ufe0f\u2060\xad\u180e\u034f\U000e0020\x7f\ufffc"
)
REAL = {
    "a family": "\U0001f468\u200d\U0001f469\u200d\U0001f467",
    "a rainbow flag": "\U0001f3f3\ufe0f\u200d\U0001f308",
    "a heart on fire": "Ana \u2764\ufe0f\u200d\U0001f525",
    "Wales": "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "a keycap": "1\ufe0f\u20e3",
    "Persian": "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    "Malayalam": "\u0d30\u0d3e\u0d1c\u0d28\u0d4d\u200d",
    "a kanji's variant": "\u845b\U000e0100\u57ce",
    "a macron": "\xaf",
}


@pytest.mark.parametrize("name", [*BLANKS, BLANKS, " ".join(BLANKS)], ids=ascii)
def test_a_name_that_shows_as_nothing_is_no_name(name):
    assert Record(Match.start(), (name, "Bea")).names == ("", "Bea")
    assert read_record(f"A: {name}\nRound 1").names == ("", "")


@pytest.mark.parametrize("name", REAL.values(), ids=REAL)
def test_a_name_keeps_the_invisible_characters_that_shape_it(name):
    assert tidy_name(f"\u200e{name}\u200b") == name
    assert read_record(f"> A: {name}\nRound 1").names == (name, "")


@pytest.mark.parametrize(
    "name",
    [
        "O\u2019Neil",
        "Noa?!",
        "**Noa**",
        "> Noa",
        "\uff2e\uff4f\uff41",
        "Noa (edited)",
        "[10:02] Noa: Round 1",
        "Totals A 4, B 3",
        "Noa 10:02",
        "Cheers",
        "--",
        "Round",
        "1.",
    ],
    ids=ascii,
)
def test_a_saved_name_is_never_taken_for_something_pasted(name):
    lines = [f"A: {name}", "B: Bea", "Date: 2025-03-01", "", *EXAMPLE.split("\n")]
    table = loads(json.dumps({"format": 1, "seed": "1", "computer": None, "record": lines}))
    assert (table.record.names, table.match) == ((name, "Bea"), read_record(EXAMPLE).match)
