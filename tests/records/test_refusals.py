import pytest
from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox import IllegalMoveError, RecordError, UnreadableError, read_record
from binary_matchbox.records import MAX_BYTES
from tests.games import EXAMPLE

ONES = "Round 1\n" + "".join(f"{turn}. A R1, B R1\n" for turn in range(1, 5))

REFUSALS = [
    (EXAMPLE.replace("5. A R1", "5. A L1"), 7, "illegal.restriction"),
    (EXAMPLE.replace("1. A R1, B R0", "1. A R1, B R1"), 3, "illegal.not_held"),
    (ONES + "5. A R1", 6, "illegal.ninth_card"),
    (EXAMPLE.replace("3. B R1, A L1", "3. A L1, B R1"), 5, "illegal.out_of_turn"),
    (EXAMPLE.replace("phi 2", "delta 2 2"), 6, "illegal.special_used"),
    (EXAMPLE.replace("7. B R0, A L1", "7. B R0, A L1, A phi 1"), 9, "illegal.special_used"),
    ("Rules: target=100\n" + EXAMPLE + "Round 2", 12, "illegal.match_over"),
    ("Rules: target=100\n" + EXAMPLE + "9. A R1", 12, "illegal.match_over"),
    ("Round 1\nB resigns\n1. A R1", 3, "illegal.match_over"),
    ("Round 1\n1. A R1, A resigns, B R1", 2, "illegal.match_over"),
    ("Round 1\n1. A R1, B R1, A resigns, B pass", 2, "illegal.match_over"),
    (EXAMPLE + "9. A R1", 11, "illegal.round_over"),
    (ONES + "Round 2", 6, "illegal.round_unfinished"),
    ("Round 1\n1. A R1, B R1, B phi 1", 2, "illegal.tie"),
    ("Round 1\n1. A R1, B R0, A pass", 2, "illegal.must_decide"),
    ("Round 1\n1. A R1, B R0, B pass, B pass", 2, "illegal.must_place"),
    ("Round 1\n1. A pass", 2, "illegal.must_place"),
    ("Round 1\n1. A R1, B R1, A R1", 2, "record.turn_complete"),
    ("Round 1\n1. A R1\n2. B R1", 3, "record.turn_unfinished"),
    ("Round 1\n1. A R1, B R1\n3. A R1", 3, "record.turn_number"),
    (EXAMPLE.replace("a 2 1", "a 2 1 = 10 00"), 4, "record.rows"),
    (EXAMPLE + "Round 2, B leads", 11, "record.wrong_leader"),
    (EXAMPLE + "Round 2\n1. B R1", 12, "illegal.out_of_turn"),
    (EXAMPLE + "Round 3", 11, "record.round_number"),
    ("Round 3", 1, "record.needs_totals"),
    ("Totals A 1200, B 3\nRound 9", 2, "setup.already_won"),
    ("Totals A 1, A 3", 1, "record.seat_twice"),
    ("Round 1\nDeal A 11, B 00, deck 111101001011", 2, "setup.deal_cards"),
    ("Round 1\nDeal A 10, B 00, deck 1111", 2, "setup.deal_size"),
    ("Round 1\n1. A R1\nDeal A 10, B 00, deck 111101001010", 3, "record.late_deal"),
    (EXAMPLE + "Rules: burns=no", 11, "record.late_heading"),
    ("A: Ana\nA: Bea", 2, "record.heading_twice"),
    ("Rules: target=5", 1, "setup.target"),
    ("Rules: burns=no burns=yes", 1, "unreadable.rule_twice"),
    ("Rules: burns=no quick", 1, "unreadable.preset_first"),
    ("Rules: burns=maybe", 1, "unreadable.unexpected"),
    ("Rules: target=1,000", 1, "unreadable.separators"),
    ("Round 1\n1. A R1\n1. B R0", 3, "record.turn_on_one_line"),
    ("Round 1\nA R1, B R0", 2, "record.turn_on_one_line"),
    ("Round 1\n1. A R1, B R0, B phi 1 1", 2, "unreadable.phi_takes_one"),
    *(
        (f"{heading}\nRound 1", 1, "unreadable.unexpected")
        for heading in ("Target: 500", "Total A 4, B 3", "Empieza B", "B leads", "Round1")
    ),
    ("Rules: specials=", 1, "unreadable.missing"),
    ("Date: 01/03/2025", 1, "unreadable.unexpected"),
    ("Round 1\n1. A R2", 2, "unreadable.unexpected"),
    ("Round 1\n1. A R1, B R0, B delta 1", 2, "unreadable.missing"),
    ("Round 1\n1. A R1, B R0, B phi " + "9" * 5000, 2, "unreadable.unexpected"),
    ("A: Ana\nB: Ana\nRound 1\n1. Ana R1", 4, "unreadable.unexpected"),
    (EXAMPLE + "What a game", 11, "unreadable.unexpected"),
    ("A: Ana\nWhat a game\n" + EXAMPLE, 2, "unreadable.unexpected"),
    ("Rule: target=500\n" + EXAMPLE, 1, "unreadable.unexpected"),
    ("Ana R1, Bea R0\n" + EXAMPLE, 1, "unreadable.unexpected"),
    ("Round of drinks\n" + EXAMPLE, 1, "unreadable.unexpected"),
    ("1. A R1, B R0", 1, "record.no_round"),
    ("", None, "record.no_round"),
    ("A shopping list\n", None, "record.no_round"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "record.not_text"),
    (b"{\\rtf1\\ansi Round 1}", None, "record.not_text"),
    (b"#" * (MAX_BYTES + 1), None, "record.too_big"),
]


@pytest.mark.parametrize(("source", "line", "code"), REFUSALS, ids=[case[2] for case in REFUSALS])
def test_a_bad_record_is_refused_with_its_line_and_cause(source, line, code):
    with pytest.raises(RecordError) as refusal:
        read_record(source)
    assert (refusal.value.line, refusal.value.cause.code) == (line, code)
    assert len(str(refusal.value)) < 250


def test_unreadable_and_illegal_moves_are_different_errors():
    for move, kind in (("X1", UnreadableError), ("pass", IllegalMoveError)):
        with pytest.raises(RecordError) as refusal:
            read_record(f"Round 1\n1. A {move}")
        assert type(refusal.value.cause) is kind


def test_lines_are_counted_as_an_editor_counts_them():
    with pytest.raises(RecordError, match="line 4"):
        read_record("# a\x0cb\u2028c\r\n\rRound 1\n1. A R2")


def test_a_file_of_exactly_the_limit_is_read():
    assert read_record(EXAMPLE.ljust(MAX_BYTES, "#").encode()) == read_record(EXAMPLE)


def refusal_or_record(source):
    try:
        return read_record(source)
    except RecordError as refusal:
        return str(refusal)


@given(st.binary() | st.text())
def test_nothing_crashes_the_reader(source):
    assert refusal_or_record(source)


def test_no_word_can_be_lost_or_replaced_so_as_to_crash_the_reader():
    words = EXAMPLE.replace("\n", " \n ").split(" ")
    for stranger in ["", "\n", "=", "0", "A", "pass", "resigns", "Round", "Deal", "2.", "phi"]:
        for index in range(len(words)):
            assert refusal_or_record(" ".join([*words[:index], stranger, *words[index + 1 :]]))
