"""The sixteen number cards. A card is "0" or "1", and a hand or a deck is a string of them."""

from __future__ import annotations

from dataclasses import dataclass
from math import comb
from random import Random

from .errors import SetupError
from .luck import Luck, Seeded

DIGITS = "01"
COPIES = 8
"""How many cards there are of each digit."""

ORDERS = comb(2 * COPIES, COPIES)
"""How many ways the sixteen cards can lie. Each is as likely as any other."""

_CARDS = sorted(DIGITS * COPIES)


@dataclass(frozen=True, slots=True)
class Deal:
    """A deal fixes A's hand, B's hand, and the deck from the top down."""

    a: str
    b: str
    deck: str

    def __post_init__(self) -> None:
        cards = self.a + self.b + self.deck
        if (len(self.a), len(self.b), len(self.deck)) != (2, 2, 12):
            raise SetupError("setup.deal_size", a=len(self.a), b=len(self.b), deck=len(self.deck))
        if sorted(cards) != _CARDS:
            raise SetupError("setup.deal_cards", zeros=cards.count("0"), ones=cards.count("1"))

    @staticmethod
    def shuffled(random: Random) -> Deal:
        return _dealt(random.sample(_CARDS, len(_CARDS)))

    @staticmethod
    def seeded(seed: object, round_number: int = 1) -> Deal:
        """The deal that a seed gives for this round, however the earlier ones were played."""
        return _dealt(Luck(Seeded(f"{seed}/deal/{round_number}")).drawn(_CARDS))


def _dealt(order: list[str]) -> Deal:
    cards = "".join(order)
    return Deal(cards[:2], cards[2:4], cards[4:])
