"""Writes the rules' values as events, and reads them back."""

import datetime

from binary_matchbox.protocol.events import (
    BotSeated,
    Dealt,
    Ended,
    Helped,
    Moved,
    SetRound,
    Setup,
    Started,
    TakenUp,
)
from binary_matchbox.records import write_rules
from binary_matchbox.records.notation import move_named
from binary_matchbox.rules import Deal, HouseRules, Move, Outcome, Pair, Seat, Step

from .frames import name_of
from .moment import Moment
from .single_round import SingleRound, Terms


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
    return {"type": "started", **_setup(at, rules, names, date, leader, deal)}


def taken_up(
    at: int, rules: HouseRules, names: Pair[str], date: datetime.date, moment: Moment
) -> TakenUp:
    return {
        "type": "taken_up",
        **_setup(at, rules, names, date, moment.leader, moment.deal),
        "round": moment.round_number,
        "totals": list(moment.totals),
        "moves": [str(move) for move in moment.moves],
    }


def set_round(
    now: datetime.datetime, names: Pair[str], date: datetime.date, single: SingleRound
) -> SetRound:
    terms = single.terms
    return {
        "type": "set_round",
        **_setup(milliseconds(now), single.rules, names, date, single.leader, single.deal),
        "day": terms.day.isoformat() if terms.day else None,
        "to_beat": terms.to_beat,
        "challenger": terms.challenger,
        "is_practice": terms.is_practice,
        "utc_offset": (now.utcoffset() or datetime.timedelta()) // datetime.timedelta(minutes=1),
    }


def _setup(
    at: int | None,
    rules: HouseRules,
    names: Pair[str],
    date: datetime.date | None,
    leader: Seat,
    deal: Deal,
) -> Setup:
    return {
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


def helped(at: int | None, seat: Seat) -> Helped:
    return {"type": "helped", "at": at, "seat": name_of(seat)}


def bot_seated(at: int, seat: Seat) -> BotSeated:
    return {"type": "bot_seated", "at": at, "seat": name_of(seat)}


def deal_in(event: Setup | Dealt) -> Deal:
    return Deal.of(event["deal"])


def moment_in(event: Started | TakenUp | SetRound) -> Moment:
    deal, leader = deal_in(event), Seat[event["leader"]]
    if event["type"] != "taken_up":
        return Moment(deal, leader)
    a, b = event["totals"]
    return Moment(deal, leader, event["round"], (a, b), tuple(map(move_named, event["moves"])))


def terms_in(event: SetRound) -> Terms:
    day = datetime.date.fromisoformat(event["day"]) if event["day"] else None
    return Terms(day, event["to_beat"], event["challenger"], event["is_practice"])


def move_in(event: Moved) -> Move:
    return move_named(event["move"])
