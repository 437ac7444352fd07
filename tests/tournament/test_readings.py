import pytest

from binary_matchbox.rules import Row
from binary_matchbox.tournament.readings import Tally, class_readings, slip_in
from tests.tournament.events import Event


@pytest.mark.parametrize(
    ("answer", "judged"),
    [
        (26, (None, None)),
        (None, ("skipped", None)),
        (11010, ("copied", None)),
        (11, ("backwards", None)),
        (3, ("counted", None)),
        (10, ("missed", 16)),
        (30, ("extra", 4)),
        (52, ("doubled", None)),
        (5, ("zeros", None)),
        (25, ("other", None)),  # 1 less, but the row has no 1 there to miss
    ],
)
def test_a_wrong_answer_is_named_and_blames_a_place_only_if_it_is_off_by_that(answer, judged):
    assert slip_in(Row("11010"), answer) == judged


def test_a_class_is_summed_up_by_pupil_and_by_place_value():
    tallies = [
        Tally(2, 3, None, None, 1),
        Tally(2, 5, "missed", 16, 2),
        Tally(2, 5, "skipped", None, 1),
        Tally(3, 5, None, None, 4),
    ]
    readings = class_readings(Event(3, rules="turns=5").room, tallies)
    assert [[*one.values()][1:] for one in readings["readers"]] == [
        ["P3", 4, 4, None],
        ["P2", 4, 1, "missed"],
        ["P1", 0, 0, None],
    ]
    assert [[*one.values()] for one in readings["places"]] == [
        [16, 6, 2], [8, 6, 0], [4, 7, 0], [2, 7, 0], [1, 7, 0],
    ]  # fmt: skip
    assert readings["slips"] == [{"slip": "missed", "count": 2}, {"slip": "skipped", "count": 1}]
