"""What can be chosen about a kit. Lengths are in millimetres."""

from dataclasses import dataclass
from enum import StrEnum

from binary_matchbox.locale import LANGUAGES, Message
from binary_matchbox.rules import STANDARD, HouseRules, MatchboxError

LIMITS = {"offset_x": (-5, 5), "offset_y": (-5, 5), "thickness": (0.1, 0.5), "seed": (0, 999_999)}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Size(StrEnum):
    MINI = "mini"  # the designer's
    POCKET = "pocket"  # for a real matchbox


class Backs(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    NONE = "none"


@dataclass(frozen=True)
class PlainOptions:
    """This holds the choices that are single words or numbers, as a query's are."""

    language: str = "en"
    paper: Paper = Paper.A4
    size: Size = Size.MINI
    low_ink: bool = False
    bleed: bool = False
    backs: Backs = Backs.DUPLEX
    offset_x: float = 0
    """Moves duplex backs to the right, as seen from the back."""
    offset_y: float = 0
    """Moves them down."""
    thickness: float = 0.3
    """Of the sheets that the cards and the box are printed on."""
    seed: int = 1
    """Chooses the worksheets' exercises."""

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise MatchboxError("print.bad_language", text=self.language)
        # Plain words are welcome ("letter").
        for name, kind in (("paper", Paper), ("size", Size), ("backs", Backs)):
            object.__setattr__(self, name, kind(getattr(self, name)))
        for name, (least, most) in LIMITS.items():
            value, what = getattr(self, name), Message(f"print.{name}")
            if not least <= value <= most:
                raise MatchboxError("print.range", what=what, least=least, most=most, value=value)
        if (self.offset_x or self.offset_y) and self.backs is not Backs.DUPLEX:
            raise MatchboxError("print.offset_needs_duplex")


@dataclass(frozen=True)
class Options(PlainOptions):
    """This holds every choice about a kit."""

    rules: HouseRules = STANDARD
