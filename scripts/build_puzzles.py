"""Finds the puzzles in seeded rounds between the computer's levels, and writes their file."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from math import exp, inf, log
from typing import NamedTuple

from binary_matchbox.coach import Grade, Hint, hints
from binary_matchbox.coach.decision import Decision
from binary_matchbox.coach.options import THRESHOLDS
from binary_matchbox.coach.puzzles import PUZZLES_FILE, Difficulty, Puzzle, Theme
from binary_matchbox.coach.ranking import AS_GOOD
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.rules import A, Deal, Match, Phase, Seat, View
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot

ROUNDS = 4000
EACH_THEME = 60  # at most: a burn is seldom clearly best
CLEAR = THRESHOLDS[Grade.INACCURACY]
TEMPTATION = 16  # points on the table that make a move e times as tempting

_THEMES = {
    "steals": Theme.STEAL,
    "ducks": Theme.DUCK,
    "ducks_to_steal": Theme.DUCK,
    "saves_one": Theme.SAVE,
    "saves_last_one": Theme.SAVE,
    "burns": Theme.BURN,
}


class Find(NamedTuple):
    """A find pairs a candidate puzzle with how hard it is."""

    hardness: float
    puzzle: Puzzle


def views() -> Iterator[View]:
    """A's choices from turn 3, when the rows are long enough to be worth a thought, to turn 7."""
    players = [player_at(level, shipped()) for level in (Level.CASUAL, Level.STRONG, Level.PERFECT)]
    for seed in range(ROUNDS):
        seated = players[seed % 3], players[seed // 3 % 3]
        match = Match.start(Deal.seeded(f"puzzles/{seed}"), Seat(seed % 2))
        while (seat := match.to_move) and match.round.position.turns_left:
            view = match.view(seat)
            if seat is A and view.position.turn >= 3:
                yield view
            match = match.play(seated[seat](view, Dice(f"{seed}/{seat}")))


def found_in(view: View) -> Find | None:
    decision = Decision.of(view, shipped())
    losses = [option.loss_to(decision.best) for option in decision.options]
    right = sum(loss < AS_GOOD for loss in losses)
    if right == len(losses) or losses[right] < CLEAR or not _needs_no_guess(decision, right):
        return None
    answers = hints(view, shipped())[:right]
    if not (theme := _theme(decision, answers)):
        return None
    hand = "".join(sorted(decision.hand))
    # Named after its cards, so that a link outlives a new build, and near twins count as one.
    shown = (*view.position.rows, view.position.phase.value, hand)
    name = sha256(" ".join(shown).encode()).hexdigest()[:5]
    moves = tuple(step.move for step in view.history)
    solutions = tuple(move for answer in answers for move in answer.moves)
    puzzle = Puzzle(name, Difficulty.EASY, theme, hand, view.history[0].seat, moves, solutions)
    return Find(_hardness(decision, right, losses[right]), puzzle)


def _needs_no_guess(decision: Decision, right: int) -> bool:
    """Whether the answers beat the other moves whichever card the rival holds."""
    for card in () if decision.is_exact else ((1, 0), (0, 1)):
        margins = {one.move: one.margin for one in replace(decision, rival=card).options}
        ranked = [margins[one.move] for one in decision.options if one.move in margins]
        if ranked and min(ranked[:right]) < max(ranked[right:]) + CLEAR / 2:
            return False
    return True


def _theme(decision: Decision, answers: list[Hint]) -> Theme | None:
    is_plain = decision.best.after.margin(A) == max(o.after.margin(A) for o in decision.options)
    if decision.is_exact and not is_plain and _needs_counting(decision):
        return Theme.COUNT
    kinds = {_THEMES.get(answer.reason.kind) if answer.reason else None for answer in answers}
    theme = kinds.pop() if len(kinds) == 1 else None
    theirs = decision.position.scores[A.rival]
    lost = theirs - decision.best.after.scores[A.rival]
    return None if theme is Theme.STEAL and 2 * lost <= theirs else theme  # not their top card


def _needs_counting(decision: Decision) -> bool:
    """Whether the best move would be a clear error, had the rival one 1 more or fewer."""
    position, ones = decision.position, decision.hand.count("1")
    theirs = position.unplayed("1") - ones
    most = 2 if position.phase is Phase.PLACE and position.leader is A else 1
    for miscount in (-1, 1):
        if 0 <= theirs + miscount <= most:
            choices = Endgame(position.rules).choices(Spot.of(position), ones, miscount)
            margins = {move: margin for margin, move in choices}
            if max(margins.values()) - margins[decision.best.move] >= CLEAR:
                return True
    return False


def _hardness(decision: Decision, right: int, gap: float) -> float:
    """It is harder the less the table tempts one to the answer, and the closer the next move is."""
    if len(decision.options) == right + 1:
        return -inf  # a guess would do
    appeal = [exp(option.after.margin(A) / TEMPTATION) for option in decision.options]
    return -log(sum(appeal[:right]) / sum(appeal)) - log(gap) / 2


def build() -> list[Puzzle]:
    finds: dict[Theme, dict[str, Find]] = {theme: {} for theme in Theme}
    for view in views():
        # The other themes fill up long before the burns do, and only a special can be one.
        is_wanted = view.position.phase is Phase.DECIDE and view.position.turns_left > 1
        if not (is_wanted or any(len(finds[t]) < EACH_THEME for t in Theme if t is not Theme.BURN)):
            continue
        if not (find := found_in(view)):
            continue
        themed = finds[find.puzzle.theme]
        if len(themed) < EACH_THEME and not any(find.puzzle.name in f for f in finds.values()):
            themed[find.puzzle.name] = find
    # Each theme is graded in thirds. The order of the names then mixes the themes over the days.
    grades = list(Difficulty)
    return sorted(
        find.puzzle._replace(difficulty=grades[len(grades) * rank // len(themed)])
        for themed in finds.values()
        for rank, find in enumerate(sorted(themed.values()))
    )


def text_of(puzzles: list[Puzzle]) -> str:
    def cell(value: object) -> str:
        return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)

    return "".join("\t".join(map(cell, row)) + "\n" for row in [Puzzle._fields, *puzzles])


if __name__ == "__main__":
    PUZZLES_FILE.write_bytes(text_of(build()).encode())
