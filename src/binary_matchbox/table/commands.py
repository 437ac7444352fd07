"""Decides what comes of a command: the events that it causes, or a refusal."""

import datetime

from binary_matchbox.protocol.commands import Command, Forfeit, NextRound, Play, SetName, TakeHelp
from binary_matchbox.protocol.events import Event
from binary_matchbox.rules import Deal, IllegalMoveError, MatchboxError, Seat

from .events import dealt, ended, helped, milliseconds, move_named, moved
from .frames import name_of
from .table import Table


def read_command(text: str, seat: Seat) -> Command:
    """What a seat's client has sent: `next_round`, `help`, `resign`, or a move."""
    match text:
        case "next_round":
            return NextRound()
        case "help":
            return TakeHelp(seat)
        case "resign":
            return Forfeit(seat)
    return Play(seat, move_named(text))


def apply(table: Table, command: Command, now: datetime.datetime) -> list[Event]:
    """The events that the command causes. `Table.after` gives the table that they lead to."""
    at, match = milliseconds(now), table.match
    events: list[Event] = []
    if table.terms and table.is_over:
        raise MatchboxError("single.over")
    match command:
        case Play(seat, move):
            match = match.play(move, by=seat)
            events.append(moved(at, match.round.history[-1]))
        case NextRound():
            deal = Deal.seeded(table.seed, match.round_number + 1, match.rules)
            match = match.next_round(deal)
            events.append(dealt(at, deal))
        case TakeHelp(seat):
            check_help_is_fair(table)
            if seat not in table.helped:
                events.append(helped(at, seat))
        case SetName(seat, name):
            _check_not_ended(table)
            events.append({"type": "named", "at": at, "seat": name_of(seat), "name": name})
        case Forfeit(seat, reason):
            match = match.forfeit(seat, reason)
    if match.outcome:
        events.append(ended(at, match.outcome))
    return events


def after_command(table: Table, command: Command, now: datetime.datetime) -> Table:
    return table.after(apply(table, command, now))


def check_help_is_fair(table: Table) -> None:
    if table.computer is None:
        raise MatchboxError("hint.between_people")
    if table.terms and not table.terms.is_practice:
        raise MatchboxError("single.no_hints")
    _check_not_ended(table)


def _check_not_ended(table: Table) -> None:
    if outcome := table.match.outcome:
        raise IllegalMoveError("illegal.match_over", seat=outcome.winner)
