"""A table, and what only a server knows about it: who holds its seats, and what comes next."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property

from binary_matchbox.rules import B, MatchboxError, Pair, Seat
from binary_matchbox.server.infra.identifiers import hashed, new_id
from binary_matchbox.server.infra.pubsub import Topic
from binary_matchbox.table import Json, Table, round_report, summary

TOPIC_KIND = "match"


def topic_of(match_id: str) -> Topic:
    return Topic(TOPIC_KIND, match_id)


class NoSeatError(MatchboxError):
    """There is no such match, or the token is not for it. Which of the two is not told."""

    def __init__(self) -> None:
        super().__init__("server.no_seat")


@dataclass(frozen=True)
class StoredMatch:
    table: Table
    token_hashes: Pair[str | None]
    online: bool = False
    """Between two devices. Its id is the invitation, and lets anyone watch."""
    id: str = field(default_factory=new_id)
    revision: int = 1
    """Goes up with every change, also those that leave the table's version alone."""
    updated_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    rematch_by: Seat | None = None
    rematch_id: str | None = None

    @property
    def stamp(self) -> tuple[int, datetime]:
        """Tells one state from any other. After a restore, a revision can come round again."""
        return self.revision, self.updated_at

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
