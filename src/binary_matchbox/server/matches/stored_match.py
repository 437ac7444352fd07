"""A table, and what only a server knows about it: who is in its seats, and what comes next."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from binary_matchbox.protocol import Online, Report, RoundReport, Said, Summary
from binary_matchbox.protocol.encoding import encode, merged
from binary_matchbox.rules import MatchboxError, Pair, Seat
from binary_matchbox.server.infra.identifiers import hashed, new_id
from binary_matchbox.server.infra.pubsub import Topic
from binary_matchbox.table import Computer, Table, round_report, summary
from binary_matchbox.table.frames import name_of
from binary_matchbox.table.timekeeping import deadline_of, wait_at

TOPIC_KIND = "match"


def topic_of(match_id: str) -> Topic:
    return Topic(TOPIC_KIND, match_id)


class NoSeatError(MatchboxError):
    """There is no such match, or the token is not for it. Which of the two is not told."""

    def __init__(self) -> None:
        super().__init__("server.no_seat")


@dataclass(frozen=True, slots=True)
class Person:
    """Whoever has the token with this hash."""

    token_hash: str

    @staticmethod
    def holding(token: str) -> "Person":
        return Person(hashed(token))


Occupant: TypeAlias = Person | Computer | None
"""Who is in a seat. With None, it is open to whoever has the match's id."""


class Status(StrEnum):
    """The stage that a match has reached."""

    WAITING = "waiting"
    PLAYING = "playing"
    ENDED = "ended"
    CALLED_OFF = "called_off"


@dataclass(frozen=True)
class StoredMatch:
    """One row of the database, as a value."""

    table: Table
    occupants: Pair[Occupant]
    updated_at: datetime
    online: bool = False
    """Between two devices. Its id is the invitation, and lets anyone watch."""
    id: str = field(default_factory=new_id)
    revision: int = 1
    """Goes up with every change, also those that are no event of the match, as a rematch is."""
    deadline: datetime | None = None
    """When the server looks at it unasked: to delete an open invitation, or to keep its time."""
    rematch_by: Seat | None = None
    rematch_id: str | None = None
    phrases: tuple[Said, ...] = ()

    @property
    def stamp(self) -> tuple[int, datetime]:
        """Tells one state from any other. After a restore, a revision can come round again."""
        return self.revision, self.updated_at

    @property
    def status(self) -> Status:
        if self.table.is_over:
            return Status.CALLED_OFF if self.table.called_off else Status.ENDED
        return Status.PLAYING if all(self.occupants) else Status.WAITING

    @property
    def is_waiting(self) -> bool:
        return self.status is Status.WAITING

    def with_table(self, table: Table, now: datetime) -> "StoredMatch":
        if table is self.table and not (self.deadline and self.deadline <= now):
            return self
        due = deadline_of(table)
        # A deadline that is early costs one look. Moving it costs every move a write to its index.
        is_running = self.table.timing.has_begun and self.table.to_move is not None
        if is_running and due and self.deadline and now < self.deadline <= due:
            due = self.deadline
        return replace(self, table=table, deadline=due)

    def seat_of(self, token: str) -> Seat:
        if (person := Person.holding(token)) not in self.occupants:
            raise NoSeatError
        return Seat(self.occupants.index(person))

    def admit(self, token: str | None) -> Seat | None:
        """The token's seat, or None for an onlooker."""
        if token is None and not self.online:
            raise NoSeatError
        return None if token is None else self.seat_of(token)

    @property
    def summary(self) -> Summary:
        facts = summary(self.table)
        if self.online:
            facts["online"] = self._online()
            if self.is_waiting:
                facts["status"] = "waiting"
            elif wait := wait_at(self.table):
                facts["wait"] = wait
        return facts

    def _online(self) -> Online:
        table = self.table
        online: Online = {
            "waiting": self.is_waiting,
            "rematch_by": name_of(self.rematch_by),
            "rematch": self.rematch_id,
        }
        if organiser := table.timing.organiser:
            online["organiser"] = organiser.partition("/")[0]
        if table.bots:
            online["bots"] = [name_of(seat) for seat in sorted(table.bots)]
        if table.timing.is_paused:
            online["paused"] = True
        if table.called_off and (absent := table.called_off["absent"]):
            online["absent"] = absent
        if self.phrases:
            online["phrases"] = list(self.phrases)
        return online

    @cached_property
    def summary_as_json(self) -> str:
        """The database and every follower get the same text, so it is written once."""
        return encode(self.summary)

    def report(self, seat: Seat | None) -> Report:
        return {**self.summary, **self._round_report(seat)}

    def report_as_json(self, seat: Seat | None, skip: int) -> str:
        return merged(self.summary_as_json, encode(self._round_report(seat, skip)))

    def _round_report(self, seat: Seat | None, skip: int = 0) -> RoundReport:
        # Whoever saw their hand before inviting could start again until it was a good one.
        report = round_report(self.table, None if self.is_waiting else seat, skip)
        report["seat"] = name_of(seat)
        return report


def occupants_of(table: Table, token_hashes: Pair[str | None]) -> Pair[Occupant]:
    def occupant(seat: Seat) -> Occupant:
        if table.computer and table.computer.seat is seat:
            return table.computer
        return Person(token_hash) if (token_hash := token_hashes[seat]) else None

    return occupant(Seat.A), occupant(Seat.B)
