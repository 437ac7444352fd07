"""Tables for tests, at a fixed time."""

from datetime import UTC, datetime

from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.strategy.library import Library
from binary_matchbox.table import MatchOptions, new_table, submit

NOON = datetime(2030, 1, 2, 12, tzinfo=UTC)


def table_of(seed, **options):
    return new_table(str(seed), MatchOptions(**options), Library(strategy_for), NOON)


def after(table, seat, command, now=NOON):
    """As that seat's client would send it."""
    return submit(table, seat, str(command), table.version, Library(strategy_for), now)
