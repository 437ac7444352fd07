"""How large everything is, in millimetres."""

from dataclasses import dataclass
from typing import Self

from .deck import deck
from .options import Backs, Options, Size

CARD = {Size.MINI: (44, 67), Size.POCKET: (31, 46)}
BLEED = {Size.MINI: 2, Size.POCKET: 1.5}  # the most that leaves margins on both papers
MATCHBOX_DEPTH = 13
"""Inside a pocket matchbox, which is about 50 × 35 × 15 outside."""

_GLUE = 0.05
_LEAFLET_AND_STRIP = 3.2  # up to 21 layers of office paper, and the spring of their folds
_PLAY = 1.5  # around and above the contents
_SLIDE = 0.4  # between the tray and the sleeve


@dataclass(frozen=True)
class Folds:
    """These are the distances between a part's folds, which run through the sheet's middle."""

    width: float
    length: float
    height: float


@dataclass(frozen=True)
class Box:
    """A box sizes the tray and the sleeve to fit what a kit puts in them."""

    stack: float
    """The height of the cards, the leaflet and the strip together."""
    tray: Folds
    sleeve: Folds

    @classmethod
    def for_kit(cls, options: Options) -> Self:
        (width, length), sheet = CARD[options.size], options.thickness
        card = 2 * sheet + _GLUE if options.backs is Backs.FOLD else sheet
        stack = len(deck(options.rules)) * card + _LEAFLET_AND_STRIP
        # Each wall is doubled by its flap, and each end also holds a tab between the two.
        tray = Folds(width + _PLAY + 3 * sheet, length + _PLAY + 5 * sheet, stack + _PLAY)
        # Besides half a sheet of each part on each side, the width takes the sleeve's own tab.
        sleeve = Folds(
            tray.width + _SLIDE + 3 * sheet, tray.length + sheet, tray.height + _SLIDE + 2 * sheet
        )
        return cls(stack, tray, sleeve)
