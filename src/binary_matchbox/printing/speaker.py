"""Puts the kit's messages into words, for one language and one set of rules."""

import re
from functools import reduce

from binary_matchbox.locale import catalogue
from binary_matchbox.rules import Ban, HouseRules
from binary_matchbox.wording import Wording

_SENTENCE_WITH_SCORE = re.compile(r"[^.]*\{score\}[^.]*\.?")
_SPARE_SPACES = re.compile(r"^ +| +$| (?= )", re.MULTILINE)  # where something was left out


class Speaker:
    """A speaker is called with a message, and knows the numbers that any message may name."""

    def __init__(self, language: str, rules: HouseRules) -> None:
        wording, self._catalogue = Wording(language), catalogue(language)
        self.numbers = wording.words("rules.numbers").split()
        self.keys = wording.words("kit.house_rules.keys", rules=rules)
        self.can_fill_a_row = rules.ones >= rules.turns
        self._params: dict[str, object] = {
            "rules": self.keys,
            "turns": rules.turns,
            "last": rules.turns - 1,
            "cards": 2 * rules.turns,
            "target": rules.target,
            "score": rules.full_row,
            "full_row": rules.full_row,
            "length": self.numbers[rules.turns],
            "zeros": self.numbers[rules.zeros],
            "ones": self.numbers[rules.ones],
            "deck": self.numbers[2 * rules.turns - 4],
            "specials": self.numbers[len(rules.specials)],
        }

    def __call__(self, code: str, when: object = True, /, **params: object) -> str:
        """Nothing, unless `when` is true. With too few 1s, no sentence names a winning `score`."""
        if not when:
            return ""
        template = self._catalogue[code]
        if isinstance(template, list):
            template = template[params["count"] != 1]
        if not self.can_fill_a_row:
            template = _SENTENCE_WITH_SCORE.sub("", template)
        return _SPARE_SPACES.sub("", template.format_map(self._params | params))

    def ban(self, code: str, ban: Ban, **params: object) -> str:
        """Each end has its own message, so `code` has a gap for `{end}`."""
        return self(
            code.format(end=ban.place.end), digit=ban.place.digit, beside=ban.beside, **params
        )

    def all_of(self, things: list[str]) -> str:
        return reduce(lambda one, other: self("rules.and", first=one, second=other), things or [""])
