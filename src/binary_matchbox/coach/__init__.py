"""What teaches the game: lessons, hints, review and puzzles. `docs/coach.md` has the method."""

from . import examples
from .decision import THRESHOLDS, Decision, Grade
from .examples import EXAMPLE_ROUND
from .hints import Hint, hints
from .lessons import LESSONS, Lesson
from .moments import view_to_advise
from .puzzles import Difficulty, Puzzle, Theme, puzzle_named, puzzle_of_the_day, puzzles
from .reasons import Reason
from .review import Account, ReviewedMove, ReviewedRound, review_match, total_account

__all__ = [
    "EXAMPLE_ROUND", "LESSONS", "THRESHOLDS",
    "Account", "Decision", "Difficulty", "Grade", "Hint", "Lesson", "Puzzle", "Reason",
    "ReviewedMove", "ReviewedRound", "Theme",
    "examples", "hints", "puzzle_named", "puzzle_of_the_day", "puzzles",
    "review_match", "total_account", "view_to_advise",
]  # fmt: skip
