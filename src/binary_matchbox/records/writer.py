"""Writes a record in its one canonical form, or the same in Spanish."""

from collections.abc import Iterator
from itertools import groupby

from binary_matchbox.rules import STANDARD, A, B, Ending, Round, Seat

from .notation import write_rules
from .record import Record
from .spelling import SPELLINGS, Spelling


def write_record(record: Record, language: str = "en") -> str:
    """Every known deal is written. To share a match in play, write `match.public()`."""
    match, spelling = record.match, SPELLINGS[language]
    blocks = [list(_heading(record, spelling))]
    blocks += (list(_round(number, round, spelling)) for number, round in match.rounds.items())
    if (outcome := match.outcome) and outcome.reason.is_forfeit:
        # The notation has one word for every forfeit, so any other reason is a comment.
        why = "" if outcome.reason is Ending.RESIGNATION else f"  # {outcome.reason}"
        blocks[-1].append(spelling.resigns.format(outcome.winner.rival) + spelling.respell(why))
    if record.is_called_off:
        blocks[-1].append(spelling.called_off)
    return "\n\n".join("\n".join(lines) for lines in blocks if lines) + "\n"


def _heading(record: Record, spelling: Spelling) -> Iterator[str]:
    match = record.match
    yield from (f"{seat}: {record.names[seat]}" for seat in Seat if record.names[seat])
    if record.date:
        yield spelling.date.format(record.date.isoformat())
    if match.rules != STANDARD:
        yield spelling.rules.format(spelling.respell(write_rules(match.rules)))
    if record.clock:
        yield spelling.clock.format(record.clock)
    if record.helped:
        yield spelling.help.format(", ".join(seat.name for seat in sorted(record.helped)))
    totals = match.starting_totals
    if any(totals) or min(match.rounds) > 1:
        yield spelling.totals.format(totals[A], totals[B])


def _round(number: int, round: Round, spelling: Spelling) -> Iterator[str]:
    yield spelling.round.format(number, round.first_leader)
    if deal := round.deal:
        yield spelling.deal.format(deal.a, deal.b, deal.deck)
    for turn, steps in groupby(round.history, key=lambda step: step.before.turn):
        yield f"{turn}. " + spelling.respell(", ".join(f"{s.seat} {s.move}" for s in steps))
