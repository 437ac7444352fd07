"""Turns a request for a match into the options that start it."""

from binary_matchbox.players import Level
from binary_matchbox.protocol import InvitationRequest, MatchRequest, SetupRequest
from binary_matchbox.protocol.reading import date_of, names_of, rules_of
from binary_matchbox.rules import Pair, Seat

from .matches import MatchOptions


def match_options(request: MatchRequest) -> MatchOptions:
    level = request.get("level", Level.CASUAL)
    return _options(request, Level(level) if level else None, names_of(request))


def invitation_options(request: InvitationRequest) -> MatchOptions:
    return _options(request, None, (request.get("name", ""), ""))


def _options(request: SetupRequest, level: Level | None, names: Pair[str]) -> MatchOptions:
    leader = Seat[name] if (name := request.get("leader")) else None
    return MatchOptions(level, rules_of(request), leader, names, date_of(request))
