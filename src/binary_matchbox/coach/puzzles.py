"""Positions from play in which one move is clearly best. `scripts/build_puzzles.py` finds them."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from binary_matchbox.records import read_move
from binary_matchbox.rules import A, MatchboxError, Move, Pair, Round, Seat, View

PUZZLES_FILE = Path(__file__).with_name("puzzles.tsv")

_FIRST_RELEASE, _ITS_LAST_DAY = 221, datetime.date(2026, 12, 31)
"""Until that day, the day's puzzle is one of so many at the top of the file, as it always was."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Theme(StrEnum):
    STEAL = "steal"
    DUCK = "duck"
    SAVE = "save"
    BURN = "burn"
    COUNT = "count"
    GAMBLE = "gamble"


class Puzzle(NamedTuple):
    """A line of the file. A is to move."""

    name: str
    difficulty: Difficulty
    theme: Theme
    hand: str
    leader: Seat
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]
    round_number: int = 1
    totals: Pair[int] = (0, 0)
    """From before the round. Only a gamble has any."""

    @property
    def lead_needed(self) -> int:
        """By how much A must win a last round, to win the match."""
        own, rival = self.totals
        return rival - own + 1

    @property
    def view(self) -> View:
        round = Round.start(leader=self.leader)
        for move in self.moves:
            round = round.play(move)
        return replace(
            round.view(A),
            hand=self.hand,
            legal_moves=round.position.legal_moves(self.hand),
            round_number=self.round_number,
            totals=self.totals,
        )


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """In the order of their names, which mixes the themes."""
    return {one.name: one for one in sorted(as_added())}


@cache
def as_added() -> tuple[Puzzle, ...]:
    """In the order of the file."""
    move = cache(read_move)

    def puzzle(line: str) -> Puzzle:
        name, difficulty, theme, hand, leader, *lists, number, totals = line.split("\t")
        moves, answers = (tuple(map(move, text.split(", "))) for text in lists)
        kind, (a, b) = (Difficulty(difficulty), Theme(theme)), map(int, totals.split(", "))
        return Puzzle(name, *kind, hand, Seat[leader], moves, answers, int(number), (a, b))

    _heading, *lines = PUZZLES_FILE.read_text("utf-8").splitlines()
    return tuple(map(puzzle, lines))


def puzzle_named(name: str) -> Puzzle:
    if name not in puzzles():
        raise MatchboxError("puzzle.unknown", name=name[:20])
    return puzzles()[name]


def puzzle_of_the_day(day: datetime.date) -> Puzzle:
    pool = as_added()[:_FIRST_RELEASE] if day <= _ITS_LAST_DAY else tuple(puzzles().values())
    return pool[day.toordinal() % len(pool)]
