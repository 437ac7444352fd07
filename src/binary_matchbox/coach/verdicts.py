"""Judges a move that was played, on what its player could see."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from binary_matchbox.rules import DIGITS, Move, Pair, Place, Round, Seat, Step
from binary_matchbox.strategy.library import Knowledge

from .choices import Choice, agreed, least_cost
from .decision import Decision
from .extras import WithExtras
from .moments import states
from .options import Grade, Option
from .praise import Praise, finest
from .reading import Reading
from .reasons import Reason, fault, merit

_GRADES = (None, *Grade)
_SLIGHTEST = 0.001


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
    best_chance: float = 0.5
    """The same after the best move."""
    chance_lost: float = 0
    is_for_the_match: bool = False
    """Whether the move is marked by that chance, and not by points."""
    cost: float = 0
    """What it gave up by the measure that marks it: 1 is an inaccuracy's worth."""
    stake: float = 0
    """What the worst move would have cost."""
    praise: Praise | None = None
    """If it is its player's best of the round."""


def verdicts(
    round: Round, totals: Pair[int], strategy: Knowledge, round_number: int = 1
) -> list[Verdict]:
    choices = dict(enumerate(_choices(round, totals, strategy, round_number)))
    praises: dict[int, Praise] = {}
    for seat in Seat:
        praises |= finest({n: one for n, one in choices.items() if round.history[n].seat is seat})
    return [_judge(choice).having(praise=praises.get(n)) for n, choice in choices.items()]


def short_of_certain(chance: float) -> float:
    """An estimate may round to 0 or 1, which are kept for what is sure."""
    return min(max(chance, _SLIGHTEST), 1 - _SLIGHTEST)


def _choices(round: Round, totals: Pair[int], strategy: Knowledge, number: int) -> Iterator[Choice]:
    reading = Reading.of(strategy, next(states(round)).position, (), totals, number)
    for step, hands in zip(round.history, _hands(round), strict=True):
        rival = reading.likelihood(step.seat.rival)
        decisions = [Decision(strategy, step.before, hand, totals, rival, number) for hand in hands]
        yield Choice(step.move, decisions)
        reading = reading.after(step)


def _judge(choice: Choice) -> Verdict:
    decisions, played, options = choice.decisions, choice.played, [*choice.options.values()]

    def least(other: Sequence[Option]) -> tuple[int, float, int]:
        """How much better the other move is with the hand that suits it least; and which hand."""
        return min(
            (_GRADES.index(a.grade_beside(b)), a.cost_beside(b), i)
            for i, (a, b) in enumerate(zip(played, other, strict=True))
        )

    is_certain = len(decisions) == 1
    better = options[0] if is_certain else max(options, key=lambda other: least(other)[:2])
    held = least(better)[-1]
    option, best = played[held], better[held]
    error = min(map(Option.loss_to, played, better))
    is_forced = all(len(one.options) == 1 for one in decisions)
    verdict = Verdict(decisions[held].hand, is_certain, is_forced, error).having(
        win_chance=_chance(option),
        best_chance=_chance(best),
        chance_lost=option.chance_lost_to(best),
        is_for_the_match=option.goes_by_chance(best),
        cost=least_cost(played, better),
        stake=max(least_cost(other, better) for other in options),
    )
    if grade := option.grade_beside(best):
        return verdict._replace(
            grade=grade,
            better=better[0].move,
            fault=agreed([*map(fault, decisions, played, better)]),
            merit=agreed([*map(merit, decisions, better, played)]),
        )
    return verdict


def _chance(option: Option) -> float:
    return option.chance if option.result else short_of_certain(option.chance)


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
