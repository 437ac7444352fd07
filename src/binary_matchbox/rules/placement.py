"""Which end of a row may take which card. Every engine's tables are made from `placements`.

To add a restriction, give it a member and its bans here, and its words in the catalogue.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from .moves import L1, R0, R1, Place
from .row import End, Row


@dataclass(frozen=True, slots=True)
class Ban:
    """A ban forbids a move while the card at that end of the row is `beside`."""

    name: str
    """The catalogue states it as `help.<name>`, and refuses the move with `illegal.<name>`."""
    place: Place
    beside: str

    def applies_to(self, row: Row) -> bool:
        return (row.startswith if self.place.end is End.LEFT else row.endswith)(self.beside)


class Placement(StrEnum):
    STANDARD = "standard"
    FREE = "free"
    MIRROR = "mirror"  # the designer's first wording
    STRICT = "strict"  # and his third

    @property
    def bans(self) -> tuple[Ban, ...]:
        return _BANS[self]

    def ban_on(self, place: Place, row: Row) -> Ban | None:
        for ban in _BANS[self]:
            if ban.place is place and ban.applies_to(row):
                return ban
        return None


_ONE_BEFORE_ONE = Ban("restriction", L1, beside="1")
_BANS = {
    Placement.STANDARD: (_ONE_BEFORE_ONE,),
    Placement.FREE: (),
    Placement.MIRROR: (Ban("one_after_one", R1, beside="1"),),
    Placement.STRICT: (_ONE_BEFORE_ONE, Ban("zero_after_one", R0, beside="1")),
}


@cache
def placements(row: Row, hand: str, placement: Placement) -> tuple[Place, ...]:
    """The ways to add a card of this hand to the row. An empty row has only a right end."""
    held = (place for place in Place if place.digit in hand and (row or place.end is End.RIGHT))
    return tuple(place for place in held if not placement.ban_on(place, row))
