"""Tells a title, which may be passed over, from a line that could have been meant."""

import re
from collections.abc import Iterable
from itertools import pairwise

from binary_matchbox.rules import Seat

from . import vocabulary
from .characters import fold, plain
from .vocabulary import KEYWORDS, RULE_KEYS, Keyword


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"


def _slips(word: str) -> set[str]:
    """Two words share one of these if a letter was lost, added, changed or swapped."""
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


_END = r"(?![^ ,;:=])"
_LEADS = _any(vocabulary.LEADS)
# These patterns are for folded text with single spaces.
_OPENING = re.compile(
    rf"[ ,;]*+(?:{_any([*KEYWORDS, *vocabulary.DECK])}[0-9]*+{_END}|{_any(RULE_KEYS)} ?:"
    rf"|(?:total|{_LEADS})[ ,;]++[ab]{_END}|[ab][ ,;]++{_LEADS}{_END})"
)

_RULE_VALUES = _any(
    [
        *vocabulary.SCORINGS,
        *vocabulary.BURNS,
        *vocabulary.PLACEMENTS,
        *vocabulary.SPECIALS,
        *vocabulary.NO_SPECIALS,
    ]
)
_GAP = r"\W{0,3}"
_SEAT = r"(?<![^\W\d])[ab]"
# `A 412, B 380` could be the totals under any label, unless the line says it is the result.
_SCORES = re.compile(rf"{_SEAT}{_GAP}\d{{1,6}}{_GAP}[ab]{_GAP}\d")
_RESULT = re.compile(r"\b(?:result|resultado|final|ended|won|termino|gano)\b")
_LEADER = re.compile(rf"\d{_GAP}(?:[ab] {_LEADS}|{_LEADS} [ab]){_GAP}$")
_HEADINGS = _any(word for word in KEYWORDS if KEYWORDS[word] not in (Keyword.ROUND, Keyword.TURN))
_LABEL = re.compile(rf"(?:^\W*+|[:\]>] )({_HEADINGS}) ?:|^(round|ronda) ?:")
# `Noa: A: Ana`, `A; Ana`, `A - Ana`, and the Cyrillic and Greek letters that look like A and B.
_NAME = re.compile(
    r"(?:^[\W\d_]*+|[:\]>] ?)[ab\u0430\u0432\u03b1\u03b2] ?:|^[ab] ?; ?\w|^[ab] - \w\w"
)

# With a slip, these keys are a title's ordinary words: `League: round 3`, `Smith 3, Jones 2`.
_EVERYDAY = {word for word, key in RULE_KEYS.items() if key in ("turns", "ones", "rounds")}


class _Shape:
    """A heading's labels, and the look of what follows one."""

    def __init__(self, keyword: Keyword, value: str, labels: Iterable[str] = ()) -> None:
        self.keyword = keyword
        self._value = re.compile(f"(?={value})")
        self._labels = set(labels) or {word for word in KEYWORDS if KEYWORDS[word] is keyword}
        self._slips = {slip for label in self._labels - _EVERYDAY for slip in _slips(label)}

    def is_in(self, text: str) -> bool:
        """A label counts anywhere, but one with a slip only where a phrase starts."""
        for value in self._value.finditer(text):
            before = text[max(value.start() - 24, 0) : value.start()].rstrip(" :;,.-*_")
            words = re.split(r"[\])>]|[:,] | - |\d\. ", before)[-1].split()
            label = "".join(filter(str.isalnum, "".join(words)))
            if words and (words[-1] in self._labels or self._slips & _slips(label)):
                return True
        return False


_NUMBER = r"(?<!\d)\d{1,6}(?!\d)"
_SHAPES = (
    _Shape(Keyword.DATE, r"(?<!\d)\d{1,4}[-/.]\d\d?[-/.]\d"),
    _Shape(Keyword.HELP, rf"[ab](?:\W{{1,3}}(?:and |y )?[ab])?{_GAP}$"),
    _Shape(Keyword.TOTALS, rf"(?:\b\w{{1,24}} )?{_NUMBER}\W{{1,3}}(?:\w{{1,24}} )?\d"),
    _Shape(Keyword.TOTALS, rf"[ab]{_GAP}\w?\d"),
    _Shape(Keyword.DEAL, rf"[ab]{_GAP}[01][01]\b"),
    _Shape(Keyword.RULES, _any(RULE_KEYS)),
    _Shape(Keyword.RULES, rf"(?:{_NUMBER}|\b{_RULE_VALUES}){_GAP}$", RULE_KEYS),
)
_ROUND = _Shape(Keyword.ROUND, rf"{_NUMBER}{_GAP}$")


def opens_like_a_record(text: str) -> bool:
    """It starts with a keyword, or with something very like one, such as `Target: 500`."""
    return bool(_OPENING.match(_folded(text)))


def holds_a_move(text: str) -> bool:
    """A move or `=` is never part of a title."""
    folded = _folded(text)
    words = re.findall(r"[δσφω](?=[0-9])|[^ ,;:]+", folded)
    return "=" in folded or any(
        word in vocabulary.PLACES
        or (word in vocabulary.SPECIALS and following.isdecimal())
        or (word in ("a", "b") and following in vocabulary.PASSES | vocabulary.RESIGNS)
        for word, following in pairwise([*words, ""])
    )


def heading_like(text: str) -> str | None:
    """The kind of heading that the text resembles: `name`, or a keyword in English."""
    folded = _folded(text)
    if label := _LABEL.search(folded):
        return KEYWORDS[label[1] or label[2]].name.lower()
    if _NAME.search(folded):
        return "name"
    if _SCORES.search(folded) and not _RESULT.search(folded):
        return "totals"
    # Only on its own, since "League: round 3" is a likely title.
    if _LEADER.search(folded) or (
        re.fullmatch(r"[\w ]{3,7}\W?\d+\W?", folded) and _ROUND.is_in(folded)
    ):
        return "round"
    return next((shape.keyword.name.lower() for shape in _SHAPES if shape.is_in(folded)), None)


def could_name(seat: Seat, title: str) -> bool:
    """Whether the title is the seat's name after a spoilt label: `A Ana`, `A. Ana` or `S: Ana`."""
    label = rf"(?:\w?{seat}\w?(?:\W{{1,3}}[^\W\da-z]| ?:)|\w? ?: ?\w)"
    return bool(re.search(rf"(?:^[\W\d]{{0,8}}|[:>] \W?){label}", plain(title)))


def _folded(text: str) -> str:
    return " ".join(fold(text).partition("#")[0].split())
