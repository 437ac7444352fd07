"""The number cards. A card is "0" or "1", and a hand or a deck is a string of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from .errors import SetupError
from .house_rules import STANDARD, HouseRules
from .luck import Luck, Seeded

DIGITS = "01"


@dataclass(frozen=True, slots=True)
class Deal:
    """A deal fixes A's hand, B's hand, and the deck from the top down.

    Its cards must be those of some game. A round checks that they are those of its own.
    """

    a: str
    b: str
    deck: str

    def __post_init__(self) -> None:
        cards = self.a + self.b + self.deck
        check_deal(self.a, self.b, self.deck, _game_with(len(cards), cards.count("1")))

    @staticmethod
    def of(cards: str) -> Deal:
        """From A's two cards, then B's two, then the deck."""
        return Deal(cards[:2], cards[2:4], cards[4:])

    @staticmethod
    def shuffled(random: Random, rules: HouseRules = STANDARD) -> Deal:
        return Deal.of("".join(random.sample(_cards(rules), 2 * rules.turns)))

    @staticmethod
    def seeded(seed: object, round_number: int = 1, rules: HouseRules = STANDARD) -> Deal:
        """The deal that a seed gives for this round, however the earlier ones were played."""
        return Deal.of("".join(Luck(Seeded(f"{seed}/deal/{round_number}")).drawn(_cards(rules))))


def check_deal(a: str, b: str, deck: str, rules: HouseRules) -> None:
    """Raise `SetupError` unless these are the cards of that game."""
    cards, size = a + b + deck, 2 * rules.turns - 4
    if (len(a), len(b), len(deck)) != (2, 2, size):
        raise SetupError("setup.deal_size", a=len(a), b=len(b), deck=len(deck), size=size)
    zeros, ones = cards.count("0"), cards.count("1")
    if (zeros, ones) != (rules.zeros, rules.ones):
        wanted = {"all_zeros": rules.zeros, "all_ones": rules.ones}
        raise SetupError("setup.deal_cards", zeros=zeros, ones=ones, **wanted)


def _cards(rules: HouseRules) -> str:
    return "0" * rules.zeros + "1" * rules.ones


@lru_cache(maxsize=64)
def _game_with(cards: int, ones: int) -> HouseRules:
    """If no game has such cards, they are held against the standard one."""
    try:
        return HouseRules(turns=cards // 2, ones=ones)
    except SetupError:
        return STANDARD
