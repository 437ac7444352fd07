"""A database's match as a file, from which `playtest` learns what the database would tell it."""

import re
from dataclasses import replace
from hashlib import sha256

from binary_matchbox.records import write_record
from binary_matchbox.rules import A, B, Seat
from binary_matchbox.table import Table
from binary_matchbox.tournament.takeaway import name_of_program

from .played import names_the_computer

_MARK_LENGTH = 16


def file_name(match_id: str, table: Table) -> str:
    """The same at every run. An id would let anyone watch, and can differ only in case."""
    mark = sha256(match_id.encode(errors="replace")).hexdigest()[:_MARK_LENGTH]
    return f"{table.date or 'undated'}-{mark}.txt"


def mark_in(file: str) -> str | None:
    """What tells an exported match from any other, if the file's name still has it."""
    found = re.search(f"-([0-9a-f]{{{_MARK_LENGTH}}})[^/]*$", file)
    return found and found[1]


def record_text(table: Table) -> str:
    """Only a name says which seat is a program's, so that seat has one and no other does."""

    def name(seat: Seat) -> str:
        own = "" if names_the_computer(table.names[seat]) else table.names[seat]
        return name_of_program(table, seat) or own

    return write_record(replace(table.record, names=(name(A), name(B))))
