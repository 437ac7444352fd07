"""Sorts the lines of a text into names, statements of a line or more, and what is passed over."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from binary_matchbox.locale import Message
from binary_matchbox.rules import A, B, Pair, Seat, Special

from . import envelope, lookalikes, vocabulary
from .decoding import Line
from .errors import UnreadableError
from .record import tidy_name
from .vocabulary import KEYWORDS, SPECIALS, Keyword
from .words import ORDINAL, Words, seats_called

# Telling a title from a heading is slow work, and whatever is passed over is shown.
_MOST_SKIPPED_LINES = 2_000
_MOST_SKIPPED_CHARACTERS = 100_000
_MOST_WORDS_WRAPPED = 100
_WHOLE_MOVES = vocabulary.MOVE_WORDS - SPECIALS.keys()


class Name(NamedTuple):
    seat: Seat
    text: str
    line: int


class Doubt(NamedTuple):
    """A line that can be neither read nor passed over."""

    cause: UnreadableError
    line: int


class Statements:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self.names: Pair[str] = ("", "")
        self.skipped: list[str] = []
        self._titles: list[Line] = []  # those above the record, unwrapped
        self._skipped_characters = 0
        self._has_begun = False

    def __iter__(self) -> Iterator[Name | Words | Doubt]:
        seats, unfinished = seats_called(self.names), None
        is_outside = True  # above the record, or in a signature
        for line, text in envelope.unwrapped(self._lines):
            is_outside = is_outside or envelope.is_sign_off(text)
            found = self._sort(line, text, seats, is_outside)
            if found is None:
                continue
            self._has_begun = True
            if isinstance(found, Words) and unfinished and _carries_on(unfinished, found):
                unfinished.extend(found)
                continue
            if unfinished:
                yield unfinished
            is_outside, unfinished = False, found if isinstance(found, Words) else None
            if not unfinished:
                yield found
            if isinstance(found, Name):
                self.names = found.seat.pair(found.text, self.names[found.seat.rival])
                seats = seats_called(self.names)
        if unfinished:
            yield unfinished

    def _sort(
        self, line: Line, text: str, seats: Mapping[str, Seat], is_outside: bool
    ) -> Name | Words | Doubt | None:
        if named := envelope.name_in(text):
            return Name(Seat[named[0]], tidy_name(named[1]), line.number)
        if len(text.partition("#")[0]) > _MOST_SKIPPED_CHARACTERS:
            return _too_much(line)
        words = Words(text, seats, line.number)
        is_byline = envelope.is_byline(line.text)
        if not is_byline and (not words or envelope.is_ruled(text)):
            return None
        if not (is_outside or is_byline):
            return words
        self._skipped_characters += len(line.text)
        if (
            self._skipped_characters > _MOST_SKIPPED_CHARACTERS
            or len(self.skipped) == _MOST_SKIPPED_LINES
        ):
            return _too_much(line)
        if lookalikes.holds_a_move(text) or words.follows_a_seat(_WHOLE_MOVES):
            return words
        if not (self._titles and envelope.is_mail_date(text, self._titles[-1].text)):
            if lookalikes.opens_like_a_record(line.text):
                return words
            if heading := lookalikes.heading_like(text):
                return words if words.peek() in KEYWORDS else _like(heading, line)
        self.skipped.append(line.text)
        if not self._has_begun:
            self._titles.append(Line(line.number, text))
        return None

    def doubted_name(self) -> Doubt | None:
        """`A Ana` could be a title, but hardly right above B's name when A has none."""
        titles = self._titles[-2:]
        if titles and not self.names[B] and lookalikes.could_name(B, titles[-1].text):
            titles.pop()
        elif not self.names[B]:
            return None
        if titles and not self.names[A] and lookalikes.could_name(A, titles[-1].text):
            return _like("name", titles[-1])
        return None


def _too_much(line: Line) -> Doubt:
    return Doubt(UnreadableError("record.too_much_else"), line.number)


def _like(heading: str, line: Line) -> Doubt:
    example = Message(f"record.example.{heading}")
    return Doubt(UnreadableError("record.like_heading", example=example), line.number)


def is_resignation(words: Words) -> bool:
    return words.seat_is_next() and words.peek(1) in vocabulary.RESIGNS


def is_turn(words: Words) -> bool:
    return bool(re.fullmatch(ORDINAL, words.peek())) or KEYWORDS.get(words.peek()) is Keyword.TURN


def _carries_on(statement: Words, line: Words) -> bool:
    """Whether the line is the rest of a statement that was wrapped."""
    first = line.peek()
    if first in KEYWORDS or is_resignation(line) or len(statement) > _MOST_WORDS_WRAPPED:
        return False
    if first.isdecimal() and _lacks_a_number(statement):
        return True
    if is_turn(line):
        return False
    if line.seat_is_next() and line.peek(1) in vocabulary.MOVE_WORDS:
        return is_turn(statement)
    return line.seat_is_next() or first in vocabulary.INNER_WORDS or first[0].isdecimal()


def _lacks_a_number(statement: Words) -> bool:
    before, last = statement.last_two()
    needs_two = before == "=" or SPECIALS.get(before) not in (None, Special.PHI)
    return needs_two or not (last[-1] in "0123456789.)" or last in vocabulary.PASSES)
