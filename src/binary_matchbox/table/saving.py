"""A table as JSON: its events so far, and the seeds for what is to come."""

import json
from collections.abc import Iterator

from binary_matchbox.players import Dice, Level
from binary_matchbox.protocol.encoding import encode, merged
from binary_matchbox.protocol.events import Event
from binary_matchbox.records import Record, read_record
from binary_matchbox.rules import MatchboxError, Seat

from .events import dealt, ended, helped, moved, started
from .table import Computer, Table

FORMAT = 5
"""Format 1 had the record's lines in place of the events. 3 adds `TakenUp`, 4 `SetRound`, and 5
the events of clocks and of arranged matches, and a computer that is a bot."""
_TYPES_IN_FORMAT_4 = {
    "started", "taken_up", "set_round", "dealt", "moved", "helped", "named", "ended",
}  # fmt: skip


class SaveError(MatchboxError):
    """A saved match cannot be opened."""


def dumps(table: Table) -> str:
    computer = table.computer
    fixed = {
        "format": _oldest_format_for(table),
        "seed": table.seed,
        "computer": computer
        and {
            "seat": computer.seat.name,
            "level": computer.level,
            "seed": computer.dice.seed,
            "strategy": computer.strategy_version,
            "family": computer.family_version,
            **({"bot": computer.bot} if computer.bot else {}),
        },
    }
    return merged(encode(fixed), f'{{"events":{table.events.as_json}}}')


def _oldest_format_for(table: Table) -> int:
    if not table.events.types <= _TYPES_IN_FORMAT_4 or (table.computer and table.computer.bot):
        return 5
    return 4 if table.terms else 3 if table.origin else 2


def loads(text: str | bytes) -> Table:
    try:
        saved = json.loads(text)
        if saved["format"] > FORMAT:
            raise SaveError("save.newer")
        computer = saved["computer"]
        if computer is not None:
            dice = Dice(str(computer["seed"]))
            seat, level = Seat[computer["seat"]], Level(computer["level"])
            versions, bot = (computer["strategy"], computer.get("family")), computer.get("bot")
            computer = Computer(seat, level, dice, *versions, bot and (str(bot[0]), str(bot[1])))
        if saved["format"] == 1:
            saved["events"] = list(_events_of(read_record("\n".join(saved["record"]))))
        return Table.replay(str(saved["seed"]), computer, saved["events"])
    except SaveError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SaveError("save.damaged") from error


def _events_of(record: Record) -> Iterator[Event]:
    """A record does not say when anything happened, nor when help was first taken."""
    match = record.match
    if min(match.rounds) > 1 or any(match.starting_totals):
        raise ValueError("a saved match starts at the beginning")
    for number, round in match.rounds.items():
        if round.deal is None:
            raise ValueError("a saved match has every deal")
        if number == 1:
            yield started(
                None, match.rules, record.names, record.date, round.first_leader, round.deal
            )
        else:
            yield dealt(None, round.deal)
        yield from (moved(None, step) for step in round.history)
    yield from (helped(None, seat) for seat in sorted(record.helped))
    if match.outcome:
        yield ended(None, match.outcome)
