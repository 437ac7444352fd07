"""Chooses the matches that the coach reviews, since it cannot review thousands."""

from bisect import insort
from collections.abc import Iterator
from hashlib import sha256

from binary_matchbox.records import Record, read_record, write_record
from binary_matchbox.rules import Seat

from .played import Played

MOST_REVIEWED = 200


class Sample:
    """A match's lot follows from the seed and its moves, so the order of reading is nothing to it.

    Matches are kept as records, which take far less memory.
    """

    def __init__(self, seed: int) -> None:
        self.offered = 0
        self._seed = seed
        self._kept: list[tuple[bytes, list[Seat], str]] = []

    def offer(self, played: Played) -> None:
        if played.unaided and played.whole_rounds:
            self.offered += 1
            text = write_record(Record(played.match))
            lot = sha256(f"{self._seed}/{text}".encode()).digest()
            insort(self._kept, (lot, sorted(played.unaided), text))
            del self._kept[MOST_REVIEWED:]

    def __len__(self) -> int:
        return len(self._kept)

    def __iter__(self) -> Iterator[Played]:
        return (Played(read_record(text).match, frozenset(seats)) for _, seats, text in self._kept)
