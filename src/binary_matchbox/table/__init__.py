"""One match as a service: a command in, and each seat's view out, as plain data.

It does no I/O, and reads no clock. Its caller stores it, says what time it is, and gives each seat
only its own report.
"""

from .commands import after_command, apply
from .computer import Strategies
from .frames import by_seat
from .matches import MatchOptions, new_table, start_match, submit
from .moment import Moment
from .reports import replay_report, round_report, seat_report, summary
from .saving import SaveError, dumps, loads
from .single_round import SingleRound, Terms
from .table import Computer, Table
from .teaching import teaching_report

__all__ = [
    "Computer", "MatchOptions", "Moment", "SaveError", "SingleRound", "Strategies", "Table",
    "Terms",
    "after_command", "apply", "by_seat", "dumps", "loads", "new_table",
    "replay_report", "round_report", "seat_report", "start_match", "submit", "summary",
    "teaching_report",
]  # fmt: skip
