"""Reads a record. What could have been meant is read or refused, and never skipped."""

import datetime
from collections.abc import Callable, Sequence
from itertools import dropwhile, islice
from typing import TypeVar

from binary_matchbox.rules import A, B, Deal, MatchboxError, Pair, Seat
from binary_matchbox.rules.cards import check_deal

from . import vocabulary
from .decoding import Line, lines_of
from .envelope import unwrapped
from .errors import RecordError, UnreadableError
from .lookalikes import holds_a_move
from .notation import need_move, need_rules
from .record import Record
from .remarks import Remarks
from .statements import Doubt, Name, Statements, is_resignation, is_turn
from .transcript import Transcript
from .vocabulary import KEYWORDS, Keyword
from .words import Words

T = TypeVar("T")

_MOST_LINES_ABOVE_A_GAME = 40


def read_record(source: str | bytes, *, most_rounds: int | None = None) -> Record:
    """The record in this text, or in these bytes of a file. Raises `RecordError`.

    With `most_rounds`, a longer record is refused as soon as one round too many begins.
    """
    try:
        lines = lines_of(source)
    except MatchboxError as cause:
        raise RecordError(cause, None, ("", "")) from None
    return _Reader(lines, most_rounds).record()


class _Reader:
    def __init__(self, lines: Sequence[Line], most_rounds: int | None) -> None:
        self.lines = [line for line in lines if not line.text.startswith("#")]
        self.statements = Statements(self.lines)
        self.remarks = Remarks(lines)
        self.transcript = Transcript(most_rounds)
        self.date: datetime.date | None = None
        self.helped: set[Seat] = set()
        self.headings: set[str] = set()
        self.first_round_line = self.last_line = 0

    def record(self) -> Record:
        for statement in self.statements:
            try:
                self._read(statement)
            except MatchboxError as cause:
                if self._is_second_game(statement.line):
                    raise self._refusal(UnreadableError("record.second_game"), statement) from None
                raise self._refusal(cause, statement) from None
        if not self.transcript.has_begun:
            raise RecordError(UnreadableError("record.no_round"), None, self.statements.names)
        if doubt := self.statements.doubted_name():
            raise self._refusal(doubt.cause, doubt)
        skipped = tuple(self.statements.skipped)
        match, names = self.transcript.match, self.statements.names
        return Record(
            match,
            names,
            self.date,
            frozenset(self.helped),
            clock=self.remarks.clock(self.first_round_line),
            is_called_off=not match.outcome and self.remarks.calls_off(self.last_line),
            skipped=skipped,
        )

    def _refusal(self, cause: MatchboxError, statement: Name | Words | Doubt) -> RecordError:
        return RecordError(cause, statement.line, self.statements.names)

    def _is_second_game(self, number: int) -> bool:
        """Whether this line, which was refused, leads to the first round of another game."""
        if not self.transcript.has_been_played:
            return False
        starts_afresh = False
        rest = dropwhile(lambda line: line.number < number, self.lines)
        for _, text in unwrapped(islice(rest, _MOST_LINES_ABOVE_A_GAME)):
            words = Words(text)
            keyword = words.take(KEYWORDS)
            if keyword is Keyword.ROUND:
                words.skip({":"})
                return starts_afresh or words.peek().rstrip(".)") == "1"
            if keyword is None and holds_a_move(text):
                break
            starts_afresh |= keyword is Keyword.TOTALS and bool(self.transcript.match.outcome)
        return False

    def _read(self, statement: Name | Words | Doubt) -> None:
        match statement:
            case Doubt():
                raise statement.cause
            case Name():
                self._note_heading(statement.seat.name)
            case Words():
                self._read_words(statement)
                statement.need_end()
                self.last_line = statement.line

    def _read_words(self, words: Words) -> None:
        if is_resignation(words):  # first: Ronda is a name too
            self._read_move(words)
        elif is_turn(words):
            self._read_turn(words)
        elif (
            words.seat_is_next()
            and words.peek(1) in vocabulary.MOVE_WORDS
            and self.transcript.has_begun
        ):
            raise UnreadableError("record.turn_on_one_line")
        else:
            keyword = words.need(KEYWORDS, "expected.line")
            words.skip({":"})
            match keyword:
                case Keyword.ROUND:
                    self._read_round(words)
                case Keyword.DEAL:
                    self._read_deal(words)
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
        self.first_round_line = self.first_round_line or words.line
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
        deck = words.need_pattern("[01]+", "expected.cards")
        check_deal(*hands, deck, self.transcript.rules)  # first, so that its error fits the rules
        self.transcript.deal(Deal(*hands, deck))

    def _read_turn(self, words: Words) -> None:
        if words.skip(KEYWORDS):
            words.skip({":"})
        self.transcript.begin_turn(words.need_ordinal("expected.turn_number"))
        while words and words.peek() != "=":
            self._read_move(words)
        if words.skip({"="}):
            a, b = (words.need_pattern("[01]{1,8}", "expected.rows") for _ in Seat)
            self.transcript.check_rows((a, b))

    def _read_move(self, words: Words) -> None:
        seat = words.need_seat()
        if words.skip(vocabulary.RESIGNS):
            self.transcript.resign(seat, self.remarks.reason_on(words.line))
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
