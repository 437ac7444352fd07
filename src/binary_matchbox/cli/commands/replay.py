"""`replay`: checks a record and shows it turn by turn."""

import typer

from binary_matchbox.cli.board import show_rows, turn_table
from binary_matchbox.cli.results import say_outcome, say_round_result, say_totals
from binary_matchbox.cli.screen import Screen
from binary_matchbox.protocol.clocks import setting_of
from binary_matchbox.records import Record, write_rules
from binary_matchbox.rules import STANDARD, A, Match, Round, Seat
from binary_matchbox.table import by_seat
from binary_matchbox.table.reports import skipped

from .options import AsJson, RecordFile, open_record


def replay(context: typer.Context, file: RecordFile, as_json: AsJson = False) -> None:
    record = open_record(file, context.obj, as_json=as_json)
    screen: Screen = context.obj.for_players(record.names)
    if as_json:
        screen.show_json(_report(record) | skipped(record))
        return
    _show_heading(screen, record)
    for number, round in record.match.rounds.items():
        _show_round(screen, round, number)
    if record.is_called_off:
        say_totals(screen, record.match)
        screen.say("result.called_off", "bold")
    else:
        _show_standing(screen, record.match)


def _report(record: Record) -> dict[str, object]:
    match, is_open = record.match, not record.is_called_off
    report: dict[str, object] = {
        "names": by_seat(record.names),
        "date": record.date and record.date.isoformat(),
        "rules": write_rules(match.rules),
        "helped": [seat.name for seat in sorted(record.helped)],
        "rounds": [
            {
                "number": number,
                "leader": round.first_leader.name,
                "moves": [f"{step.seat} {step.move}" for step in round.history],
                "rows": by_seat(round.position.rows),
                "scores": by_seat(round.position.scores),
                "finished": round.is_over,
            }
            for number, round in match.rounds.items()
        ],
        "totals": by_seat(match.totals),
        "winner": match.outcome and match.outcome.winner.name,
        "ending": match.outcome and match.outcome.reason,
        "to_move": match.to_move.name if match.to_move and is_open else None,
        "legal_moves": [str(move) for move in match.legal_moves if is_open],
    }
    if record.clock:
        report["clock"] = setting_of(record.clock)
    return report if is_open else report | {"status": "called_off"}


def _show_heading(screen: Screen, record: Record) -> None:
    lines = [f"{seat}: {screen.name(seat)}" for seat in Seat if record.names[seat]]
    if record.date:
        lines.append(screen.words("replay.date", date=record.date))
    if record.match.rules != STANDARD:
        lines.append(screen.words("game.house_rules", rules=record.match.rules))
    if record.clock:
        lines.append(screen.words("cli.replay.clock", **setting_of(record.clock)))
    lines += (screen.words("replay.helped", seat=seat) for seat in sorted(record.helped))
    if lines:
        screen.show("\n".join(lines) + "\n")


def _show_round(screen: Screen, round: Round, number: int) -> None:
    screen.say("replay.round", "bold", round=number, seat=round.first_leader)
    if deal := round.deal:
        screen.say("replay.deal", a=deal.a, b=deal.b, deck=deal.deck)
    if round.history:
        screen.show(turn_table(screen, round))
    screen.show()
    show_rows(screen, round.position, top=A)
    if round.is_over:
        say_round_result(screen, round, number)
    screen.show()


def _show_standing(screen: Screen, match: Match) -> None:
    say_totals(screen, match)
    say_outcome(screen, match)
    if match.to_move:
        moves = ", ".join(map(screen.notation, match.legal_moves))
        screen.say("replay.to_move", seat=match.to_move, moves=moves)
    elif not match.outcome:
        screen.say("replay.next_round", seat=match.next_round().to_move)
