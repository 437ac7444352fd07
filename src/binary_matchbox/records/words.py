"""One line of a record, read a word at a time."""

import re
from collections.abc import Container, Mapping
from typing import TypeVar

from binary_matchbox.locale import Message
from binary_matchbox.rules import A, B, Pair, Seat

from .errors import UnreadableError
from .vocabulary import fold

T = TypeVar("T")

# Commas and semicolons separate words as spaces do. `1.`, `:`, `=` and Δ need no space after them.
_WORD = re.compile(r"[0-9]{1,6}[.)]|[:=]|[ΔΣΦΩ](?=[0-9])|[^\s,;:=]+")
_LONGEST_QUOTE = 40
ORDINAL = "[0-9]{1,6}[.)]?"


class Words:
    """The words before the line's comment. A `need` method raises an error that names the gap."""

    def __init__(self, line: str, names: Pair[str] = ("", "")) -> None:
        self._seats = {fold(names[seat]): seat for seat in Seat if names[seat][:1] not in "#"}
        if fold(names[A]) == fold(names[B]):
            self._seats.clear()
        self._seats |= {"a": A, "b": B}
        self._typed = self._split(line)
        self._folded = [fold(word) for word in self._typed]
        self._next = 0

    def _split(self, line: str) -> list[str]:
        words = []
        for word in _WORD.findall(line):
            if "#" in word and fold(word) not in self._seats:
                words.append(word.partition("#")[0])
                break
            words.append(word)
        return list(filter(fold, words))

    def __bool__(self) -> bool:
        return self._next < len(self._typed)

    def peek(self, ahead: int = 0) -> str:
        """A word still to be read, folded. Empty past the end."""
        index = self._next + ahead
        return self._folded[index] if index < len(self._folded) else ""

    def seat_is_next(self) -> bool:
        return self.peek() in self._seats

    def advance(self) -> None:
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
        found = self._typed[self._next]
        if len(found) > _LONGEST_QUOTE:
            found = found[:_LONGEST_QUOTE] + "..."
        return UnreadableError("unreadable.unexpected", expected=Message(expected), found=found)
