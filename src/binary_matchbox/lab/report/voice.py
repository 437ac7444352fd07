"""Words and numbers that fit the rules which a report is about."""

from dataclasses import dataclass
from typing import Self

from binary_matchbox.records import read_rules
from binary_matchbox.reporting.document import NEGLIGIBLE, Cell, Figures, Voice
from binary_matchbox.rules import STANDARD, HouseRules

_SMALL_SCALE = 0.25  # from here down, points need another decimal


@dataclass(frozen=True)
class LabVoice(Voice):
    """Any of its sentences may name `full_row`, `top_place`, `ones`, `last` and `last_but_one`."""

    rules: HouseRules = STANDARD

    @classmethod
    def of(cls, figures: Figures, language: str) -> Self:
        return cls(language, rules=read_rules(figures["rules"]))

    def words(self, code: str, /, **params: object) -> str:
        rules = self.rules
        facts = {
            "full_row": rules.full_row,
            "top_place": (rules.full_row + 1) // 2,
            "ones": rules.ones,
            "last": rules.turns,
            "last_but_one": rules.turns - 1,
        }
        return super().words(code, **facts | params)

    def turns(self, first: int, last: int) -> str:
        """Such as "turn 3", "turns 1 and 2" or "turns 1 to 4"."""
        code = {0: "one", 1: "two"}.get(last - first, "many")
        return self.words(f"lab.span.{code}", first=first, to=last)

    def points(self, value: float, decimals: int = 1, sign: str = "") -> Cell:
        """The decimals are those for the standard game's scores."""
        return self.number(value, decimals + self._more_decimals, sign)

    def margin(self, value: float, decimals: int = 1) -> Cell:
        return self.points(value, decimals, sign="+")

    @property
    def negligible(self) -> float:
        """Points that are nothing at this scale, or would be written as nothing."""
        return NEGLIGIBLE * max(self.rules.scale, 0.1**self._more_decimals)

    @property
    def _more_decimals(self) -> int:
        return int(self.rules.scale <= _SMALL_SCALE)
