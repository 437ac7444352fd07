"""Keeps players' names out of what is said about their files."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import pairwise

from binary_matchbox.locale import Message
from binary_matchbox.records import fold
from binary_matchbox.rules.house_rules import KEYS

from .played import names_the_computer

_GAP = "\N{HORIZONTAL ELLIPSIS}"
_WORD = re.compile(r"[^\W\d_]+")


def without_quotes(cause: Message) -> Message:
    """The cause of a refusal, with nothing from the file but numbers, cards and rules."""
    if cause.code == "unreadable.unexpected":
        return Message("playtest.unexpected", expected=cause.params["expected"])
    return Message(cause.code, **{key: _safe(value) for key, value in cause.params.items()})


def _safe(value: object) -> object:
    if isinstance(value, Message):
        return f"A: {_GAP}" if value.code == "record.example.name" else without_quotes(value)
    is_text = type(value) is str and value not in KEYS and not re.fullmatch("[01 ]*", value)
    return _GAP if is_text else value


class Names:
    """Learns what players are called, since people name a file after who played."""

    def __init__(self) -> None:
        self._words: set[str] = set()

    def learn(self, names: Iterable[str]) -> None:
        people = " ".join(name for name in names if not names_the_computer(name))
        for word in _WORD.findall(people):
            self._words.update(map(fold, (word, *_humps(word))))

    def hidden_in(self, path: str) -> str:
        """Initials are left, so that the file can still be found.

        >>> names = Names()
        >>> names.learn(["Mónica McKay", "bea99"])
        >>> names.hidden_in("MÓNICA/mckay/MonicaVsBEA_bear.txt")
        'M…/m…/M…VsB…_bear.txt'
        """

        def hidden(word: str) -> str:
            if len(word) > 1 and fold(word) in self._words:
                return word[0] + _GAP
            return "".join(map(hidden, humps)) if len(humps := _humps(word)) > 1 else word

        return _WORD.sub(lambda found: hidden(found[0]), unicodedata.normalize("NFC", path))


def _humps(word: str) -> list[str]:
    """The parts of a word such as "AnaVsBea"."""
    cuts = [n for n in range(1, len(word)) if word[n].isupper() and word[n - 1].islower()]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]
