"""Positions from play in which one move is clearly best. `scripts/build_puzzles.py` finds them."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from binary_matchbox.records import read_move
from binary_matchbox.rules import A, MatchboxError, Move, Round, Seat, View

PUZZLES_FILE = Path(__file__).with_name("puzzles.tsv")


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


class Puzzle(NamedTuple):
    """A line of the file. A is to move."""

    name: str
    difficulty: Difficulty
    theme: Theme
    hand: str
    leader: Seat
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]

    @property
    def view(self) -> View:
        round = Round.start(leader=self.leader)
        for move in self.moves:
            round = round.play(move)
        legal_moves = round.position.legal_moves(self.hand)
        return replace(round.view(A), hand=self.hand, legal_moves=legal_moves)


@cache
def puzzles() -> Mapping[str, Puzzle]:
    """By name, in the order of the days."""
    move = cache(read_move)

    def puzzle(line: str) -> Puzzle:
        name, difficulty, theme, hand, leader, *lists = line.split("\t")
        moves, answers = (tuple(map(move, text.split(", "))) for text in lists)
        return Puzzle(
            name, Difficulty(difficulty), Theme(theme), hand, Seat[leader], moves, answers
        )

    _heading, *lines = PUZZLES_FILE.read_text("utf-8").splitlines()
    return {one.name: one for one in map(puzzle, lines)}


def puzzle_named(name: str) -> Puzzle:
    if name not in puzzles():
        raise MatchboxError("puzzle.unknown", name=name[:20])
    return puzzles()[name]


def puzzle_of_the_day(day: datetime.date) -> Puzzle:
    return list(puzzles().values())[day.toordinal() % len(puzzles())]
