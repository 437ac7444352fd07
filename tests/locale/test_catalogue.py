import json
import re
from string import Formatter

import pytest

from binary_matchbox import PASS, Place, delta, omega, phi, read_move, sigma
from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import LANGUAGES, catalogue, translate
from tests.games import ROOT

SOURCE = "\n".join(
    file.read_text("utf-8")
    for folder in ("src", "scripts")
    for file in (ROOT / folder).rglob("*.[pj][ys]")
)


def parameters(template):
    forms = [template] if isinstance(template, str) else template
    return [{name for _, name, _, _ in Formatter().parse(form) if name} for form in forms]


def test_both_languages_have_the_same_messages_with_the_same_parameters():
    english, spanish = (
        {code: parameters(template) for code, template in catalogue(language).items()}
        for language in LANGUAGES
    )
    assert english == spanish
    assert all(all(catalogue(language).values()) for language in LANGUAGES)


def test_no_message_is_in_two_parts():
    parts = (ROOT / "src/binary_matchbox/locale").glob("*/en.json")
    assert sum(len(json.loads(part.read_bytes())) for part in parts) == len(catalogue("en"))


def test_every_message_that_the_code_names_is_in_the_catalogue():
    groups = "|".join({code.partition(".")[0] for code in catalogue("en")})
    named = set(re.findall(rf'"((?:{groups})\.[\w.]+)(?<!\.tsv)"', SOURCE))
    assert len(named) > 100
    assert named <= set(catalogue("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_as_shown_can_be_typed(language):
    for move in (*Place, PASS, delta(1, 2), sigma(8, 1), phi(4), omega(2, 1)):
        assert read_move(Screen(language).notation(move)) == move


def test_a_count_chooses_the_plural():
    assert translate("es", "perft.count", count=1, depth=0).startswith("1 secuencia ")
    assert translate("es", "perft.count", count=0, depth=9).startswith("0 secuencias ")
