"""Notices a match that is in a folder twice."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise

from binary_matchbox.records import Record, write_record

from .exporting import mark_in
from .played import Copy

_TELLING_TURNS = 8  # two matches can well share fewer by chance


class Copies:
    """It keeps only digests, so a large folder needs little memory."""

    def __init__(self) -> None:
        self._first: dict[bytes, str] = {}
        self._trails: list[tuple[bytes, bool, int, str]] = []
        self._stopped: set[str] = set()

    def original_of(self, file: str, record: Record) -> str | None:
        """An earlier file with the same names, date, cards and moves, however it was typed."""
        # Short matches do repeat by chance, and `export` knows which are different.
        first = self._first.setdefault(_digest(mark_in(file), write_record(record)), file)
        if first != file:
            return first
        match = record.match
        trail = _digest(mark_in(file), record.names, record.date, match.rules)
        rounds = [round for round in match.rounds.values() if round.is_over]
        for round in rounds:
            trail += _digest(round.deal, *(step.move for step in round.history))
        further = 0 if match.round.is_over else len(match.round.history)
        self._trails.append((trail, bool(match.outcome), further, file))
        if not match.outcome and len(rounds) * match.rules.turns >= _TELLING_TURNS:
            self._stopped.add(file)
        return None

    def beginnings(self) -> Iterator[Copy]:
        """Records that stop, and whose whole rounds are how another begins."""
        for (trail, *_, file), (longer, *_, other) in pairwise(sorted(self._trails)):
            if file in self._stopped and longer.startswith(trail):
                yield Copy(str(file), str(other), is_counted=True)


def _digest(*parts: object) -> bytes:
    return blake2b(ascii(parts).encode(), digest_size=8).digest()
