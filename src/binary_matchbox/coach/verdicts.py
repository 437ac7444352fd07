"""Judges a move that was played, on what its player could see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from binary_matchbox.rules import DIGITS, Move, Pair, Place, Round, Seat, Step
from binary_matchbox.strategy.library import Knowledge

from .decision import Decision
from .extras import WithExtras
from .moments import states
from .options import Grade
from .reading import Reading
from .reasons import Reason, fault, merit

_GRADES = (None, *Grade)


class _VerdictFields(NamedTuple):
    hand: str
    """The mover's; or of those possible, the one with which the move loses least."""
    is_certain: bool
    is_forced: bool
    error: float
    """The points of expected margin that the move gave up."""
    grade: Grade | None = None
    better: Move | None = None
    fault: Reason | None = None
    merit: Reason | None = None
    """Of the better move."""


class Verdict(WithExtras, _VerdictFields):
    """Where the deal leaves the hand in doubt, it holds for every hand that is possible."""

    win_chance: float = 0.5
    """The mover's chance of winning the match after the move, as far as they could tell."""
    chance_lost: float = 0
    """Beside the best move."""
    is_for_the_match: bool = False
    """Whether the move is marked by that chance, and not by points."""


def verdicts(
    round: Round, totals: Pair[int], strategy: Knowledge, round_number: int = 1
) -> Iterator[Verdict]:
    reading = Reading.of(strategy, next(states(round)).position, (), totals, round_number)
    for step, hands in zip(round.history, _hands(round), strict=True):
        rival = reading.likelihood(step.seat.rival)
        decisions = [Decision(strategy, step.before, h, totals, rival, round_number) for h in hands]
        yield _judge(step.move, decisions)
        reading = reading.after(step)


def _judge(move: Move, decisions: Sequence[Decision]) -> Verdict:
    def least(other: Move) -> tuple[int, float, int]:
        """How much better the other move is with the hand that suits it least; and which hand."""
        pairs = ((one.option(move), one.option(other)) for one in decisions)
        return min(
            (_GRADES.index(a.grade_beside(b)), a.cost_beside(b), i)
            for i, (a, b) in enumerate(pairs)
        )

    first, is_certain = decisions[0], len(decisions) == 1
    others = [
        option.move
        for option in first.options
        if all(option.move in one.position.legal_moves(one.hand) for one in decisions[1:])
    ]
    better = first.best.move if is_certain else max(others, key=lambda other: least(other)[:2])
    decision = decisions[least(better)[-1]]
    error = min(one.option(move).loss_to(one.option(better)) for one in decisions)
    played, best = decision.option(move), decision.option(better)
    is_forced = all(len(one.options) == 1 for one in decisions)
    verdict = Verdict(decision.hand, is_certain, is_forced, error).having(
        win_chance=played.chance,
        chance_lost=played.chance_lost_to(best),
        is_for_the_match=played.is_for_the_match,
    )
    if grade := played.grade_beside(best):
        # A reason may rest on the hand, so it is given only if it is the same for them all.
        faults = [fault(one, one.option(move), one.option(better)) for one in decisions]
        merits = [merit(one, one.option(better), one.option(move)) for one in decisions]
        return verdict._replace(
            grade=grade, better=better, fault=_agreed(faults), merit=_agreed(merits)
        )
    return verdict


def _agreed(reasons: Sequence[Reason | None]) -> Reason | None:
    return reasons[0] if len(set(map(str, reasons))) == 1 else None


def _hands(round: Round) -> Iterator[list[str]]:
    """For each move, the hands that its player can have held."""
    for number, (state, step) in enumerate(zip(states(round), round.history, strict=False)):
        if state.hands:
            yield [state.hands[step.seat]]
        else:
            kept = _cards_to_come(round, step.seat, round.history[number + 1 :])
            yield [_digit(step) + card for card in kept] or [_digit(step)]


def _cards_to_come(round: Round, seat: Seat, later: Sequence[Step]) -> list[str]:
    """A card that was kept back is played later on, or is still to be played."""
    cards = {_digit(step) for step in later if step.seat is seat}
    if len(round.position.rows[seat]) < round.position.rules.turns:
        cards.update(filter(round.position.unplayed, DIGITS))
    return sorted(cards - {""})


def _digit(step: Step) -> str:
    return step.move.digit if isinstance(step.move, Place) else ""
