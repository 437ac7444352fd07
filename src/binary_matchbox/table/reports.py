"""What a table shows to a seat, and what a record shows to anyone. `docs/api.md` lists the keys."""

from binary_matchbox.records import Record, write_record, write_rules
from binary_matchbox.rules import A, B, Match, Round, Seat

from .frames import Json, by_seat, choices, name_of, round_frames
from .table import Table


def summary(table: Table) -> Json:
    """How the match stands. It is all public."""
    level = table.computer.level if table.computer else None
    progress = {"version": table.version, "level": level, "to_move": name_of(table.match.to_move)}
    return standing(table.public_record) | progress


def seat_report(table: Table, seat: Seat) -> Json:
    return summary(table) | round_report(table, seat)


def round_report(table: Table, seat: Seat | None, skip: int = 0) -> Json:
    """The round in play, from this seat's view alone; with None, from an onlooker's.

    `skip` leaves out as many frames as the reader has already.
    """
    if seat is None:
        frames = round_frames(table.match.round.without_deal(), (None, None), skip)
        offered: Json = {"moves": [], "barred": {}}
    else:
        view = table.match.view(seat)
        frames, offered = round_frames(view, seat.pair(view.cards, None), skip), choices(view)
    return {"seat": name_of(seat), "frames": frames, "choices": offered}


def replay_report(record: Record) -> Json:
    """Every round of a record, with the hands of those that have a deal."""
    rounds = [
        {
            "number": number,
            "frames": round_frames(round, (round.view(A).cards, round.view(B).cards)),
        }
        for number, round in record.match.rounds.items()
    ]
    return standing(record) | skipped(record) | {"rounds": rounds, "record": write_record(record)}


def skipped(record: Record) -> Json:
    """For every answer about a record, so that no line of it is passed over in silence."""
    return {"skipped": list(record.skipped)}


def standing(record: Record) -> Json:
    match, outcome = record.match, record.match.outcome
    return {
        "names": by_seat(record.names),
        "date": record.date and record.date.isoformat(),
        "helped": [seat.name for seat in Seat if seat in record.helped],
        "rules": write_rules(match.rules, only_changes=True),
        "target": match.rules.target,
        "round": match.round_number,
        "totals": by_seat(match.totals),
        "results": _results(match),
        "outcome": outcome and {"winner": outcome.winner.name, "reason": outcome.reason},
    }


def _results(match: Match) -> list[Json]:
    return [_result(number, round) for number, round in match.rounds.items() if round.is_over]


def _result(number: int, round: Round) -> Json:
    return {
        "number": number,
        "rows": by_seat(round.position.rows),
        "scores": by_seat(round.position.scores),
        "points": by_seat(round.points),
        "winner": name_of(round.winner),
    }
