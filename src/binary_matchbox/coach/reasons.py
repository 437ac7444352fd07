"""Why a move is good, or worse than the best. Each reason states facts that the rules can check.

A reason is read off the move's sequel. A fault is named only if the better move is free of it,
and it accounts for a fair share of the loss.
"""

from collections.abc import Iterator
from itertools import chain

from binary_matchbox.locale import Message
from binary_matchbox.rules import (
    L0,
    L1,
    Place,
    Seat,
    Step,
    Swap,
)

from .blame import Blame, is_as_good
from .decision import Decision
from .facts import (
    WORTH_MENTIONING,
    decides,
    ends_with_top_card,
    gain_of,
    is_bidding,
    is_left_open,
    saves_a_one,
    special_used,
    stolen,
)
from .needs import lead_of, leads_less_often
from .options import Option
from .sequel import Line, sequel


class Reason(Message):
    """A sentence about the mover, and the moves that show it, if it takes more than one."""

    def __init__(self, kind: str, seat: Seat, line: Line = (), /, **params: object) -> None:
        super().__init__(f"reason.{kind}", seat=seat, **params)
        self.kind = kind
        self.line = line if len(line) > 1 else ()

    @property
    def tells_answer(self) -> bool:
        """Whether this fault gives the better move away."""
        return self.kind in ("gains_less", "leaves_special", "lower", "misses_swap", "misses_tie")


def merit(decision: Decision, option: Option, beside: Option | None = None) -> Reason | None:
    """What is good about one of the best moves, and is not true of the move `beside` it too."""
    shared = {reason.kind for reason in _merits(decision, beside)} if beside else set()
    return next((one for one in _merits(decision, option) if one.kind not in shared), None)


def fault(decision: Decision, option: Option, better: Option) -> Reason | None:
    """What is wrong with a move, beside a better one."""
    seat, line, better_line = decision.seat, sequel(decision, option), sequel(decision, better)
    if option.result < 0 <= min(better.results):
        return Reason("loses_match", seat, line)
    if option.result < better.result == 1:
        return Reason("misses_win", seat, line)
    blame = Blame(decision, option, better)
    if isinstance(option.move, Place):
        faults = _placing_faults(blame, line, better_line)
    else:
        faults = _special_faults(blame, line[0], better_line[0])
    if blame.shows_in_points:
        faults = chain(faults, _match_faults(blame))
    else:
        faults = chain(_match_faults(blame), faults)
    return next(chain(faults, _ending(decision, line)), None)


def _merits(decision: Decision, option: Option) -> Iterator[Reason]:
    seat, line = decision.seat, sequel(decision, option)
    best, worst = decision.best, decision.options[-1]
    if len(decision.options) == 1:
        yield Reason("forced", seat)
    if all(is_as_good(one, best) and not one.loss_to(best) for one in decision.options):
        yield Reason("no_difference", seat)
    if option.result == 1 > worst.result:
        yield Reason("wins_match", seat, line)
    if min(option.results) == 0 > worst.result:
        yield Reason("saves_match", seat, line)
    yield from _match_merits(decision, option)
    if isinstance(option.move, Place):
        yield from _placing_merits(decision, line)
    else:
        yield from _special_merits(line[0])
    yield from _ending(decision, line)


def _match_merits(decision: Decision, option: Option) -> Iterator[Reason]:
    """For a move that gives up points for a better chance of the match."""
    richest = max(decision.options, key=lambda one: one.margin)
    least = WORTH_MENTIONING * option.after.rules.scale
    if richest.margin - option.margin >= least and leads_less_often(decision, richest, option):
        needed = 1 - lead_of(decision)
        if needed > max(option.margin, 1):
            yield Reason("gambles", decision.seat, needed=needed)
        else:
            yield Reason("plays_for_match", decision.seat)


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


def _match_faults(blame: Blame) -> Iterator[Reason]:
    seat, lead = blame.decision.seat, lead_of(blame.decision)
    if leads_less_often(blame.decision, blame.option, blame.better):
        if lead > 0:
            yield Reason("risks_lead", seat, lead=lead)
        else:
            yield Reason("falls_short", seat, count=1 - lead)


def _placing_faults(blame: Blame, line: Line, better_line: Line) -> Iterator[Reason]:
    seat = blame.decision.seat
    blow, lesser = (special_used(one, seat.rival) for one in (line, better_line))
    extra = gain_of(blow) - gain_of(lesser)
    if blow and extra >= gain_of(lesser) and blame.is_explained_by(extra):
        yield _exposure(line, blow)
    if blame.falls_on_specials:
        yield from _contest_faults(blame, line, better_line)
    yield from _building_faults(blame, line, better_line)


def _contest_faults(blame: Blame, line: Line, better_line: Line) -> Iterator[Reason]:
    """The ways to lose ground in the contest for the specials, which go to the lower row."""
    step, better, seat = line[0], better_line[0], blame.decision.seat
    score, other = step.after.scores[seat], step.after.scores[seat.rival]
    gap, better_gap = step.after.margin(seat), better.after.margin(seat)
    is_too_high = gap > better_gap and blame.falls_on_row(lambda after: after.margin(seat) >= gap)
    is_early = not blame.decision.is_exact
    if is_bidding(step):
        if is_too_high:
            yield Reason("climbs", seat, score=score)
    elif decides(better.after, seat):
        is_ahead = decides(step.after, seat.rival)
        if is_early and is_ahead and blame.falls_on_row(lambda after: after.margin(seat) > 0):
            yield Reason("overtakes", seat, own=score, other=other)
        if blame.falls_on_row(lambda after: after.margin(seat) >= 0):
            yield Reason("forgoes", seat)
    elif is_too_high and decides(step.after, seat.rival):
        if better_gap == 0:
            yield Reason("misses_tie", seat, own=score, other=other)
        elif is_early and better_gap > 0:
            yield Reason("widens", seat, gap=gap)
    use, better_use = (special_used(one, seat) for one in (line, better_line))
    if better_use and blame.is_explained_by(gain_of(better_use) - gain_of(use)):
        assert isinstance(better_use.move, Swap)
        special, gain = better_use.move.special, gain_of(better_use)
        yield Reason("misses_swap", seat, special=special, gain=gain)


def _building_faults(blame: Blame, line: Line, better_line: Line) -> Iterator[Reason]:
    """The ways to make a worse row."""
    decision, step, better, seat = blame.decision, line[0], better_line[0], line[0].seat
    ones = step.before.unplayed("1")
    if saves_a_one(decision, better) and blame.falls_on(lambda after: after.unplayed("1") < ones):
        if not decision.is_exact:
            yield Reason("spends_one", seat, count=step.before.turns_left)
        elif ends_with_top_card(better_line, seat) and line[-1].after.rows[seat].startswith("0"):
            yield Reason("spends_last_one", seat, line, place=_top_place(line))
    if blame.is_explained_by(blame.building_loss):
        yield from _left_end_faults(step, better)
        score, other = step.after.scores[seat], better.after.scores[seat]
        if score < other:
            yield Reason("lower", seat, score=score, higher=other)


def _left_end_faults(step: Step, better: Step) -> Iterator[Reason]:
    seat, rival, after = step.seat, step.seat.rival, step.after
    if step.before.turns_left:
        place = 2 * after.rows[seat].places[0]
        if is_left_open(better.after, seat) and not is_left_open(after, seat):
            yield Reason("shuts_left", seat, place=place)
        if is_left_open(after, rival) and not is_left_open(better.after, rival):
            yield Reason("opens_rival", seat, place=place)


def _exposure(line: Line, blow: Step) -> Reason:
    assert isinstance(blow.move, Swap)
    seat, reply, special, place = line[0].seat, line[1].move, blow.move.special, stolen(blow)
    line = line[: line.index(blow) + 1]
    effect = {"place": place} if place else {"gain": gain_of(blow)}
    if isinstance(reply, Place):
        kind = "ducked_and_robbed" if place else "ducked"
        return Reason(kind, seat, line, digit=reply.digit, special=special, **effect)
    return Reason("robbed" if place else "exposed", seat, line, special=special, **effect)


def _special_faults(blame: Blame, step: Step, better: Step) -> Iterator[Reason]:
    before, seat, move, after = step
    chances_left = before.turns_left - 1  # to use a special
    gain, better_gain = gain_of(step), gain_of(better)
    if gain < 0 <= better_gain and blame.is_explained_by(-gain):
        yield Reason("backfires", seat, count=-gain)
    if chances_left and after.specials and blame.falls_on(lambda one: one.margin(seat) > 0):
        yield Reason("goes_ahead", seat)
    if isinstance(better.move, Swap):
        special = better.move.special
        if gain >= 0 and blame.is_explained_by(better_gain - gain):
            yield Reason("gains_less", seat, gain=gain, special=special, count=better_gain)
        if chances_left and blame.falls_on(lambda one: special in one.specials):
            yield Reason("leaves_special", seat, special=special)
    if chances_left and isinstance(move, Swap):
        used = move.special
        if blame.falls_on(lambda one: used not in one.specials):
            yield Reason("too_soon", seat, special=used, count=chances_left)
    if not blame.decision.is_exact:
        yield from _slow_faults(blame, step, better)


def _slow_faults(blame: Blame, step: Step, better: Step) -> Iterator[Reason]:
    """What a special, or a pass, costs in the turns to come."""
    before, seat, move, after = step
    gap, better_gap = after.margin(seat), better.after.margin(seat)
    if blame.is_explained_by(blame.building_loss):
        if gap >= better_gap:
            yield from _left_end_faults(step, better)
        if (points := round(blame.building_loss)) > 1:
            yield Reason("worse_rows", seat, points=points)
    if isinstance(move, Swap) and move.special in better.after.specials and gain_of(step) <= 0:
        used = move.special
        if blame.falls_on(lambda one: used not in one.specials and one.margin(seat) <= gap):
            yield Reason("wastes", seat, special=used)
    is_closer = max(before.margin(seat), better_gap) < gap <= 0
    is_contested = bool(after.specials) and blame.falls_on_specials
    if is_closer and is_contested and blame.falls_on(lambda one: one.margin(seat) >= gap):
        yield Reason("closes_gap", seat, own=after.scores[seat], other=after.scores[seat.rival])


def _top_place(line: Line) -> int:
    return 1 << (line[0].before.rules.turns - 1)


def _ending(decision: Decision, line: Line) -> Iterator[Reason]:
    if decision.is_exact and len(line) > 1:
        seat, scores = decision.seat, line[-1].after.scores
        yield Reason("ends", seat, line, own=scores[seat], other=scores[seat.rival])
