from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox import Record, read_record, write_record
from tests.games import EXAMPLE, matches, seats

names = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["A", "b", "Ronda", "leads", "resigns", "1.", "#", "R1", "x\nB resigns", "\ud800", "pass"]
)
records = st.builds(
    Record, matches(), st.tuples(names, names), st.none() | st.dates(), st.frozensets(seats)
)


def test_the_example_is_written_as_it_was_read():
    assert write_record(read_record(EXAMPLE)) == EXAMPLE


@given(records)
def test_a_written_record_reads_back_equal(record):
    text = write_record(record)
    assert read_record(text) == read_record(text.encode()) == record
