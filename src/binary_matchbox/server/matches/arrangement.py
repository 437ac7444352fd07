"""A match that a feature sets up between players who did not invite each other."""

from dataclasses import dataclass
from datetime import date, datetime

from binary_matchbox.players import Level
from binary_matchbox.rules import HouseRules, Pair, Seat, TimeControl
from binary_matchbox.table import MatchOptions, Strategies, start_match
from binary_matchbox.table.timekeeping import deadline_of

from .stored_match import StoredMatch, occupants_of


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Anyone with the match's id can watch it. It has no hints, and no rematch."""

    rules: HouseRules
    names: Pair[str]
    occupants: Pair[str | Level]
    """The hash of each seat's token. Seat B may have the computer's level instead."""
    clock: TimeControl | None
    organiser: str
    """`queue`, or `room/` and a room's id. Clients are told only the part before the slash."""
    bots: frozenset[Seat] = frozenset()
    leader: Seat | None = None
    """With None, chance picks."""
    today: date | None = None

    def match(self, seed: str, strategy_for: Strategies, now: datetime) -> StoredMatch:
        a, b = (None if isinstance(who, Level) else who for who in self.occupants)
        if a in (None, b):
            raise ValueError("seat A needs a token, and one of its own")
        options = MatchOptions(
            next((who for who in self.occupants if isinstance(who, Level)), None),
            self.rules,
            self.leader,
            self.names,
            self.today,
            clock=self.clock,
            organiser=self.organiser,
            bots=self.bots,
        )
        table = start_match(seed, options, strategy_for, now)
        return StoredMatch(
            table, occupants_of(table, (a, b)), now, online=True, deadline=deadline_of(table)
        )
