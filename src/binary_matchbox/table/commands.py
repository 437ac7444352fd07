"""Decides what comes of a command: the events that it causes, or a refusal."""

import datetime
from math import ceil

from binary_matchbox.protocol.commands import (
    CallOff,
    Claim,
    Command,
    Forfeit,
    NextRound,
    Play,
    SetName,
    SetPaused,
    TakeHelp,
)
from binary_matchbox.protocol.events import Event
from binary_matchbox.records.notation import move_named
from binary_matchbox.rules import Deal, Ending, IllegalMoveError, MatchboxError, Seat

from .events import dealt, ended, helped, milliseconds, moved
from .frames import name_of
from .table import Table
from .timing import MINUTE


def read_command(text: str, seat: Seat) -> Command:
    """What a seat's client has sent: `next_round`, `help`, `resign`, `claim`, or a move."""
    match text:
        case "next_round":
            return NextRound(seat)
        case "help":
            return TakeHelp(seat)
        case "resign":
            return Forfeit(seat)
        case "claim":
            return Claim(seat)
    return Play(seat, move_named(text))


def apply(table: Table, command: Command, now: datetime.datetime) -> list[Event]:
    """The events that the command causes. `Table.after` gives the table that they lead to."""
    at, match = milliseconds(now), table.match
    events: list[Event] = []
    _check_is_open_to(table, command)
    match command:
        case Play(seat, move):
            match = match.play(move, by=seat)
            events.append(moved(at, match.round.history[-1]))
        case NextRound(Seat() as seat) if _must_wait_for(table, seat.rival):
            if seat not in table.timing.ready:
                events.append({"type": "ready", "at": at, "seat": name_of(seat)})
        case NextRound():
            deal = Deal.seeded(table.seed, match.round_number + 1, match.rules)
            match = match.next_round(deal)
            events.append(dealt(at, deal))
        case TakeHelp(seat):
            check_help_is_fair(table)
            if seat not in table.helped:
                events.append(helped(at, seat))
        case SetName(seat, name):
            return [{"type": "named", "at": at, "seat": name_of(seat), "name": name}]
        case Forfeit(seat, reason):
            match = match.forfeit(seat, reason)
        case Claim(seat):
            _check_is_abandoned(table, seat.rival, at)
            if not table.timing.has_begun:
                return apply(table, CallOff(seat.rival), now)
            match = match.forfeit(seat.rival, Ending.ABANDONMENT)
        case CallOff(absent):
            events.append({"type": "called_off", "at": at, "absent": name_of(absent)})
        case SetPaused(True) if not table.timing.is_paused:
            events.append({"type": "paused", "at": at})
        case SetPaused(False) if table.timing.is_paused:
            events.append({"type": "resumed", "at": at})
    if match.outcome:
        events.append(ended(at, match.outcome))
    return events


def after_command(table: Table, command: Command, now: datetime.datetime) -> Table:
    events = apply(table, command, now)
    return table.after(events) if events else table


def check_help_is_fair(table: Table) -> None:
    if table.computer is None:
        raise MatchboxError("hint.between_people")
    if table.timing.organiser:
        raise MatchboxError("table.no_hints")
    if table.terms and not table.terms.is_practice:
        raise MatchboxError("single.no_hints")
    _check_not_ended(table)


def _check_is_open_to(table: Table, command: Command) -> None:
    if isinstance(command, SetName) and table.timing.organiser:
        return  # an organiser can take a rude name off a finished match too
    if table.terms and table.is_over:
        raise MatchboxError("single.over")
    if table.called_off:
        raise MatchboxError("table.called_off")
    if not isinstance(command, TakeHelp):
        _check_not_ended(table)
    if table.timing.is_paused and isinstance(command, Play | NextRound | Claim):
        raise MatchboxError("table.paused")


def _must_wait_for(table: Table, seat: Seat) -> bool:
    """A deal starts a clock, so nobody's summary of the round is cut short by their rival."""
    is_computer = table.computer is not None and table.computer.seat is seat
    is_summary = table.timing.clock is not None and table.match.round.is_over
    return is_summary and not is_computer and seat not in table.timing.ready


def _check_is_abandoned(table: Table, by: Seat, at: int) -> None:
    since = table.timing.abandoned_at
    if since is None or table.to_move is not by:
        raise MatchboxError("table.no_claim")
    if (minutes := ceil((since - at) / MINUTE)) > 60:
        raise MatchboxError("table.claim_in_hours", count=ceil(minutes / 60))
    if minutes > 0:
        raise MatchboxError("table.claim_in_minutes", count=minutes)


def _check_not_ended(table: Table) -> None:
    if outcome := table.match.outcome:
        raise IllegalMoveError("illegal.match_over", seat=outcome.winner)
