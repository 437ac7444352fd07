"""How the report writes a figure that may be missing, and sets people beside the computer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import reduce
from typing import TypeAlias

from binary_matchbox.playtest.estimates import LEAST_MATCHES
from binary_matchbox.reporting.document import Cell, Entry, Exhibit, Figures, Voice

Writer: TypeAlias = Callable[[Figures], Cell]

NOTHING = Cell(0, "\N{EN DASH}")


def at(figures: Figures, path: str) -> Figures | None:
    """What lies at a path such as `length/rounds`, if that was measured."""
    return reduce(lambda found, key: found.get(key) or {}, path.split("/"), figures) or None


@dataclass(frozen=True)
class Reporter(Voice):
    """A reporter is a voice that speaks of one set of rules."""

    figures: Figures = field(default_factory=dict)

    @property
    def people(self) -> dict[str, Figures]:
        return dict(self.figures["people"])

    @property
    def everybody(self) -> dict[str, Figures]:
        return self.people | dict(self.figures["computer"])

    def who(self, name: str) -> str:
        return self.words(f"playtest.who.{name}")

    def count(self, number: int) -> Cell:
        return self.number(number, 0)

    def known(self, path: str, among: Mapping[str, Figures]) -> dict[str, Figures]:
        """The estimates at this path that rest on enough matches."""
        found = {name: at(figures, path) for name, figures in among.items()}
        return {name: its for name, its in found.items() if its and its["mean"] is not None}

    def cell(self, estimate: Figures | None, write: Writer) -> Cell:
        if not estimate or not estimate["matches"]:
            return NOTHING
        is_known = estimate["mean"] is not None
        return write(estimate) if is_known else Cell(0, self.words("playtest.too_few"))

    def table(
        self,
        code: str,
        columns: Mapping[str, tuple[str, Writer]],
        among: Mapping[str, Figures] | None = None,
    ) -> Exhibit:
        """A line for each kind of player. A column is its heading's id, a path and a writer."""
        lines = [
            Entry(
                self.who(name),
                [self.cell(at(its, path), write) for path, write in columns.values()],
            )
            for name, its in (among or self.everybody).items()
        ]
        headings = ["", *map(self.words, columns)]
        return Exhibit("table", self.words(code), headings, lines, self.words(f"{code}.note"))

    def verdict(self, findings: Mapping[str, str]) -> str:
        """What was found of each kind of people; or that there is too little to tell."""
        if not findings:
            return self.words("playtest.too_little", least=LEAST_MATCHES)
        return "\n".join(f"{self.who(name)}: {finding}" for name, finding in findings.items())
