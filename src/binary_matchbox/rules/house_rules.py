"""The ways in which players may agree to change the game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import Any

from .errors import SetupError
from .moves import Special
from .placement import Placement

DEFAULT_TARGETS = {4: 60, 5: 125, 6: 250, 7: 500, 8: 1000}
"""For each number of turns that a round may have."""
STANDARD_TURNS = 8


class Scoring(StrEnum):
    BOTH = "both"
    WINNER = "winner"  # only the higher row is banked, and nothing on a tie


@dataclass(frozen=True, slots=True, init=False)
class HouseRules:
    """House rules say which game is played. The defaults are the standard game.

    `target` and `ones` follow `turns`, unless they are given.

    >>> short = HouseRules(turns=6)
    >>> short.target, short.ones, short.full_row
    (250, 6, 63)
    """

    target: int
    scoring: Scoring
    burns: bool
    placement: Placement
    specials: tuple[Special, ...]
    turns: int
    """And so the cards in a full row. There are twice as many number cards."""
    ones: int
    rounds: int | None
    """If given, the match ends after that many, and the target is ignored."""

    def __init__(
        self,
        target: int | None = None,
        scoring: Scoring | str = Scoring.BOTH,
        burns: bool = True,
        placement: Placement | str = Placement.STANDARD,
        specials: Iterable[Special | str] = tuple(Special),
        turns: int = STANDARD_TURNS,
        ones: int | None = None,
        rounds: int | None = None,
    ) -> None:
        if not isinstance(burns, bool):
            raise TypeError("burns must be True or False")
        _check("turns", turns, STANDARD_TURNS)
        # Plain words are welcome ("winner"), and the same specials in any order are the same rules.
        chosen = set(map(Special, specials))
        values = {
            "target": DEFAULT_TARGETS[turns] if target is None else _check("target", target, turns),
            "scoring": Scoring(scoring),
            "burns": burns,
            "placement": Placement(placement),
            "specials": tuple(special for special in Special if special in chosen),
            "turns": turns,
            "ones": turns if ones is None else _check("ones", ones, turns),
            "rounds": None if rounds is None else _check("rounds", rounds, turns),
        }
        if rounds and values["target"] != DEFAULT_TARGETS[turns]:
            raise SetupError("setup.target_or_rounds")
        for name, value in values.items():
            object.__setattr__(self, name, value)

    @property
    def zeros(self) -> int:
        return 2 * self.turns - self.ones

    def copies(self, digit: str) -> int:
        return self.ones if digit == "1" else self.zeros

    @property
    def orders(self) -> int:
        """How many ways the number cards can lie. Each is as likely as any other."""
        return comb(2 * self.turns, self.ones)

    @property
    def full_row(self) -> int:
        """What a row of nothing but 1s scores, which wins the match."""
        return (1 << self.turns) - 1

    @property
    def scale(self) -> float:
        """How large scores are, beside the standard game's: each card fewer halves them."""
        return 2.0 ** (self.turns - STANDARD_TURNS)

    @property
    def changes(self) -> dict[str, Any]:
        """The keys that have to be given to get these rules, with their values."""
        defaults = HouseRules(turns=self.turns)
        differs = (key for key in KEYS if getattr(self, key) != getattr(defaults, key))
        given = {*differs} if self.turns == STANDARD_TURNS else {*differs, "turns"}
        return {key: getattr(self, key) for key in KEYS if key in given}

    def banked(self, own: int, rival: int) -> int:
        """The points that a player banks for a round that ends with these scores."""
        return own if self.scoring is Scoring.BOTH or own > rival else 0

    def margin(self, own: int, rival: int) -> int:
        """How many more points than the rival that is."""
        return self.banked(own, rival) - self.banked(rival, own)


KEYS = tuple(field.name for field in fields(HouseRules))
_SETS_OF_SPECIALS = tuple(
    chosen for size in range(len(Special) + 1) for chosen in combinations(Special, size)
)


def allowed_values(turns: int = STANDARD_TURNS) -> dict[str, Sequence[Any]]:
    """Every value that each key may be given, in a game of this many turns."""
    return {
        "target": range(10, 5 * DEFAULT_TARGETS[turns] + 1),
        "scoring": tuple(Scoring),
        "burns": (True, False),
        "placement": tuple(Placement),
        "specials": _SETS_OF_SPECIALS,
        "turns": tuple(DEFAULT_TARGETS),
        "ones": range(max(turns - 2, 3), turns + 3),
        "rounds": range(1, 21),
    }


def _check(key: str, number: int, turns: int) -> int:
    if not isinstance(number, int) or isinstance(number, bool):
        raise TypeError(f"{key} must be a whole number")
    allowed = allowed_values(turns)[key]
    if number not in allowed:
        raise SetupError(f"setup.{key}", text=number, lowest=allowed[0], highest=allowed[-1])
    return number


@lru_cache(maxsize=256)
def round_rules(rules: HouseRules) -> HouseRules:
    """The rules that a round depends on, which is all but how the match ends."""
    return HouseRules(**{k: v for k, v in rules.changes.items() if k not in ("target", "rounds")})


STANDARD = HouseRules()
