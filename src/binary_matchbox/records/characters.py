"""Differences between characters that a reader cannot see, or does not mean."""

import re
import unicodedata
from functools import lru_cache

# Unicode's default ignorable code points are these two sets. Marks never change a word's look.
_MARKS = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)
# Joiners, variation selectors and tags do, but only after an emoji or in scripts such as Persian.
_SHAPERS = "\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
_SHAPED = (
    "\xa9\xae\u0590-\u167f\u1700-\u1cff\u203c\u2049\u20e3-\u27ff\u2900-\u2fff\u3030-\ud7ff"
    "\uf900-\ufdff\ufe70-\ufefc\U00010000-\U0003ffff"
)
_STRAY_SHAPERS = re.compile(f"(?<![{_SHAPED}{_SHAPERS}])(?!(?<=[0-9#*])\ufe0f\u20e3)[{_SHAPERS}]+")

_TYPOGRAPHY = {
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63",
    "'": "\u2018\u2019\u201a\u201b\u2032\u02bc\xb4\u2039\u203a",
    '"': "\u201c\u201d\u201e\u201f\u2033\xab\xbb\u300c\u300d",
    ".": "\u2024\u3002",
    ",": "\u060c\u3001",
    ":": "\u2236\ua789\ufe55",
    ";": "\u037e\u061b",
    "?": "\xbf\u061f\u203d\u2047\u2048\u2753",
    "!": "\xa1\u203c\u2049\u2757",
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN = _FULL_WIDTH | {ord(c): key for key, forms in _TYPOGRAPHY.items() for c in forms}


def visible(text: str) -> str:
    """Valid text, without the invisible characters that make no difference to how it looks."""
    valid = text.encode(errors="replace").decode().replace("\N{BRAILLE PATTERN BLANK}", " ")
    return _STRAY_SHAPERS.sub("", _MARKS.sub("", valid))


def plain(text: str) -> str:
    """A keyboard's characters for typographic and full-width ones. The length stays the same."""
    return text if text.isascii() else text.translate(_PLAIN)


def fold(word: str) -> str:
    """The word without what makes no difference: case, accents, typography and the invisible."""
    if word.isascii() and word.isprintable():
        return word.lower()
    # One at a time, since normalising a long run of accents takes quadratic time.
    return "".join(map(_fold_character, word))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    letters = unicodedata.normalize("NFKD", plain(visible(character))).casefold()
    return "".join(
        c for c in letters if c.isspace() or unicodedata.category(c) not in ("Mn", "Cf", "Cc")
    )
