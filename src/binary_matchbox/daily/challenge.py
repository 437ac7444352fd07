"""A finished round as a code for a link: "beat my score with these cards"."""

from __future__ import annotations

import datetime
from base64 import b32decode, b32encode
from dataclasses import dataclass
from zlib import crc32

from binary_matchbox.players import Dice, Level
from binary_matchbox.records import Record, read_rules, write_rules
from binary_matchbox.records.record import LONGEST_NAME, short_name, tidy_name
from binary_matchbox.rules import (
    STANDARD,
    A,
    B,
    Deal,
    HouseRules,
    MatchboxError,
    Round,
    Seat,
    round_rules,
)
from binary_matchbox.strategy.library import SHIPPED_FILES

from .days import day_on

FORMAT = 1
LONGEST_CODE = 512
STAND_IN = Level.STRONG
"""It can play under any rules, in either edition."""

_CHECK_BYTES = 4


@dataclass(frozen=True, slots=True)
class Challenge:
    """A challenge holds one round's cards, the sender's in seat A, and nothing of its match."""

    rules: HouseRules
    deal: Deal
    leader: Seat
    level: Level
    margin: int
    """The score to beat."""
    name: str = ""
    is_stand_in: bool = False
    """Whether the sender's rival was another, such as a person."""
    is_helped: bool = False
    day: datetime.date | None = None
    """If the round was that date's deal."""

    @staticmethod
    def of(
        record: Record,
        number: int,
        seat: Seat,
        level: Level | None,
        name: str = "",
        day: datetime.date | None = None,
    ) -> Challenge:
        """From that round of a record, which `seat` played against `level` or a person."""
        round = record.match.rounds.get(number)
        if round is None or not round.is_over:
            raise MatchboxError("challenge.unfinished", round=number)
        if (deal := round.deal) is None:
            raise MatchboxError("challenge.no_deal", round=number)
        rules = round_rules(record.match.rules)
        can_travel = level is not Level.PERFECT or rules in SHIPPED_FILES
        rival = level if level and can_travel else STAND_IN
        challenge = Challenge(
            rules,
            deal if seat is A else Deal(deal.b, deal.a, deal.deck),
            A if round.first_leader is seat else B,
            rival,
            round.points[seat] - round.points[seat.rival],
            short_name(name),
            is_stand_in=rival is not level,
            is_helped=seat in record.helped,
            day=day,
        )
        if not challenge._fits_its_day():
            raise MatchboxError("challenge.other_day")
        return challenge

    @property
    def dice(self) -> Dice:
        """They follow from the cards, since a match's own would give its later replies away."""
        return day_on(self.day).dice if self.day else Dice(f"challenge/{self._cards}")

    @property
    def code(self) -> str:
        """Only letters and digits, which no chat takes for markup or leaves out of a link."""
        fields = (
            FORMAT,
            write_rules(self.rules, only_changes=True),
            f"{int(self._cards, 2):x}",
            self.leader.name,
            self.level,
            self.margin,
            "s" * self.is_stand_in + "h" * self.is_helped,
            self.day or "",
            self.name,
        )
        body = "|".join(map(str, fields)).encode()
        return b32encode(_check(body) + body).decode().rstrip("=").lower()

    @staticmethod
    def read(code: str) -> Challenge:
        try:
            version, rest = _checked(code).split("|", 1)
            is_newer = int(version) > FORMAT
            challenge = None if is_newer else _from_fields(rest)
        except (ValueError, KeyError, MatchboxError):
            raise MatchboxError("challenge.damaged") from None
        if challenge is None:
            raise MatchboxError("challenge.newer")
        return challenge

    @property
    def _cards(self) -> str:
        return self.deal.a + self.deal.b + self.deal.deck

    def _fits_its_day(self) -> bool:
        if self.day is None:
            return True
        day, own = day_on(self.day), (self.rules, self.deal, self.leader, self.level)
        return own == (STANDARD, day.deal, day.leader, day.level)


def _check(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECK_BYTES)


def _checked(code: str) -> str:
    if len(code) > LONGEST_CODE:
        raise ValueError("too long")
    data = b32decode(code + "=" * (-len(code) % 8), casefold=True)
    if data[:_CHECK_BYTES] != _check(body := data[_CHECK_BYTES:]):
        raise ValueError("cut short or changed")
    return body.decode()


def _from_fields(text: str) -> Challenge | None:
    """None if it names a rival that only a later release has. Anyone can write a code."""
    rules_text, cards, leader, level, margin, marks, day, name = text.split("|", 7)
    if level not in list(Level):
        return None
    rules = round_rules(read_rules(rules_text))
    challenge = Challenge(
        rules,
        Deal.of(f"{int(cards, 16):0{2 * rules.turns}b}"),
        Seat[leader],
        Level(level),
        int(margin),
        tidy_name(name),
        is_stand_in="s" in marks,
        is_helped="h" in marks,
        day=datetime.date.fromisoformat(day) if day else None,
    )
    Round.start(challenge.deal, rules=rules)  # which checks the cards
    is_possible = abs(challenge.margin) <= rules.full_row and len(challenge.name) <= LONGEST_NAME
    if not (is_possible and challenge._fits_its_day()):
        raise ValueError("no round ends like this")
    return challenge
