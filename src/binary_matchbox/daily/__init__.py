"""Single rounds with set cards: the daily deal, and challenges between friends."""

from .challenge import Challenge
from .days import Day, check_has_begun, day_on
from .streak import Streak, streak

__all__ = ["Challenge", "Day", "Streak", "check_has_begun", "day_on", "streak"]
