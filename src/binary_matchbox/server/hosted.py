"""A table, and what only a server knows about it: who holds its seats, and what comes next."""

import secrets
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

from binary_matchbox.rules import B, MatchboxError, Pair, Seat
from binary_matchbox.table import Json, Table, round_report, summary

ID_PATTERN = r"^[A-Za-z0-9_-]{1,32}$"


class NoSeatError(MatchboxError):
    """There is no such match, or the token is not for it. Which of the two is not told."""

    def __init__(self) -> None:
        super().__init__("server.no_seat")


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    """A token is 144 random bits, so a quick hash is as good as a slow one."""
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Hosted:
    table: Table
    token_hashes: Pair[str | None]
    online: bool = False
    """Between two devices. Its id is the invitation, and lets anyone watch."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    revision: int = 1
    """Goes up with every change, also those that leave the table's version alone."""
    rematch_by: Seat | None = None
    rematch_id: str | None = None

    @property
    def is_waiting(self) -> bool:
        return self.online and self.token_hashes[B] is None

    def seat_of(self, token: str) -> Seat:
        if (token_hash := hashed(token)) not in self.token_hashes:
            raise NoSeatError
        return Seat(self.token_hashes.index(token_hash))

    def admit(self, token: str | None) -> Seat | None:
        """The token's seat, or None for an onlooker."""
        if token is None and not self.online:
            raise NoSeatError
        return None if token is None else self.seat_of(token)

    @cached_property
    def summary(self) -> Json:
        online = {
            "waiting": self.is_waiting,
            "rematch_by": self.rematch_by and self.rematch_by.name,
            "rematch": self.rematch_id,
        }
        return summary(self.table) | {"online": online if self.online else None}

    def report(self, seat: Seat | None, skip: int = 0) -> Json:
        # Whoever saw their hand before inviting could start again until it was a good one.
        round = round_report(self.table, None if self.is_waiting else seat, skip)
        return self.summary | round | {"seat": seat and seat.name}
