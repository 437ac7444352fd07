"""Writes a record in its one canonical form."""

from collections.abc import Iterator
from itertools import groupby

from binary_matchbox.rules import STANDARD, A, B, Ending, Round, Seat

from .notation import write_rules
from .record import Record


def write_record(record: Record) -> str:
    """Every known deal is written. To share a match in play, write `match.public()`."""
    match = record.match
    blocks = [list(_heading(record))]
    blocks += (list(_round(number, round)) for number, round in match.rounds.items())
    if (outcome := match.outcome) and outcome.reason.is_forfeit:
        # The notation has one word for every forfeit, so any other reason is a comment.
        why = "" if outcome.reason is Ending.RESIGNATION else f"  # {outcome.reason}"
        blocks[-1].append(f"{outcome.winner.rival} resigns{why}")
    return "\n\n".join("\n".join(lines) for lines in blocks if lines) + "\n"


def _heading(record: Record) -> Iterator[str]:
    match = record.match
    yield from (f"{seat}: {record.names[seat]}" for seat in Seat if record.names[seat])
    if record.date:
        yield f"Date: {record.date.isoformat()}"
    if match.rules != STANDARD:
        yield f"Rules: {write_rules(match.rules)}"
    if record.helped:
        yield f"Help: {', '.join(seat.name for seat in sorted(record.helped))}"
    totals = match.starting_totals
    if any(totals) or min(match.rounds) > 1:
        yield f"Totals A {totals[A]}, B {totals[B]}"


def _round(number: int, round: Round) -> Iterator[str]:
    yield f"Round {number}, {round.first_leader} leads"
    if deal := round.deal:
        yield f"Deal A {deal.a}, B {deal.b}, deck {deal.deck}"
    for turn, steps in groupby(round.history, key=lambda step: step.before.turn):
        yield f"{turn}. " + ", ".join(f"{step.seat} {step.move}" for step in steps)
