"""A heading with a slip in it is read or refused. The record never opens without it."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from binary_matchbox import RecordError, read_record

HEADINGS = [
    "Date: 2025-03-01",
    "Fecha: 2025-03-01",
    "Help: B",
    "Ayuda: A, B",
    "Totals A 412, B 380",
    "Totales B 380, A 412",
    "Rules: target=500",
    "Reglas: quemas=no",
    "A: Ana",
]
PREFIXES = ["", "> ", "\u2022 ", "3) ", "Noa: ", "[25/12, 10:02] Noa: ", "<noa> ", "\u200e", "~"]
REST = "\nB: Bea\nRound 1\n1. A R1"


@st.composite
def damaged(draw):
    """A heading, and the same with a slip in its label and perhaps something in front."""
    heading = draw(st.sampled_from(HEADINGS))
    at = draw(st.integers(0, heading.index(" ") - 1))
    before, here, after = heading[:at], heading[at], heading[at + 1 :]
    stray = draw(st.sampled_from("eostz .-;\xe9\u200b\u0430"))
    slips = [after, stray + after, stray + here + after, here * 2 + after]
    slips += [after[0] + here + after[1:], here + after]
    return heading, draw(st.sampled_from(PREFIXES)) + before + draw(st.sampled_from(slips))


@settings(max_examples=1000)
@given(damaged(), st.sampled_from(["", "Club night\n"]))
def test_a_damaged_heading_is_read_as_it_was_meant_or_refused_at_its_line(headings, title):
    clean, slipped = headings
    assume("A::" not in slipped)  # a name may start with a colon
    try:
        outcome = read_record(title + slipped + REST)
    except RecordError as refusal:
        outcome = refusal.line
    assert outcome in (read_record(clean + REST), 1 + title.count("\n"))
