"""One statement of a record, read a word at a time."""

import re
from collections.abc import Container, Mapping
from itertools import pairwise
from typing import NamedTuple, TypeVar

from binary_matchbox.locale import Message
from binary_matchbox.rules import A, B, Pair, Seat

from .characters import fold, plain
from .errors import UnreadableError

T = TypeVar("T")

# Commas and semicolons separate words as spaces do. `1.`, `:`, `=` and Δ need no space after them.
_WORD = re.compile(r"[0-9]{1,6}[.)]|[:=]|[ΔΣΦΩ](?=[0-9])|[^\s,;:=]+")
# The coach's marks, emphasis and quotation marks, none of which changes the word that it is on.
_TRIMMINGS = "?!*_`\"'"
_LONGEST_QUOTE = 40
_LETTERS = {"a": A, "b": B}
ORDINAL = "[0-9]{1,6}[.)]?"


def seats_called(names: Pair[str]) -> dict[str, Seat]:
    """The words that stand for a seat."""
    if fold(names[A]) == fold(names[B]):
        return _LETTERS
    return {fold(names[seat]): seat for seat in Seat if fold(names[seat])[:1] not in "#"} | _LETTERS


class _Word(NamedTuple):
    typed: str
    folded: str
    line: int


class Words:
    """The words before the line's comment. A `need` method raises an error that names the gap."""

    def __init__(self, text: str, seats: Mapping[str, Seat] = _LETTERS, line: int = 1) -> None:
        self._seats = seats
        self._words = self._split(text, line)
        self._next = 0
        self.line = line
        """Where reading has got to, which is where an error lies."""

    def _split(self, text: str, line: int) -> list[_Word]:
        words, comment = [], ""
        for word in _WORD.findall(plain(text)):
            if (folded := fold(word)) not in self._seats:
                bare, comment, _ = word.partition("#")
                if (bare := bare.strip(_TRIMMINGS)) != word:
                    word, folded = bare, fold(bare)
            if folded in self._seats or folded.strip("-"):
                words.append(_Word(word, folded, line))
            if comment:
                break
        if len(words) > 1 and words[-1].folded not in self._seats:
            word = words.pop().typed.rstrip("." + _TRIMMINGS)  # a full stop
            words += [_Word(word, fold(word), line)] if fold(word) else []
        return words

    def extend(self, more: "Words") -> None:
        self._words += more._words

    def __len__(self) -> int:
        """How many words are still to be read."""
        return len(self._words) - self._next

    def peek(self, ahead: int = 0) -> str:
        """A word still to be read, folded. Empty past the end."""
        index = self._next + ahead
        return self._words[index].folded if index < len(self._words) else ""

    def last_two(self) -> Pair[str]:
        *_, before, last = "", *(word.folded for word in self._words[-2:])
        return before, last

    def seat_is_next(self) -> bool:
        return self.peek() in self._seats

    def follows_a_seat(self, spellings: Container[str]) -> bool:
        """Whether one of these comes right after a seat, anywhere in the statement."""
        pairs = pairwise(word.folded for word in self._words)
        return any(seat in self._seats and word in spellings for seat, word in pairs)

    def advance(self) -> None:
        self.line = self._words[self._next].line
        self._next += 1

    def skip(self, spellings: Container[str]) -> bool:
        """Step over the next word if it is one of these, and say whether it was."""
        if found := self.peek() in spellings:
            self.advance()
        return found

    def take(self, meanings: Mapping[str, T]) -> T | None:
        """What the next word means, if it is one of these."""
        meaning = meanings.get(self.peek())
        self.skip(meanings)
        return meaning

    def need(self, meanings: Mapping[str, T], expected: str) -> T:
        if (meaning := self.take(meanings)) is None:
            raise self.error(expected)
        return meaning

    def need_word(self, spellings: Container[str], expected: str) -> None:
        if not self.skip(spellings):
            raise self.error(expected)

    def need_pattern(self, pattern: str, expected: str) -> str:
        word = self.peek()
        if not re.fullmatch(pattern, word):
            raise self.error(expected)
        self.advance()
        return word

    def need_number(self, expected: str) -> int:
        return int(self.need_pattern("[0-9]{1,6}", expected))

    def need_ordinal(self, expected: str) -> int:
        """The number of a round or a turn: `1`, `1.`, `1)` or `1:`."""
        number = int(self.need_pattern(ORDINAL, expected).rstrip(".)"))
        self.skip({":"})
        return number

    def need_seat(self) -> Seat:
        return self.need(self._seats, "expected.seat")

    def need_end(self) -> None:
        if self:
            raise self.error("expected.end")

    def error(self, expected: str) -> UnreadableError:
        """`expected` is the id of a message that says what should have come next."""
        if not self:
            return UnreadableError("unreadable.missing", expected=Message(expected))
        found, _, self.line = self._words[self._next]
        if len(found) > _LONGEST_QUOTE:
            found = found[:_LONGEST_QUOTE] + "..."
        return UnreadableError("unreadable.unexpected", expected=Message(expected), found=found)
