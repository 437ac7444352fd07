"""One match as a service: a command in, and each seat's view out, as plain data.

It does no I/O. Whoever hosts a table stores it, and gives each seat only its own report.
"""

from .coaching import ask_coach
from .commands import StaleError, let_computer_move, obey
from .frames import Json, by_seat
from .hosting import Strategies, carry_out, open_table
from .reports import replay_report, round_report, seat_report, summary
from .saving import SaveError, dumps, loads
from .table import Computer, Table
from .teaching import teaching_report

__all__ = [
    "Computer", "Json", "SaveError", "StaleError", "Strategies", "Table",
    "ask_coach", "by_seat", "carry_out", "dumps", "let_computer_move", "loads", "obey",
    "open_table", "replay_report", "round_report", "seat_report", "summary", "teaching_report",
]  # fmt: skip
