import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox import Match, Record, read_record, write_record
from binary_matchbox.locale import LANGUAGES
from tests.games import EXAMPLE, house_rules, matches, seats

names = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["A", "b", "Ronda", "leads", "resigns", "1.", "#", "R1", "x\nB resigns", "\ud800", "pass"]
)
records = st.builds(
    Record, matches(), st.tuples(names, names), st.none() | st.dates(), st.frozensets(seats)
)


def test_the_example_is_written_as_it_was_read():
    assert write_record(read_record(EXAMPLE)) == EXAMPLE


def test_spanish_has_its_own_words_and_leaves_names_alone():
    english = """A: pass R1
Date: 2025-03-01
Rules: target=500 placement=free specials=phi
Help: B
Totals A 1, B 2
Round 2, A leads
Deal A 10, B 00, deck 111101001010
1. A R1, B R0, B pass
2. A L0, B R0, B phi 2
A resigns"""
    spanish = """A: pass R1
Fecha: 2025-03-01
Reglas: objetivo=500 puntuación=ambos quemas=sí colocación=libre especiales=fi
Ayuda: B
Totales A 1, B 2

Ronda 2, empieza A
Reparto A 10, B 00, mazo 111101001010
1. A D1, B D0, B pasa
2. A I0, B D0, B fi 2
A abandona
"""
    assert write_record(read_record(english), "es") == spanish


@given(house_rules)
def test_no_house_rule_is_left_in_english(rules):
    english, spanish = (
        set(re.findall(r"[^\W\d]{2,}", write_record(Record(Match.start(rules=rules)), language)))
        for language in LANGUAGES
    )
    assert english & spanish <= {"no", "delta", "sigma", "omega"}


@pytest.mark.parametrize("language", LANGUAGES)
@given(records)
def test_a_written_record_reads_back_equal(language, record):
    text = write_record(record, language)
    assert read_record(text) == read_record(text.encode()) == record
