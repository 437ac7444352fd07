"""What teaches the game: lessons, hints, review and puzzles. See `docs/coach-methods.md`."""

from .options import Grade
from .ranking import Hint, hints
from .reasons import Reason
from .review import Account, ReviewedMove, ReviewedRound, review_match
from .verdicts import Verdict

__all__ = [
    "Account", "Grade", "Hint", "Reason", "ReviewedMove", "ReviewedRound", "Verdict",
    "hints", "review_match",
]  # fmt: skip
