"""Why a move is good, or worse than the best. Each reason states facts that the rules can check.

A reason is read off the move's sequel. A fault is named only if the better move is free of it.
"""

from collections.abc import Callable, Iterator
from itertools import chain

from binary_matchbox.locale import Message
from binary_matchbox.rules import (
    L0,
    L1,
    Place,
    Position,
    Seat,
    Step,
    Swap,
)

from .decision import Decision
from .facts import (
    decides,
    ends_with_top_card,
    gain_of,
    is_bidding,
    saves_a_one,
    special_used,
    stolen,
)
from .options import Option
from .sequel import Line, sequel

Trait = Callable[[Position], bool]
"""Something that a move does, as seen in the position that it leaves."""


class Reason(Message):
    """A sentence about the mover, and the moves that show it, if it takes more than one."""

    def __init__(self, kind: str, seat: Seat, line: Line = (), /, **params: object) -> None:
        super().__init__(f"reason.{kind}", seat=seat, **params)
        self.kind = kind
        self.line = line if len(line) > 1 else ()

    @property
    def tells_answer(self) -> bool:
        """Whether this fault gives the better move away."""
        return self.kind in ("gains_less", "leaves_special", "lower")


def merit(decision: Decision, option: Option, beside: Option | None = None) -> Reason | None:
    """What is good about one of the best moves, and is not true of the move `beside` it too."""
    shared = {reason.kind for reason in _merits(decision, beside)} if beside else set()
    return next((one for one in _merits(decision, option) if one.kind not in shared), None)


def fault(decision: Decision, option: Option, better: Option) -> Reason | None:
    """What is wrong with a move, beside a better one."""

    def is_to_blame(trait: Trait) -> bool:
        """Whether the move has the trait, and every move with it loses half as much or more."""
        alike = (one.loss_to(better) for one in decision.options if trait(one.after))
        return trait(option.after) and min(alike) >= option.loss_to(better) / 2

    seat, line, better_line = decision.seat, sequel(decision, option), sequel(decision, better)
    if option.result < 0 <= min(better.results):
        return Reason("loses_match", seat, line)
    if option.result < better.result == 1:
        return Reason("misses_win", seat, line)
    if isinstance(option.move, Place):
        faults = _placing_faults(decision, line, better_line, is_to_blame)
    else:
        faults = _special_faults(line[0], better_line[0], is_to_blame)
    return next(chain(faults, _ending(decision, line)), None)


def _merits(decision: Decision, option: Option) -> Iterator[Reason]:
    seat, line, worst = decision.seat, sequel(decision, option), decision.options[-1]
    if len(decision.options) == 1:
        yield Reason("forced", seat)
    if worst.grade_beside(option) is None and not worst.loss_to(decision.best):
        yield Reason("no_difference", seat)
    if option.result == 1 > worst.result:
        yield Reason("wins_match", seat, line)
    if min(option.results) == 0 > worst.result:
        yield Reason("saves_match", seat, line)
    if isinstance(option.move, Place):
        yield from _placing_merits(decision, line)
    else:
        yield from _special_merits(line[0])
    yield from _ending(decision, line)


def _placing_merits(decision: Decision, line: Line) -> Iterator[Reason]:
    before, seat, move, after = line[0]
    others = [one.after for one in decision.options if one.after != after]
    ducks = decides(after, seat) and not all(decides(other, seat) for other in others)
    if ducks and (use := special_used(line, seat)):
        assert isinstance(use.move, Swap)
        if place := stolen(use):
            yield Reason("ducks_to_steal", seat, line, special=use.move.special, place=place)
        yield Reason("ducks", seat, line, special=use.move.special, gain=gain_of(use))
    if after.margin(seat) == 0 and any(decides(other, seat.rival) for other in others):
        yield Reason("ties", seat)
    if saves_a_one(decision, line[0]):
        if not decision.is_exact:
            yield Reason("saves_one", seat)
        elif ends_with_top_card(line, seat):
            yield Reason("saves_last_one", seat, line, place=_top_place(line))
    if ducks:
        yield Reason("stays_behind", seat)
    row = before.rows[seat]
    if move is L0 and L1 not in before.legal_moves("1") and row and before.turns_left > 1:
        yield Reason("opens_left", seat, place=2 * after.rows[seat].places[0])
    if all(other.rows[seat] < after.rows[seat] for other in others):
        yield Reason("highest", seat, score=after.scores[seat])
    if is_bidding(line[0]) and all(other.rows[seat] > after.rows[seat] for other in others):
        yield Reason("stays_low", seat, score=after.scores[seat])


def _special_merits(step: Step) -> Iterator[Reason]:
    seat, move, is_last = step.seat, step.move, step.before.turns_left == 1
    if not isinstance(move, Swap):
        if not is_last:
            yield Reason("waits", seat)
    elif place := stolen(step):
        yield Reason("steals", seat, special=move.special, place=place)
    elif gain_of(step) > 0:
        yield Reason("promotes", seat, special=move.special, low=move.second, high=move.first)
    elif not is_last:
        is_burn = step.after.rows == step.before.rows
        yield Reason("burns" if is_burn else "uses_up", seat, special=move.special)


def _placing_faults(
    decision: Decision, line: Line, better_line: Line, is_to_blame: Callable[[Trait], bool]
) -> Iterator[Reason]:
    step, better, seat = line[0], better_line[0], decision.seat
    blow, lesser = (special_used(one, seat.rival) for one in (line, better_line))
    if blow and gain_of(blow) >= 2 * gain_of(lesser):
        yield _exposure(line, blow)
    if decides(better.after, seat) and is_to_blame(lambda after: after.margin(seat) >= 0):
        yield Reason("forgoes", seat)
    ones = step.before.unplayed("1")
    if saves_a_one(decision, better) and is_to_blame(lambda after: after.unplayed("1") < ones):
        if not decision.is_exact:
            yield Reason("spends_one", seat, count=step.before.turns_left)
        elif ends_with_top_card(better_line, seat) and line[-1].after.rows[seat].startswith("0"):
            yield Reason("spends_last_one", seat, line, place=_top_place(line))
    score, other = step.after.scores[seat], better.after.scores[seat]
    if score < other:
        yield Reason("lower", seat, score=score, higher=other)
    if score > other and is_bidding(step):
        yield Reason("climbs", seat, score=score)


def _exposure(line: Line, blow: Step) -> Reason:
    assert isinstance(blow.move, Swap)
    seat, reply, special, place = line[0].seat, line[1].move, blow.move.special, stolen(blow)
    line = line[: line.index(blow) + 1]
    effect = {"place": place} if place else {"gain": gain_of(blow)}
    if isinstance(reply, Place):
        kind = "ducked_and_robbed" if place else "ducked"
        return Reason(kind, seat, line, digit=reply.digit, special=special, **effect)
    return Reason("robbed" if place else "exposed", seat, line, special=special, **effect)


def _special_faults(
    step: Step, better: Step, is_to_blame: Callable[[Trait], bool]
) -> Iterator[Reason]:
    before, seat, move, after = step
    chances_left = before.turns_left - 1  # to use a special
    gain, better_gain = gain_of(step), gain_of(better)
    if gain < 0 <= better_gain:
        yield Reason("backfires", seat, count=-gain)
    if chances_left and after.specials and is_to_blame(lambda one: one.margin(seat) > 0):
        yield Reason("goes_ahead", seat)
    if isinstance(better.move, Swap):
        special = better.move.special
        if better_gain > gain >= 0:
            yield Reason("gains_less", seat, gain=gain, special=special, count=better_gain)
        if chances_left and is_to_blame(lambda one: special in one.specials):
            yield Reason("leaves_special", seat, special=special)
    if chances_left and isinstance(move, Swap):
        used = move.special
        if is_to_blame(lambda one: used not in one.specials):
            yield Reason("too_soon", seat, special=used, count=chances_left)


def _top_place(line: Line) -> int:
    return 1 << (line[0].before.rules.turns - 1)


def _ending(decision: Decision, line: Line) -> Iterator[Reason]:
    if decision.is_exact and len(line) > 1:
        seat, scores = decision.seat, line[-1].after.scores
        yield Reason("ends", seat, line, own=scores[seat], other=scores[seat.rival])
