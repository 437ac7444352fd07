"""What the lessons say about their positions is true."""

import pytest

from binary_matchbox import L1, A, Phase, read_record
from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.coach.lessons import LESSONS
from binary_matchbox.locale import catalogue
from binary_matchbox.strategy import shipped
from tests.games import EXAMPLE

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


def scores_after(lesson):
    return {move: lesson.view.position.play(move).scores for move in lesson.view.legal_moves}


@pytest.mark.parametrize(
    ("name", "before", "after", "meets_the_task"),
    [
        ("read", (2, 6), (10, 6), lambda mine, theirs: mine == 10),
        ("right", (5, 6), (10, 6), lambda mine, theirs: mine == 10),
        ("restriction", (5, 14), (5, 14), lambda mine, theirs: mine == 5),
        ("delta", (2, 4), (10, 0), lambda mine, theirs: mine >= 8),
        ("phi", (6, 9), (14, 1), lambda mine, theirs: theirs < 8),
        ("sigma", (1, 10), (8, 10), lambda mine, theirs: mine >= 8),
        ("omega", (4, 6), (8, 6), lambda mine, theirs: mine == 8),
        ("behind", (4, 8), (4, 8), lambda mine, theirs: mine < 8),
    ],
)
def test_a_lesson_accepts_just_the_moves_that_do_what_it_asks(name, before, after, meets_the_task):
    lesson, scores = BY_NAME[name], scores_after(BY_NAME[name])
    assert lesson.view.position.scores == before
    assert lesson.answers == [move for move in scores if meets_the_task(*scores[move])]
    assert {scores[move] for move in lesson.answers} == {after}
    assert {f"lesson.{name}{part}" for part in ("", ".idea", ".task", ".done")} <= set(
        catalogue("en")
    )


def test_the_lesson_on_the_restriction_shows_it():
    assert L1 not in BY_NAME["restriction"].view.legal_moves


def test_staying_behind_really_is_best_in_its_lesson():
    lesson = BY_NAME["behind"]
    values = shipped().open_hand.move_values(lesson.view)
    assert [max(values, key=values.get)] == lesson.answers
    after = lesson.view.position.play(lesson.answers[0])
    assert (after.phase, after.to_move) == (Phase.DECIDE, A)


def test_the_guided_example_is_the_designers_and_has_words_for_every_step():
    record = read_record(EXAMPLE_ROUND)
    assert record == read_record(EXAMPLE)
    steps = {f"example.{step}" for step in range(len(record.match.round.history) + 1)}
    assert steps == {code for code in catalogue("en") if code.startswith("example.")}
