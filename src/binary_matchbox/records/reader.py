"""Reads a record line by line. What it does not understand it refuses, and never skips."""

import datetime
import re
from collections.abc import Callable
from typing import TypeVar

from binary_matchbox.rules import A, B, Deal, MatchboxError, Pair, Seat

from . import vocabulary
from .decoding import lines_of
from .errors import RecordError, UnreadableError
from .notation import need_move, need_rules
from .record import Record, tidy_name
from .transcript import Transcript
from .vocabulary import KEYWORDS, Keyword
from .words import ORDINAL, Words

T = TypeVar("T")

_NAME_LINE = re.compile(r"[\s\u200b\ufeff]*([AB])\s*:(.*)", re.IGNORECASE)


def read_record(source: str | bytes, *, most_rounds: int | None = None) -> Record:
    """The record in this text, or in these bytes of a file. Raises `RecordError`.

    With `most_rounds`, a longer record is refused as soon as one round too many begins.
    """
    reader = _Reader(most_rounds)
    number = None
    try:
        for number, line in enumerate(lines_of(source), 1):  # noqa: B007  (the error reports it)
            reader.read(line)
        number = None
        return reader.record()
    except MatchboxError as cause:
        raise RecordError(cause, number, reader.names) from None


class _Reader:
    def __init__(self, most_rounds: int | None) -> None:
        self.transcript = Transcript(most_rounds)
        self.names = ("", "")
        self.date: datetime.date | None = None
        self.helped: set[Seat] = set()
        self.headings: set[str] = set()

    def record(self) -> Record:
        return Record(self.transcript.match, self.names, self.date, frozenset(self.helped))

    def read(self, line: str) -> None:
        if named := _NAME_LINE.fullmatch(line):
            seat = Seat[named[1].upper()]
            self._note_heading(seat.name)
            self.names = seat.pair(tidy_name(named[2]), self.names[seat.rival])
            return
        words = Words(line, self.names)
        above_the_record = not (self.headings or self.transcript.has_begun)
        if words and not (above_the_record and _is_title(Words(line))):
            self._read_statement(words)
            words.need_end()

    def _read_statement(self, words: Words) -> None:
        if (
            words.seat_is_next() and words.peek(1) in vocabulary.RESIGNS
        ):  # first: Ronda is a name too
            self._read_move(words)
        elif re.fullmatch(ORDINAL, words.peek()):
            self._read_turn(words)
        elif self.transcript.has_begun and words.seat_is_next() and words.peek() not in KEYWORDS:
            raise UnreadableError("record.turn_on_one_line")
        else:
            keyword = words.need(KEYWORDS, "expected.line")
            words.skip({":"})
            match keyword:
                case Keyword.ROUND:
                    self._read_round(words)
                case Keyword.DEAL:
                    self._read_deal(words)
                case Keyword.TURN:
                    self._read_turn(words)
                case _:
                    self._read_heading(keyword, words)

    def _note_heading(self, heading: str) -> None:
        if self.transcript.has_begun:
            raise UnreadableError("record.late_heading")
        if heading in self.headings:
            raise UnreadableError("record.heading_twice")
        self.headings.add(heading)

    def _read_heading(self, keyword: Keyword, words: Words) -> None:
        self._note_heading(keyword.name)
        match keyword:
            case Keyword.RULES:
                self.transcript.rules = need_rules(words)
            case Keyword.DATE:
                self.date = _need_date(words)
            case Keyword.HELP:
                self.helped.add(words.need_seat())
                if words:
                    self.helped.add(words.need_seat())
            case Keyword.TOTALS:
                totals = _need_pair(words, lambda: words.need_number("expected.total"))
                self.transcript.totals = totals

    def _read_round(self, words: Words) -> None:
        number = words.need_ordinal("expected.round_number")
        leader = None
        if words.skip(vocabulary.LEADS):  # "empieza A"
            leader = words.need_seat()
        elif words:  # "A leads"
            leader = words.need_seat()
            words.need_word(vocabulary.LEADS, "expected.leads")
        self.transcript.begin_round(number, leader)

    def _read_deal(self, words: Words) -> None:
        hands = _need_pair(words, lambda: words.need_pattern("[01]+", "expected.cards"))
        words.need_word(vocabulary.DECK, "expected.deck")
        words.skip({":"})
        self.transcript.deal(Deal(*hands, words.need_pattern("[01]+", "expected.cards")))

    def _read_turn(self, words: Words) -> None:
        self.transcript.begin_turn(words.need_ordinal("expected.turn_number"))
        while words and words.peek() != "=":
            self._read_move(words)
        if words.skip({"="}):
            a, b = (words.need_pattern("[01]{1,8}", "expected.rows") for _ in Seat)
            self.transcript.check_rows((a, b))

    def _read_move(self, words: Words) -> None:
        seat = words.need_seat()
        if words.skip(vocabulary.RESIGNS):
            self.transcript.resign(seat)
        else:
            self.transcript.play(seat, need_move(words))


def _need_pair(words: Words, need_value: Callable[[], T]) -> Pair[T]:
    """`A value, B value`, in either order."""
    values: dict[Seat, T] = {}
    for _ in Seat:
        seat = words.need_seat()
        if seat in values:
            raise UnreadableError("record.seat_twice")
        words.skip({":"})
        values[seat] = need_value()
    return values[A], values[B]


def _need_date(words: Words) -> datetime.date:
    try:
        date = datetime.date.fromisoformat(words.peek())
    except ValueError:
        raise words.error("expected.date") from None
    words.advance()
    return date


def _is_title(words: Words) -> bool:
    """A title starts with no keyword, and holds neither `=` nor a move."""
    first, second = words.peek().rstrip("0123456789"), words.peek(1)
    # Nor is it a heading that has gone slightly wrong, such as `Target: 500` or `Empieza B`.
    if (
        first in (*KEYWORDS, *vocabulary.DECK)
        or (first in vocabulary.RULE_KEYS and second == ":")
        or (first in ("total", *vocabulary.LEADS) and second in ("a", "b"))
        or (words.seat_is_next() and second in vocabulary.LEADS)
    ):
        return False
    while words:
        word, following = words.peek(), words.peek(1)
        if (
            word == "="
            or word in vocabulary.PLACES
            or (word in vocabulary.SPECIALS and following.isdecimal())
            or (words.seat_is_next() and following in vocabulary.PASSES | vocabulary.RESIGNS)
        ):
            return False
        words.advance()
    return True
