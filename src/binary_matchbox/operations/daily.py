"""What can be asked about a daily deal or a challenge. Each is played as a match."""

from binary_matchbox import protocol
from binary_matchbox.daily import Challenge, day_on
from binary_matchbox.players import Level
from binary_matchbox.protocol.reading import read_date
from binary_matchbox.protocol.records import MOST_ROUNDS
from binary_matchbox.records import read_record, write_rules
from binary_matchbox.rules import Seat
from binary_matchbox.table.frames import name_of

from .operation import Context


def day(request: protocol.DayRequest, context: Context) -> protocol.Day:
    """A daily deal's number, its rival and who goes first. Neither its cards nor its par."""
    found = day_on(read_date(request["date"]))
    return {
        "date": found.date.isoformat(),
        "number": found.number,
        "level": found.level,
        "leader": name_of(found.leader),
    }


def challenge(request: protocol.ChallengeRequest, context: Context) -> protocol.Challenge:
    """A code that holds one finished round's cards and score, and nothing else of its match."""
    record = read_record(request["record"], most_rounds=MOST_ROUNDS)
    level, date = request.get("level"), request.get("day")
    made = Challenge.of(
        record,
        request["round"],
        Seat[request["seat"]],
        Level(level) if level else None,
        request.get("name", ""),
        read_date(date) if date else None,
    )
    return _described(made)


def challenge_terms(request: protocol.ChallengeCodeRequest, context: Context) -> protocol.Challenge:
    """What a challenge's code stands for, without its cards."""
    return _described(Challenge.read(request["code"]))


def _described(sent: Challenge) -> protocol.Challenge:
    return {
        "code": sent.code,
        "rules": write_rules(sent.rules, only_changes=True),
        "level": sent.level,
        "leader": name_of(sent.leader),
        "to_beat": sent.margin,
        "name": sent.name,
        "is_stand_in": sent.is_stand_in,
        "is_helped": sent.is_helped,
        "day": sent.day.isoformat() if sent.day else None,
    }
