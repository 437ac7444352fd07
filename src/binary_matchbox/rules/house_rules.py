"""The ways in which players may agree to change the game."""

from dataclasses import dataclass
from enum import StrEnum

from .errors import SetupError
from .moves import Special

LOWEST_TARGET, HIGHEST_TARGET = 100, 5000


class Scoring(StrEnum):
    BOTH = "both"
    WINNER = "winner"  # only the higher row is banked, and nothing on a tie


class Placement(StrEnum):
    STANDARD = "standard"
    FREE = "free"  # no restriction


@dataclass(frozen=True, slots=True)
class HouseRules:
    """House rules say which game is played. The defaults are the standard game."""

    target: int = 1000
    scoring: Scoring = Scoring.BOTH
    burns: bool = True
    placement: Placement = Placement.STANDARD
    specials: tuple[Special, ...] = tuple(Special)

    def __post_init__(self) -> None:
        if not isinstance(self.target, int) or not isinstance(self.burns, bool):
            raise TypeError("target must be a whole number, and burns True or False")
        if self.target not in range(LOWEST_TARGET, HIGHEST_TARGET + 1):
            raise SetupError(
                "setup.target", text=self.target, lowest=LOWEST_TARGET, highest=HIGHEST_TARGET
            )
        # Plain words are welcome ("winner"), and the same specials in any order are the same rules.
        specials = set(map(Special, self.specials))
        object.__setattr__(self, "scoring", Scoring(self.scoring))
        object.__setattr__(self, "placement", Placement(self.placement))
        object.__setattr__(self, "specials", tuple(s for s in Special if s in specials))

    def banked(self, own: int, rival: int) -> int:
        """The points that a player banks for a round that ends with these scores."""
        return own if self.scoring is Scoring.BOTH or own > rival else 0

    def margin(self, own: int, rival: int) -> int:
        """How many more points than the rival that is."""
        return self.banked(own, rival) - self.banked(rival, own)


STANDARD = HouseRules()
