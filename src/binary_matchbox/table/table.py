"""A match together with its secrets."""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field, replace
from hashlib import sha256

from binary_matchbox.players import Dice, Level, Player
from binary_matchbox.records import Record
from binary_matchbox.rules import (
    STANDARD,
    A,
    B,
    Deal,
    HouseRules,
    IllegalMoveError,
    Match,
    MatchboxError,
    Move,
    Pair,
    Seat,
)
from binary_matchbox.rules.luck import Luck, Seeded


@dataclass(frozen=True, slots=True)
class Computer:
    seat: Seat
    level: Level
    dice: Dice
    strategy_version: str | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """Every deal of the match, played or still to come, follows from `seed`."""

    record: Record
    seed: str = field(repr=False)
    computer: Computer | None = None

    @staticmethod
    def open(
        seed: str,
        *,
        level: Level | None = None,
        strategy_version: str | None = None,
        rules: HouseRules = STANDARD,
        leader: Seat | None = None,
        names: Pair[str] = ("", ""),
        date: datetime.date | None = None,
    ) -> Table:
        """A new match. With a `level` the computer takes seat B; with no `leader`, chance picks."""
        leader = leader or Luck(Seeded(f"{seed}/leader")).pick((A, B))
        record = Record(Match.start(Deal.seeded(seed), leader, rules), names, date)
        # Hashed, so that the computer's own seed does not lead back to the deals.
        dice = Dice(sha256(f"{seed}/computer".encode()).hexdigest())
        return Table(record, seed, Computer(B, level, dice, strategy_version) if level else None)

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def version(self) -> int:
        """Goes up with everything that happens: a deal, a move, help, the end of the match."""
        events = sum(1 + len(round.history) for round in self.match.rounds.values())
        return events + len(self.record.helped) + bool(self.match.outcome)

    @property
    def public_record(self) -> Record:
        return replace(self.record, match=self.match.public())

    def play(self, seat: Seat, move: Move) -> Table:
        return self._with(self.match.play(move, by=seat))

    def play_computer(self, player: Player) -> Table:
        """The computer's move, chosen by `player` from the computer's view alone."""
        assert self.computer
        seat = self.computer.seat
        return self.play(seat, player(self.match.view(seat), self.computer.dice))

    def next_round(self) -> Table:
        return self._with(
            self.match.next_round(Deal.seeded(self.seed, self.match.round_number + 1))
        )

    def resign(self, seat: Seat) -> Table:
        return self._with(self.match.resign(seat))

    def with_name(self, seat: Seat, name: str) -> Table:
        names = seat.pair(name, self.record.names[seat.rival])
        return replace(self, record=replace(self.record, names=names))

    def with_help(self, seat: Seat) -> Table:
        """Marks that the seat takes the coach's help, which is only fair against the computer."""
        if self.computer is None:
            raise MatchboxError("hint.between_people")
        if outcome := self.match.outcome:
            raise IllegalMoveError("illegal.match_over", seat=outcome.winner)
        return replace(self, record=replace(self.record, helped=self.record.helped | {seat}))

    def _with(self, match: Match) -> Table:
        return replace(self, record=replace(self.record, match=match))
