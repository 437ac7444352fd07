"""Ranks the mover's options, each with its reason."""

from typing import NamedTuple

from binary_matchbox.rules import Move, Position, View
from binary_matchbox.strategy.library import Knowledge, knowledge_of

from .blame import is_as_good
from .decision import Decision
from .extras import WithExtras
from .options import HOPELESS, Grade, Option
from .reasons import Reason, fault, merit
from .sequel import Line, Supposed, typical_line
from .verdicts import Verdict


class _HintFields(NamedTuple):
    moves: tuple[Move, ...]
    """The legal moves that all lead to `after`."""
    after: Position
    expected_margin: float
    loss: float
    grade: Grade | None
    is_best: bool
    """Whether it is the best, or as good."""
    reason: Reason | None


class Hint(WithExtras, _HintFields):
    """A hint says what one option is worth, and why."""

    win_chance: float = 0.5
    """The mover's chance of winning the match after it, with best play."""
    chance_lost: float = 0
    """Beside the best option."""
    is_for_the_match: bool = False
    """Whether it is ranked and marked by that chance, and not by points."""
    is_sure: bool = False
    """Whether best play then ends the match the same way, whatever the cards."""
    line: Line = ()
    """The move, and a typical way for play to go on from it."""
    supposes: Supposed | None = None
    """The unseen cards that the line takes for granted. None when they can be counted."""


def hints(view: View, strategy: Knowledge | None = None) -> list[Hint]:
    """Every legal move of the mover whose view this is, from the best."""
    decision = Decision.of(view, strategy or knowledge_of(view.position.rules))
    position, best = view.position, decision.best
    afters = {move: position.play(move) for move in position.legal_moves(view.hand)}

    def hint(option: Option) -> Hint:
        move, after = option.move, option.after
        others = (other for other in afters if afters[other] == after and other != move)
        loss, grade = option.loss_to(best), option.grade_beside(best)
        is_best, (line, supposes) = is_as_good(option, best), typical_line(decision, option)
        reason = merit(decision, option) if is_best else fault(decision, option, best)
        return Hint((move, *others), after, option.margin, loss, grade, is_best, reason).having(
            win_chance=option.chance,
            chance_lost=option.chance_lost_to(best),
            is_for_the_match=option.is_for_the_match,
            is_sure=bool(option.result),
            line=line,
            supposes=supposes,
        )

    return [hint(option) for option in decision.options]


def is_decided(ranked: list[Hint]) -> bool:
    """Whether the match is as good as over whichever is played, so that only points tell."""
    chances = [hint.win_chance for hint in ranked]
    is_one_sided = max(chances) <= HOPELESS or min(chances) >= 1 - HOPELESS
    is_by_points = not ranked[0].is_for_the_match and len({hint.is_sure for hint in ranked}) == 1
    return is_one_sided and is_by_points


def for_a_second_try(ranked: list[Hint], verdict: Verdict) -> list[Hint]:
    """With the review's better move first. Where the hand is a guess, it need not be the best."""
    better = next(hint for hint in ranked if verdict.better in hint.moves)
    first = better if better.is_best else better._replace(is_best=True, reason=verdict.merit)
    return [first, *(hint for hint in ranked if hint is not better)]
