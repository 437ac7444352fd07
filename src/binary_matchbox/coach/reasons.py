"""Why a move is good, or worse than the best. Each reason states facts that the rules can check.

A reason is read off the move's sequel. A fault is named only if the better move is free of it.
"""

from collections.abc import Iterator

from binary_matchbox.locale import Message
from binary_matchbox.rules import L0, L1, PASS, TURNS, Phase, Place, Seat, Step, Swap

from .decision import Decision, Option
from .sequel import Line, sequel

WORTH_MENTIONING = 4  # points on the table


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


def merit(decision: Decision, option: Option) -> Reason | None:
    """What is good about one of the best moves."""
    return next(_merits(decision, option, sequel(decision, option)), None)


def fault(decision: Decision, option: Option, better: Option) -> Reason | None:
    """What is wrong with a move, beside a better one."""
    line, better_line = sequel(decision, option), sequel(decision, better)
    return next(_faults(decision, option, better, line, better_line), None)


def _merits(decision: Decision, option: Option, line: Line) -> Iterator[Reason]:
    seat, step = decision.seat, line[0]
    if len(decision.options) == 1:
        yield Reason("forced", seat)
    if option.result > decision.options[-1].result:
        yield Reason("wins_match" if option.result > 0 else "saves_match", seat, line)
    if isinstance(step.move, Place):
        yield from _placing_merits(decision, line)
    elif isinstance(step.move, Swap):
        special = step.move.special
        if _is_burn(step) and step.before.turn < TURNS - 1:
            yield Reason("burns", seat, special=special)
        elif place := _stolen(step):
            yield Reason("steals", seat, special=special, place=place)
        elif _gain(step) <= 0 and step.before.turn < TURNS - 1:
            yield Reason("uses_up", seat, special=special)
        elif not special.crosses and _gain(step) > 0:
            high, low = step.move.places
            yield Reason("promotes", seat, special=special, low=low, high=high)
    elif step.before.turn < TURNS - 1:
        yield Reason("waits", seat)
    yield from _ending(decision, line)


def _placing_merits(decision: Decision, line: Line) -> Iterator[Reason]:
    before, seat, move, after = line[0]
    others = [one.after for one in decision.options if one.after != after]
    deciders = {other.to_move for other in others if other.phase is Phase.DECIDE}
    use = _special_used(line, seat)
    if use and use.before == after and not all(o.margin(seat) < 0 for o in others):
        assert isinstance(use.move, Swap)
        if place := _stolen(use):
            yield Reason("ducks_to_steal", seat, line, special=use.move.special, place=place)
        yield Reason("ducks", seat, line, special=use.move.special, gain=_gain(use))
    if after.margin(seat) == 0 and after.turn > before.turn and seat.rival in deciders:
        yield Reason("ties", seat)
    if _saves_a_one(decision, line[0]):
        if not decision.is_exact:
            yield Reason("saves_one", seat)
        elif _ends_with_128(line, seat):
            yield Reason("saves_last_one", seat, line)
    row = before.rows[seat]
    if move is L0 and L1 not in before.legal_moves("1") and row and before.turn < TURNS - 1:
        yield Reason("opens_left", seat, place=2 * after.rows[seat].places[0])
    if others and all(other.rows[seat] < after.rows[seat] for other in others):
        yield Reason("highest", seat, score=after.scores[seat])


def _faults(
    decision: Decision, option: Option, better: Option, line: Line, better_line: Line
) -> Iterator[Reason]:
    seat = decision.seat
    if option.result < better.result:
        yield Reason("loses_match" if option.result < 0 else "misses_win", seat, line)
    if isinstance(option.move, Place):
        yield from _placing_faults(decision, line, better_line)
    else:
        yield from _special_faults(line[0], better_line[0])
    yield from _ending(decision, line)


def _placing_faults(decision: Decision, line: Line, better_line: Line) -> Iterator[Reason]:
    step, better, seat = line[0], better_line[0], decision.seat
    blow, lesser = (_special_used(one, seat.rival) for one in (line, better_line))
    if blow and _gain(blow) >= 2 * _gain(lesser):
        yield _exposure(line, blow)
    use = _special_used(better_line, seat)
    if use and use.before == better.after and step.after.margin(seat) >= 0:
        yield Reason("forgoes", seat)
    if _saves_a_one(decision, better) and not _saves_a_one(decision, step):
        if not decision.is_exact:
            yield Reason("spends_one", seat, count=TURNS - step.before.turn)
        elif _ends_with_128(better_line, seat) and line[-1].after.rows[seat].startswith("0"):
            yield Reason("spends_last_one", seat, line)
    score, other = step.after.scores[seat], better.after.scores[seat]
    if score < other:
        yield Reason("lower", seat, score=score, higher=other)
    if score > other and step.before.specials and not decision.is_exact:
        yield Reason("climbs", seat, score=score)


def _exposure(line: Line, blow: Step) -> Reason:
    assert isinstance(blow.move, Swap)
    seat, reply, special, place = line[0].seat, line[1].move, blow.move.special, _stolen(blow)
    line = line[: line.index(blow) + 1]
    effect = {"place": place} if place else {"gain": _gain(blow)}
    if isinstance(reply, Place):
        kind = "ducked_and_robbed" if place else "ducked"
        return Reason(kind, seat, line, digit=reply.digit, special=special, **effect)
    return Reason("robbed" if place else "exposed", seat, line, special=special, **effect)


def _special_faults(step: Step, better: Step) -> Iterator[Reason]:
    before, seat, move, after = step
    chances_left = TURNS - 1 - before.turn  # to use a special
    gain, better_gain = _gain(step), _gain(better)
    if gain < 0 <= better_gain:
        yield Reason("backfires", seat, count=-gain)
    if isinstance(better.move, Swap):
        special = better.move.special
        if chances_left and special in after.specials and better_gain <= gain:
            yield Reason("leaves_special", seat, special=special)
        if better_gain > gain >= 0:
            yield Reason("gains_less", seat, gain=gain, special=special, count=better_gain)
    if chances_left and after.specials and after.margin(seat) > 0 > better.after.margin(seat):
        yield Reason("takes_lead", seat)
    if chances_left and isinstance(move, Swap) and move.special in better.after.specials:
        yield Reason("too_soon", seat, special=move.special, count=chances_left)


def _ending(decision: Decision, line: Line) -> Iterator[Reason]:
    if decision.is_exact and len(line) > 1:
        seat, scores = decision.seat, line[-1].after.scores
        yield Reason("ends", seat, line, own=scores[seat], other=scores[seat.rival])


def _gain(step: Step | None) -> int:
    """What a move adds to its player's margin on the table."""
    return step.after.margin(step.seat) - step.before.margin(step.seat) if step else 0


def _is_burn(step: Step) -> bool:
    return step.move is not PASS and step.after.rows == step.before.rows


def _stolen(step: Step) -> int | None:
    """The place value at which a swap takes a 1 from the other row."""
    rival = step.seat.rival
    return max(step.before.scores[rival] - step.after.scores[rival], 0) or None


def _special_used(line: Line, seat: Seat) -> Step | None:
    swaps = (step for step in line if step.seat is seat and isinstance(step.move, Swap))
    return next((step for step in swaps if _gain(step) >= WORTH_MENTIONING), None)


def _saves_a_one(decision: Decision, step: Step) -> bool:
    return "0" in decision.hand and decision.kept(step.move) == "1"


def _ends_with_128(line: Line, seat: Seat) -> bool:
    return [step.move for step in line if step.seat is seat][-1] is L1
