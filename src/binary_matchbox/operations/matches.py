"""What a seat can ask of a match, wherever that is stored."""

from datetime import datetime

from binary_matchbox.protocol import CommandRequest, Report
from binary_matchbox.records import write_record
from binary_matchbox.rules import Seat
from binary_matchbox.table import Strategies, Table, submit

from .operation import OpenMatch


def report(match: OpenMatch, seat: Seat | None) -> Report:
    """The match as the token's seat sees it; with no token, as an onlooker does."""
    return match.report(seat)


def record(match: OpenMatch, _: Seat | None) -> str:
    """The record, without the deal of a round that is still in play."""
    return write_record(match.table.public_record)


def command(
    table: Table, seat: Seat, request: CommandRequest, strategy_for: Strategies, now: datetime
) -> Table:
    """Act for the token's seat. The answer is its new report, with the computer's replies."""
    return submit(table, seat, request["command"], request["version"], strategy_for, now)
