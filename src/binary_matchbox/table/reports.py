"""What a table shows to a seat, and what a record shows to anyone."""

from functools import lru_cache
from typing import Literal

from binary_matchbox import protocol
from binary_matchbox.records import Record, write_record, write_rules
from binary_matchbox.rules import A, B, HouseRules, Seat

from .frames import by_seat, choices, latest_frame, name_of, no_choices, result_of, round_frames
from .rule_book import geometry
from .single_round import single_round_report
from .table import Table
from .timekeeping import clock_report


def summary(table: Table) -> protocol.Summary:
    """How the match stands. It is all public."""
    facts: protocol.Summary = {
        **standing(table),  # type: ignore[typeddict-item]  # mypy looks here for `played_on`
        "version": table.version,
        "status": status_of(table),
        "level": table.computer.level if table.computer else None,
        "to_move": name_of(table.to_move),
        "online": None,
    }
    if origin := table.origin:
        facts["played_on"] = {"round": origin.round_number, "move": len(origin.moves)}
    if table.terms:
        facts["single_round"] = single_round_report(table.terms, table.match)
    if clock := clock_report(table):
        facts["clock"] = clock
    return facts


def status_of(table: Table) -> Literal["playing", "ended", "called_off"]:
    return "called_off" if table.called_off else "ended" if table.is_over else "playing"


def seat_report(table: Table, seat: Seat) -> protocol.Report:
    return {**summary(table), **round_report(table, seat)}


def round_report(table: Table, seat: Seat | None, skip: int = 0) -> protocol.RoundReport:
    """The round in play, from this seat's view alone; with None, from an onlooker's.

    `skip` leaves out as many frames as the reader has already.
    """
    if seat is None:
        frames = round_frames(table.match.round.without_deal(), (None, None), skip)
        offered = no_choices()
    else:
        view = table.match.round.view(seat)
        if skip == len(view.history) > 0:  # as after nearly every move
            frames = [latest_frame(view)]
        else:
            frames = round_frames(view, seat.pair(view.cards, None), skip)
        offered = choices(view) if seat is table.to_move else no_choices()
    return {"seat": name_of(seat), "frames": frames, "choices": offered}


def replay_report(record: Record) -> protocol.Replay:
    """Every round of a record, with the hands of those that have a deal."""
    rounds: list[protocol.ReplayedRound] = [
        {
            "number": number,
            "frames": round_frames(round, (round.view(A).cards, round.view(B).cards)),
        }
        for number, round in record.match.rounds.items()
    ]
    replay: protocol.Replay = {
        **standing(record),
        **skipped(record),  # type: ignore[typeddict-item]  # `status` is optional, and comes below
        "rounds": rounds,
        "record": write_record(record),
    }
    if record.is_called_off:
        replay["status"] = "called_off"
    return replay


def skipped(record: Record) -> protocol.Skipped:
    return {"skipped": list(record.skipped)}


def standing(record: Record | Table) -> protocol.Standing:
    match, outcome = record.match, record.match.outcome
    if isinstance(record, Table):
        results = record.results
    else:
        results = tuple(result_of(n, round) for n, round in match.rounds.items() if round.is_over)
    return {
        "names": by_seat(record.names),
        "date": record.date.isoformat() if record.date else None,
        "helped": [name_of(seat) for seat in sorted(record.helped)],
        "rules": _house_rules(match.rules),
        "geometry": geometry(match.rules),
        "target": match.rules.target,
        "round": match.round_number,
        "totals": by_seat(match.totals),
        "results": list(results),
        "outcome": {"winner": name_of(outcome.winner), "reason": outcome.reason}
        if outcome
        else None,
    }


@lru_cache(maxsize=64)
def _house_rules(rules: HouseRules) -> str:
    return write_rules(rules, only_changes=True)
