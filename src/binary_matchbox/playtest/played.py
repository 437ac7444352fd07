"""A match as the report knows it, with no names; and what else reading can come upon."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from binary_matchbox.locale import LANGUAGES, Message
from binary_matchbox.records import Record, fold
from binary_matchbox.rules import Ending, Match, Round, Seat
from binary_matchbox.table import Table
from binary_matchbox.wording import Wording

from .opinions import Opinions

IDLE_HOURS = 24
"""After this long, a saved match that is unfinished counts as abandoned."""

LONGEST_PAUSE_MINUTES = 5
"""A longer wait between two moves is not play."""

_COMPUTER_NAMES = {
    fold(Wording(language).words(code, level=""))
    for language in LANGUAGES
    for code in ("game.computer", "game.computer_at")
}


def names_the_computer(name: str) -> bool:
    """Whether it is what the terminal and the browser call it, in either language.

    The brackets after it may hold any level, or a bot's name.
    """
    return fold(re.sub(r"\(.*\)$", "()", name[:1000])) in _COMPUTER_NAMES


class Fate(StrEnum):
    FINISHED = "finished"
    RESIGNED = "resigned"
    ABANDONED = "abandoned"
    IN_PLAY = "in_play"


class Played(NamedTuple):
    match: Match
    players: frozenset[Seat] = frozenset(Seat)
    """The seats that are being studied. In people's matches, the computer's is not."""
    helped: frozenset[Seat] = frozenset()
    seconds: int | None = None
    is_recent: bool = False
    """Whether it was played too lately to be called abandoned, had it stopped there."""
    is_played_on: bool = False
    """Whether it took up another match, whose moves it copied and whose cards were known."""
    is_single_round: bool = False
    """Whether it is a daily deal or a challenge, whose cards were chosen, and played by many."""
    is_called_off: bool = False

    @staticmethod
    def of_record(record: Record) -> Played:
        people = frozenset(seat for seat in Seat if not names_the_computer(record.names[seat]))
        return Played(record.match, people, record.helped, is_called_off=record.is_called_off)

    @staticmethod
    def of_table(table: Table, idle: timedelta) -> Played:
        people = frozenset(Seat) - table.bots - {table.computer and table.computer.seat}
        is_recent = idle < timedelta(hours=IDLE_HOURS)
        kind = bool(table.origin), bool(table.terms), bool(table.called_off)
        return Played(table.match, people, table.helped, _seconds(table), is_recent, *kind)

    @property
    def fate(self) -> Fate:
        if outcome := self.match.outcome:
            if outcome.reason is Ending.RESIGNATION:
                return Fate.RESIGNED
            return Fate.ABANDONED if outcome.reason.is_forfeit else Fate.FINISHED
        return Fate.IN_PLAY if self.is_recent else Fate.ABANDONED

    @property
    def unaided(self) -> frozenset[Seat]:
        """The seats whose moves are their own."""
        return self.players - self.helped

    @property
    def whole_rounds(self) -> list[Round]:
        return [round for round in self.match.rounds.values() if round.is_over]

    @property
    def starts_late(self) -> bool:
        return min(self.match.rounds) > 1 or any(self.match.starting_totals)

    def has_moved_in(self, round: Round) -> bool:
        return any(step.seat in self.players for step in round.history)


def _seconds(table: Table) -> int | None:
    """From the first move, so that waiting for a rival is left out. None if a move has no time."""
    events = [event for event in table.events if event["type"] in ("moved", "dealt")]
    times = [at for event in events if isinstance(at := event.get("at"), int)]
    if len(times) < len(events):
        return None
    gaps = (later - earlier for earlier, later in pairwise(times))
    return round(sum(gap for gap in gaps if 0 < gap <= 60_000 * LONGEST_PAUSE_MINUTES) / 1000)


class Unread(NamedTuple):
    """This tells of a file, or of a database's row, that could not be read."""

    source: str
    cause: Message
    line: int | None = None

    @staticmethod
    def row(changed_at: datetime, cause: Message) -> Unread:
        """Its time is enough to find it by. Its id would let anyone watch the match."""
        return Unread(f"{changed_at:%Y-%m-%d %H:%M:%S} UTC", cause)


class Copy(NamedTuple):
    """This tells of a file that holds another's match."""

    file: str
    original: str
    is_counted: bool
    """One that only begins like the other may yet be a different match."""


class LeftOut(StrEnum):
    INVITATIONS = "invitations"
    NEVER_BEGUN = "never_begun"
    BETWEEN_COMPUTERS = "between_computers"
    PLAYED_ON = "played_on"
    SINGLE_ROUNDS = "single_rounds"


Reading: TypeAlias = Played | Unread | Copy | LeftOut | Opinions
