"""Turns the fields that several requests share into the game's own values."""

import datetime

from binary_matchbox.records import read_rules
from binary_matchbox.rules import HouseRules, MatchboxError, Pair

from .matches import MatchRequest, SetupRequest
from .online import RematchRequest
from .records import ScoreRequest
from .rules import RulesRequest


def rules_of(request: SetupRequest | ScoreRequest | RulesRequest) -> HouseRules:
    return read_rules(request.get("rules", ""))


def names_of(request: MatchRequest | ScoreRequest) -> Pair[str]:
    names = request.get("names", {})
    return names.get("A", ""), names.get("B", "")


def date_of(request: SetupRequest | ScoreRequest | RematchRequest) -> datetime.date | None:
    text = request.get("date")
    return None if text is None else read_date(text)


def read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise MatchboxError("server.bad_field", field="date") from None
