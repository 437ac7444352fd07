"""One round with set cards, played for points: a daily deal, or a friend's challenge.

It is the first round of a match to the usual target, which is too far off to sway the computer or
the coach. Its table ends with it, whatever the scores, so it has no outcome of its own.
"""

from __future__ import annotations

import datetime
from dataclasses import dataclass, field

from binary_matchbox import protocol
from binary_matchbox.daily import Challenge, day_on
from binary_matchbox.players import Dice, Level
from binary_matchbox.rules import STANDARD, A, B, Deal, HouseRules, Match, Seat


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms say what a single round is played for."""

    day: datetime.date | None = None
    to_beat: int | None = None
    """A friend's margin."""
    challenger: str = ""
    is_practice: bool = False
    """Only practice has hints."""


@dataclass(frozen=True, slots=True)
class SingleRound:
    """A single round has all that a table needs to start it. The computer is B."""

    rules: HouseRules
    deal: Deal = field(repr=False)
    leader: Seat
    level: Level
    dice: Dice
    terms: Terms

    @staticmethod
    def of_day(date: datetime.date, is_practice: bool = False) -> SingleRound:
        day, terms = day_on(date), Terms(date, is_practice=is_practice)
        return SingleRound(STANDARD, day.deal, day.leader, day.level, day.dice, terms)

    @staticmethod
    def of_challenge(sent: Challenge, is_practice: bool = False) -> SingleRound:
        terms = Terms(sent.day, sent.margin, sent.name, is_practice)
        return SingleRound(sent.rules, sent.deal, sent.leader, sent.level, sent.dice, terms)


def margin_in(match: Match) -> int | None:
    """Seat A's, once the round has been played out."""
    return match.round.points[A] - match.round.points[B] if match.round.is_over else None


def single_round_report(terms: Terms, match: Match) -> protocol.SingleRound:
    """Par would say how good the cards are, so it waits for the end."""
    is_over = match.round.is_over or match.outcome is not None
    return {
        "day": terms.day.isoformat() if terms.day else None,
        "to_beat": terms.to_beat,
        "challenger": terms.challenger,
        "is_practice": terms.is_practice,
        "is_over": is_over,
        "margin": margin_in(match),
        "par": day_on(terms.day).par if terms.day and is_over else None,
    }
