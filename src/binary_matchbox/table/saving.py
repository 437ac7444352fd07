"""A table as JSON: its record with every deal so far, and the seeds for what is to come."""

import json

from binary_matchbox.players import Dice, Level
from binary_matchbox.records import read_record, write_record
from binary_matchbox.rules import MatchboxError, Seat

from .table import Computer, Table

FORMAT = 1


class SaveError(MatchboxError):
    """A saved match cannot be opened."""


def dumps(table: Table) -> str:
    computer = table.computer
    saved = {
        "format": FORMAT,
        "seed": table.seed,
        "computer": computer
        and {
            "seat": computer.seat.name,
            "level": computer.level,
            "seed": computer.dice.seed,
            "strategy": computer.strategy_version,
        },
        "record": write_record(table.record).split("\n"),
    }
    return json.dumps(saved, indent=1) + "\n"


def loads(text: str | bytes) -> Table:
    try:
        saved = json.loads(text)
        if saved["format"] > FORMAT:
            raise SaveError("save.newer")
        computer = saved["computer"]
        if computer is not None:
            dice = Dice(str(computer["seed"]))
            seat, level = Seat[computer["seat"]], Level(computer["level"])
            computer = Computer(seat, level, dice, computer["strategy"])
        table = Table(read_record("\n".join(saved["record"])), str(saved["seed"]), computer)
    except SaveError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise SaveError("save.damaged") from error
    if table.match.round.deal is None:
        raise SaveError("save.damaged")
    return table
