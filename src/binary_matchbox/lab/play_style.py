"""What a player does, counted exactly over a walk of their play against themselves."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import L1, HouseRules, Place, Seat, Special, Swap
from binary_matchbox.rules.seat import higher
from binary_matchbox.solver.open_hand import Habit

from .advice import ADVICE, obeying
from .round_tree import Event, still_to_come


def play_style(events: Sequence[Event]) -> Figures:
    """A leads turn 1."""
    rules = events[0].before.position.rules
    placings = [event for event in events if isinstance(event.move, Place)]
    swaps = [event for event in events if isinstance(event.move, Swap)]
    return {
        "hands": _starting_hands(events),
        "zero_then_one": sum(_zero_then_one(events, seat) for seat in Seat) / 2,
        "ends_with_left_one": sum(e.chance for e in events if _is_last_left_one(e)) / 2,
        "follows": {name: _follows(placings, habit) for name, habit in ADVICE.items()},
        "specials": {special.value: _uses(swaps, special, rules) for special in rules.specials},
        "lead_changes": sum(event.chance for event in events if _takes_the_lead(event)),
    }


def _starting_hands(events: Sequence[Event]) -> Figures:
    """The margin that each hand can expect, when leading turn 1 and when following."""
    expected = still_to_come(events, lambda event: event.result)
    figures = {}
    for seat, role, sign in zip(Seat, ("leading", "following"), (1, -1), strict=True):
        by_hand = defaultdict(list)
        for event in events:
            if event.turn == 1 and isinstance(event.move, Place) and event.before.mover is seat:
                by_hand[event.before.hands[seat]].append(event)
        figures[role] = {
            hand: sign * sum(e.chance * expected[e.end] for e in its) / sum(e.chance for e in its)
            for hand, its in sorted(by_hand.items())
        }
    return figures


def _is_last_left_one(event: Event) -> bool:
    return event.move is L1 and not event.before.position.turns_left


def _zero_then_one(events: Sequence[Event], seat: Seat) -> float:
    """How often this seat ends with a 0 on the left, and then a 1 on the left."""
    late = [event for event in events if event.before.position.turns_left <= 1]
    then_one = still_to_come(late, lambda e: _is_last_left_one(e) and e.before.mover is seat)
    return sum(
        event.chance * then_one[event.end]
        for event in late
        if event.before.position.turns_left
        and event.after.position.rows[seat] == "0" + event.before.position.rows[seat]
    )


def _follows(placings: Sequence[Event], habit: Habit) -> float | None:
    """How often the advice is taken when there is a choice. None if there never is."""
    taken = offered = 0.0
    for state, events in groupby(placings, attrgetter("before")):
        moves = state.position.legal_moves(state.hands[state.mover])
        if (advised := obeying(habit, state.position, moves)) != moves:
            for event in events:
                offered += event.chance
                taken += event.chance * (event.move in advised)
    return taken / offered if offered else None


def _uses(events: Sequence[Event], special: Special, rules: HouseRules) -> Figures:
    """In what share of rounds the special is used on each turn, and in what share it is burnt."""
    by_turn, burnt = [0.0] * (rules.turns - 1), 0.0
    for event in events:
        if isinstance(event.move, Swap) and event.move.special is special:
            by_turn[event.turn - 1] += event.chance
            burnt += event.chance * (event.after.position.rows == event.before.position.rows)
    return {"used": sum(by_turn), "by_turn": by_turn, "burnt": burnt}


def _takes_the_lead(event: Event) -> bool:
    """Whether a turn ends here with its leader behind. Turn 1 has no lead to lose."""
    before, after = event.before.position, event.after.position
    ends_turn = after.turn > before.turn or after.to_move is None
    return ends_turn and before.turn > 1 and higher(after.rows) is before.leader.rival
