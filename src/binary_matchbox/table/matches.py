"""Starts a match and takes its clients' commands, wherever it is stored."""

from __future__ import annotations

import datetime
from dataclasses import dataclass

from binary_matchbox.daily import check_has_begun
from binary_matchbox.players import Level
from binary_matchbox.protocol.commands import NextRound, Play
from binary_matchbox.protocol.events import Event
from binary_matchbox.rules import (
    STANDARD,
    A,
    B,
    Deal,
    HouseRules,
    MatchboxError,
    Pair,
    Seat,
    TimeControl,
)
from binary_matchbox.rules.luck import Luck, Seeded

from .commands import after_command, read_command
from .computer import Strategies, computer_move, computer_player, strategy_at, versions_at
from .events import bot_seated, helped, milliseconds, set_round, started, taken_up
from .moment import Moment
from .single_round import SingleRound
from .table import Computer, Table, dice_for
from .timekeeping import overdue


@dataclass(frozen=True, slots=True)
class MatchOptions:
    """What the players choose before a match."""

    level: Level | None = None
    """Of the computer, if it takes a seat."""
    rules: HouseRules = STANDARD
    leader: Seat | None = None
    """With None, chance picks."""
    names: Pair[str] = ("", "")
    date: datetime.date | None = None
    """Today, where the players are. With None, it is taken from the time of the start."""
    computer_seat: Seat = B
    moment: Moment | None = None
    """Where to start, in place of a `leader` and a fresh deal."""
    single: SingleRound | None = None
    clock: TimeControl | None = None
    organiser: str | None = None
    """Whoever arranges the match, if its players do not. Nobody in it then gets hints."""
    bots: frozenset[Seat] = frozenset()
    """The seats that are played by other people's programs."""

    @staticmethod
    def of_round(single: SingleRound, names: Pair[str], date: datetime.date | None) -> MatchOptions:
        return MatchOptions(single.level, single.rules, single.leader, names, date, single=single)


def new_table(
    seed: str, options: MatchOptions, strategy_for: Strategies, now: datetime.datetime
) -> Table:
    """A match in which nobody has moved at this table."""
    computer = None
    if options.level:
        strategy = strategy_at(options.level, options.rules, strategy_for)
        versions = versions_at(options.level, strategy)
        dice = options.single.dice if options.single else dice_for(seed)
        computer = Computer(options.computer_seat, options.level, dice, *versions)
    at, date = milliseconds(now), options.date or now.date()
    if single := options.single:
        if single.terms.day:
            check_has_begun(single.terms.day, now)
        return Table.replay(seed, computer, [set_round(now, options.names, date, single)])
    if options.moment:
        opening = taken_up(at, options.rules, options.names, date, options.moment)
        # Whoever chose the moment may have seen its cards.
        people = [computer.seat.rival] if computer else list(Seat)
        return Table.replay(seed, computer, [opening, *(helped(at, seat) for seat in people)])
    leader = options.leader or Luck(Seeded(f"{seed}/leader")).pick((A, B))
    deal = Deal.seeded(seed, 1, options.rules)
    events: list[Event] = [started(at, options.rules, options.names, date, leader, deal)]
    if clock := options.clock:
        events.append(
            {"type": "clock_set", "at": at, "initial": clock.initial, "increment": clock.increment}
        )
    if options.organiser:
        events.append({"type": "arranged", "at": at, "organiser": options.organiser})
    events += (bot_seated(at, seat) for seat in sorted(options.bots))
    return Table.replay(seed, computer, events)


def start_match(
    seed: str, options: MatchOptions, strategy_for: Strategies, now: datetime.datetime
) -> Table:
    """The same, after the computer's first moves if it is to move."""
    return _after_the_computer(new_table(seed, options, strategy_for, now), strategy_for, now)


def submit(
    table: Table,
    seat: Seat,
    text: str,
    version: int,
    strategy_for: Strategies,
    now: datetime.datetime,
) -> Table:
    """The table after a client's command, and after the computer's reply.

    `version` is the one that the client saw, so a command that arrives twice acts once.
    """
    if version != table.version:
        raise MatchboxError("table.stale")
    command = read_command(text, seat)
    if (due := overdue(table, now)) and not isinstance(due, NextRound):
        raise MatchboxError("table.too_late")
    table = after_command(table, command, now)
    # Only these can give the computer the move, so resigning needs no strategy.
    if isinstance(command, Play | NextRound):
        return _after_the_computer(table, strategy_for, now)
    return table


def keep_time(table: Table, strategy_for: Strategies, now: datetime.datetime) -> Table:
    """The table after whatever is due: a loss on time, a calling off, or the next round."""
    if (command := overdue(table, now)) is None:
        return table
    table = after_command(table, command, now)
    return table if table.is_over else _after_the_computer(table, strategy_for, now)


def _after_the_computer(table: Table, strategy_for: Strategies, now: datetime.datetime) -> Table:
    player = computer_player(table, strategy_for)
    while player and table.computer and table.match.to_move is table.computer.seat:
        table = after_command(table, computer_move(table, player), now)
    return table
