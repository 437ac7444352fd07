"""What a report is made of, and how it writes its numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import Any, Literal, NamedTuple, TypeAlias

from binary_matchbox.wording import Wording

Figures: TypeAlias = dict[str, Any]
"""Results, as `--json` prints them."""

Kind: TypeAlias = Literal["table", "heat", "bars", "columns", "stacks"]

NEGLIGIBLE = 0.05
"""Points that round to nothing."""

NOISE = 1e-8
"""A chance below this is only the rounding in a strategy's odds."""

_MINUS = "\N{MINUS SIGN}"


class Cell(NamedTuple):
    """A cell holds one figure, as a number to draw and as text to show."""

    value: float
    text: str
    interval: str = ""

    def __str__(self) -> str:
        return f"{self.text} ({self.interval})" if self.interval else self.text


class Entry(NamedTuple):
    """An entry holds one labelled line of an exhibit."""

    label: str
    cells: Sequence[Cell]
    cards: Sequence[str] = ()
    """Faces to show beside the label."""


class Exhibit(NamedTuple):
    """An exhibit holds a table of figures, and the way to draw it.

    The first heading is for the labels.
    """

    kind: Kind
    title: str
    headings: Sequence[str]
    lines: Sequence[Entry]
    note: str = ""


class Paragraph(NamedTuple):
    """A paragraph holds some prose, under the topic that it is about."""

    topic: str
    text: str


class Answer(NamedTuple):
    """An answer answers one of the report's questions with a verdict, and the evidence for it."""

    question: str
    verdict: str
    paragraphs: Sequence[Paragraph]
    exhibits: Sequence[Exhibit]
    steps: Sequence[str] = ()


@dataclass(frozen=True)
class Voice(Wording):
    """A voice writes the report's figures and sentences in the reader's language."""

    def number(self, value: float, decimals: int = 1, sign: str = "") -> Cell:
        rounded = round(value, decimals)
        text = self.figure(rounded or 0, f"{sign if rounded else ''},.{decimals}f")
        return Cell(value, text.replace("-", _MINUS))

    def margin(self, value: float, decimals: int = 1) -> Cell:
        return self.number(value, decimals, sign="+")

    def percent(self, share: float, decimals: int = 0) -> Cell:
        """What is merely rare is never shown as 0%, nor what is merely usual as 100%."""
        value, least = 100 * share, 10**-decimals
        if not NOISE < share < 1 - NOISE:
            value = round(value)
        shown = min(max(value, least), 100 - least) if 0 < value < 100 else value
        bound = "<" if shown > value else ">" if shown < value else ""
        return Cell(share, f"{bound}{self.number(shown, decimals).text}%")

    def share(self, share: float) -> Cell:
        """A percentage for a sentence, which has room for the decimals that it needs."""
        cells = [self.percent(share, decimals) for decimals in range(3)]
        return next((cell for cell in cells if cell.text[0].isdigit()), cells[-1])

    def rate(self, sample: Figures) -> Cell:
        return self._with_interval(self.percent(sample["mean"], 1), sample, scale=100, decimals=1)

    def average(self, sample: Figures) -> Cell:
        return self._with_interval(self.number(sample["mean"], 2), sample, scale=1, decimals=2)

    def _with_interval(self, cell: Cell, sample: Figures, scale: int, decimals: int) -> Cell:
        """It is rounded outward, so that what is shown is still true."""
        low, high = (
            self.number(outward(round(end * scale * 10**decimals, 6)) / 10**decimals, decimals)
            for outward, end in zip((floor, ceil), sample["ci95"], strict=True)
        )
        return cell._replace(interval=self.words("lab.interval", low=low, high=high))

    def paragraph(self, code: str, /, **params: object) -> Paragraph:
        return Paragraph(self.words(f"{code}.topic"), self.words(code, **params))

    def player(self, name: str) -> str:
        return self.words(f"lab.player.{name}")

    def by_level(self, figures: Figures, code: str, cell: Callable[[Any], Cell]) -> Entry:
        """A line with a cell for each level's play against itself."""
        return Entry(self.words(code), [cell(play) for play in figures["play"].values()])

    def levels(self, figures: Figures) -> list[str]:
        """The headings for such lines."""
        return ["", *map(self.player, figures["play"])]
