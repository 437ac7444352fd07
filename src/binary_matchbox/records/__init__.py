"""Matches as plain text that a person can type. `docs/records.md` describes the format."""

from .characters import fold
from .decoding import MAX_BYTES
from .errors import RecordError, UnreadableError
from .notation import read_move, read_rules, write_rules
from .reader import read_record
from .record import Record, tidy_name
from .writer import write_record

__all__ = [
    "MAX_BYTES",
    "Record",
    "RecordError",
    "UnreadableError",
    "fold",
    "read_move",
    "read_record",
    "read_rules",
    "tidy_name",
    "write_record",
    "write_rules",
]
