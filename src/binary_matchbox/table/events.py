"""Writes the rules' values as events, and reads them back."""

import datetime
from functools import lru_cache

from binary_matchbox.protocol.events import Dealt, Ended, Moved, Started
from binary_matchbox.records import read_move, write_rules
from binary_matchbox.rules import Deal, HouseRules, Move, Outcome, Pair, Seat, Step

from .frames import name_of

move_named = lru_cache(maxsize=1024)(read_move)
"""There are only a few hundred moves, and reading one costs as much as playing it."""


def milliseconds(now: datetime.datetime) -> int:
    return round(1000 * now.timestamp())


def started(
    at: int | None,
    rules: HouseRules,
    names: Pair[str],
    date: datetime.date | None,
    leader: Seat,
    deal: Deal,
) -> Started:
    return {
        "type": "started",
        "at": at,
        "rules": write_rules(rules, only_changes=True),
        "names": list(names),
        "date": date.isoformat() if date else None,
        "leader": name_of(leader),
        "deal": dealt(at, deal)["deal"],
    }


def dealt(at: int | None, deal: Deal) -> Dealt:
    return {"type": "dealt", "at": at, "deal": deal.a + deal.b + deal.deck}


def moved(at: int | None, step: Step) -> Moved:
    return {"type": "moved", "at": at, "seat": name_of(step.seat), "move": str(step.move)}


def ended(at: int | None, outcome: Outcome) -> Ended:
    winner, reason = name_of(outcome.winner), outcome.reason.value
    return {"type": "ended", "at": at, "winner": winner, "reason": reason}


def deal_in(event: Started | Dealt) -> Deal:
    return Deal.of(event["deal"])


def move_in(event: Moved) -> Move:
    return move_named(event["move"])
