"""A match together with its secrets: its events, and the state that they lead to."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256

from binary_matchbox.players import Dice, Level
from binary_matchbox.protocol import Result
from binary_matchbox.protocol.events import CalledOff, Event
from binary_matchbox.records import Record, read_rules
from binary_matchbox.rules import Ending, Match, Outcome, Pair, Seat

from .clock import Stopwatch
from .event_log import EventLog
from .events import deal_in, moment_in, move_in, terms_in
from .frames import result_of
from .moment import Moment
from .single_round import Terms
from .timing import ALLOWANCE, Timing

_OF_TIME = ("clock_set", "arranged", "ready", "paused", "resumed", "interrupted")


@dataclass(frozen=True, slots=True)
class Computer:
    """A computer player in a seat. Its moves follow from its level and its dice."""

    seat: Seat
    level: Level
    dice: Dice
    strategy_version: str | None = None
    family_version: str | None = None
    """Of its strategies for a last round. A match that began without any goes on without."""
    bot: tuple[str, str] | None = None
    """In a terminal, the bot that plays in place of the level: as it was typed, and where."""


def dice_for(seed: str) -> Dice:
    """Hashed, so that the computer's own seed does not lead back to the deals."""
    return Dice(sha256(f"{seed}/computer".encode()).hexdigest())


@dataclass(frozen=True, slots=True)
class Table:
    """A match is its `events`. The fields after them follow from them, and only save work."""

    seed: str = field(repr=False)
    """Every deal that is still to come follows from it."""
    computer: Computer | None
    events: EventLog = field(repr=False)
    match: Match
    names: Pair[str]
    date: datetime.date | None
    helped: frozenset[Seat]
    results: tuple[Result, ...] = field(repr=False)
    version: int
    """Counts the events that can outdate a command, which are those that change the game."""
    origin: Moment | None = field(default=None, repr=False)
    """Where it took up another match, if it did."""
    terms: Terms | None = None
    """If it is a single round, and so ends with that round."""
    timing: Timing = field(default=Timing(), repr=False)
    bots: frozenset[Seat] = frozenset()
    called_off: CalledOff | None = None

    @staticmethod
    def replay(seed: str, computer: Computer | None, events: Sequence[Event]) -> Table:
        """The table that these events lead to. The rules judge each of them again."""
        started = events[0]
        if started["type"] not in ("started", "taken_up", "set_round"):
            raise ValueError("the first event does not start a match")
        rules, (a, b) = read_rules(started["rules"]), started["names"]
        moment = moment_in(started)
        match, origin = moment.match(rules), moment if started["type"] == "taken_up" else None
        results = (result_of(match.round_number, match.round),) if match.round.is_over else ()
        date = datetime.date.fromisoformat(started["date"]) if started["date"] else None
        names = Record(match, (a, b)).names
        log = EventLog.of(started)
        terms = terms_in(started) if started["type"] == "set_round" else None
        timing = Timing(Stopwatch((started["at"] or 0) + ALLOWANCE))
        opening = Table(
            seed, computer, log, match, names, date, frozenset(), results, 1, origin, terms, timing
        )
        return opening.after(events[1:])

    def after(self, events: Sequence[Event]) -> Table:
        match, names, helped, version = self.match, self.names, self.helped, self.version
        results, timing, bots, called_off = self.results, self.timing, self.bots, self.called_off
        computer = self.computer.seat if self.computer else None
        for event in events:
            if called_off and event["type"] != "named":
                raise ValueError("the match has been called off")
            timing = timing.after(event, match.to_move, computer)
            if event["type"] == "moved":
                match = match.play(move_in(event), by=Seat[event["seat"]])
                if match.round.is_over:
                    results += (result_of(match.round_number, match.round),)
            elif event["type"] == "dealt":
                match = match.next_round(deal_in(event))
            elif event["type"] == "helped":
                helped |= {Seat[event["seat"]]}
            elif event["type"] == "named":
                seat = Seat[event["seat"]]
                names = Record(match, seat.pair(event["name"], names[seat.rival])).names
                continue
            elif event["type"] == "bot_seated":
                bots |= {Seat[event["seat"]]}
                continue
            elif event["type"] in _OF_TIME:
                continue
            elif event["type"] == "called_off":
                called_off = event
            elif event["type"] == "ended":
                outcome = Outcome(Seat[event["winner"]], Ending(event["reason"]))
                if match.outcome != outcome:
                    match = match.forfeit(outcome.winner.rival, outcome.reason)
            else:
                raise ValueError(f"{event['type']!r} cannot happen in the course of a match")
            version += 1
        return Table(
            self.seed, self.computer, self.events.followed_by(events), match, names, self.date,
            helped, results, version, self.origin, self.terms, timing, bots, called_off,
        )  # fmt: skip

    @property
    def is_over(self) -> bool:
        match = self.match
        return bool(match.outcome or self.called_off or (self.terms and match.round.is_over))

    @property
    def to_move(self) -> Seat | None:
        return None if self.called_off else self.match.to_move

    @property
    def record(self) -> Record:
        """The export of the match, with every deal so far."""
        clock = self.timing.clock
        return Record(
            self.match,
            self.names,
            self.date,
            self.helped,
            clock=clock.control if clock else None,
            is_called_off=self.called_off is not None,
        )

    @property
    def public_record(self) -> Record:
        return self.record if self.called_off else replace(self.record, match=self.match.public())
