import datetime
from collections import Counter

import pytest

from binary_matchbox import A, B, Phase, Swap
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.puzzles import (
    PUZZLES_FILE,
    Difficulty,
    Theme,
    puzzle_of_the_day,
    puzzles,
)
from binary_matchbox.strategy import shipped
from scripts.build_puzzles import found_in, text_of
from tests.coach.positions import worth

EVERY = list(puzzles().values())


def margins(puzzle):
    """Each move's worth: by the rule book's own minimax from turn 7, and before it by the coach."""
    view = puzzle.view
    if view.position.turn >= 7:
        return {move: worth(view, move) for move in view.legal_moves}
    decision = Decision.of(view, shipped())
    return {move: decision.option(move).margin for move in view.legal_moves}


def test_every_answer_is_clearly_better_than_every_other_move():
    for puzzle in EVERY:
        found = margins(puzzle)
        best = max(found.values())
        others = [margin for move, margin in found.items() if move not in puzzle.answers]
        assert min(found[move] for move in puzzle.answers) > best - 0.5, puzzle.name
        assert max(others) <= best - 8 + 1e-9, puzzle.name


def steals_the_top_card(before, after):
    return before.rows[B].replace("1", "0", 1) == after.rows[B]


@pytest.mark.parametrize(
    ("theme", "shows"),
    [
        (Theme.STEAL, steals_the_top_card),
        (Theme.DUCK, lambda _, after: after.phase is Phase.DECIDE and after.to_move is A),
        (Theme.SAVE, lambda before, after: before.unplayed("0") > after.unplayed("0")),
        (Theme.BURN, lambda before, after: before.rows == after.rows),
        (Theme.COUNT, lambda before, _: before.turn == 7),
    ],
)
def test_every_answer_shows_its_theme(theme, shows):
    for puzzle in (puzzle for puzzle in EVERY if puzzle.theme is theme):
        before = puzzle.view.position
        assert all(shows(before, before.play(move)) for move in puzzle.answers), puzzle.name
        assert theme is not Theme.BURN or all(isinstance(m, Swap) for m in puzzle.answers)


def test_every_theme_comes_at_every_difficulty():
    counts = Counter((puzzle.theme, puzzle.difficulty) for puzzle in EVERY)
    assert len(counts) == len(Theme) * len(Difficulty)
    assert min(counts.values()) >= 5


def test_the_file_is_what_the_script_makes_of_these_positions():
    assert text_of(EVERY) == PUZZLES_FILE.read_text("utf-8")
    for puzzle in EVERY:
        assert found_in(puzzle.view).puzzle._replace(difficulty=puzzle.difficulty) == puzzle


def test_no_puzzle_is_the_days_twice_before_all_have_been():
    first = datetime.date(2025, 3, 1)
    days = [first + datetime.timedelta(days) for days in range(len(EVERY))]
    assert {puzzle_of_the_day(day) for day in days} == set(EVERY)
