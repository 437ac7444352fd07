"""Turns a request for a match into the options that start it."""

from dataclasses import replace

from binary_matchbox.daily import Challenge
from binary_matchbox.players import Level
from binary_matchbox.protocol import InvitationRequest, MatchRequest, SetupRequest
from binary_matchbox.protocol.clocks import time_control_of
from binary_matchbox.protocol.reading import date_of, names_of, read_date, rules_of
from binary_matchbox.protocol.records import MOST_ROUNDS
from binary_matchbox.records import read_record
from binary_matchbox.rules import MatchboxError, Pair, Seat

from .matches import MatchOptions
from .moment import Moment
from .single_round import SingleRound


def match_options(request: MatchRequest) -> MatchOptions:
    if single := _single_round(request):
        return MatchOptions.of_round(single, names_of(request), date_of(request))
    level = request.get("level", Level.CASUAL)
    options = _options(request, Level(level) if level else None, names_of(request))
    if not (wanted := request.get("moment")):
        return options
    if request.get("rules") or options.leader:
        raise MatchboxError("play_on.own_rules")
    match = read_record(wanted["record"], most_rounds=MOST_ROUNDS).match
    moment = Moment.of(match, wanted["round"], wanted["move"], wanted.get("hand"))
    return replace(options, rules=match.rules, moment=moment.with_a_as(Seat[wanted["seat"]]))


def _single_round(request: MatchRequest) -> SingleRound | None:
    date, code = request.get("daily"), request.get("challenge")
    is_practice = request.get("is_practice", False)
    if date is not None:
        single = SingleRound.of_day(read_date(date), is_practice)
    elif code is not None:
        single = SingleRound.of_challenge(Challenge.read(code), is_practice)
    else:
        return None
    chosen = date and code, request.get("rules"), request.get("leader"), request.get("moment")
    if any(chosen) or request.get("level", single.level) != single.level:
        raise MatchboxError("single.own_rules")
    return single


def invitation_options(request: InvitationRequest) -> MatchOptions:
    options = _options(request, None, (request.get("name", ""), ""))
    bots = frozenset([Seat.A] if request.get("bot") else [])
    return replace(options, clock=time_control_of(request.get("clock")), bots=bots)


def _options(request: SetupRequest, level: Level | None, names: Pair[str]) -> MatchOptions:
    leader = Seat[name] if (name := request.get("leader")) else None
    return MatchOptions(level, rules_of(request), leader, names, date_of(request))
