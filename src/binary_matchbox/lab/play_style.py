"""What a player does, counted exactly over a walk of their play against themselves."""

from collections import defaultdict
from collections.abc import Sequence

from binary_matchbox.rules import L1, TURNS, Place, Seat, Special, Swap
from binary_matchbox.rules.seat import higher

from .advice import ADVICE, Habit, obeying
from .contest import Figures
from .round_tree import Event, still_to_come


def play_style(events: Sequence[Event]) -> Figures:
    """A leads turn 1."""
    specials = events[0].before.position.specials
    return {
        "hands": _starting_hands(events),
        "zero_then_one": sum(_zero_then_one(events, seat) for seat in Seat) / 2,
        "ends_with_left_one": sum(e.chance for e in events if _is_last_left_one(e)) / 2,
        "follows": {name: _follows(events, habit) for name, habit in ADVICE.items()},
        "specials": {special.value: _uses(events, special) for special in specials},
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
            hand: sign * sum(e.chance * expected[e.after] for e in its) / sum(e.chance for e in its)
            for hand, its in sorted(by_hand.items())
        }
    return figures


def _is_last_left_one(event: Event) -> bool:
    return event.turn == TURNS and event.move is L1


def _zero_then_one(events: Sequence[Event], seat: Seat) -> float:
    """How often this seat puts a 0 on the left on turn 7, and a 1 on the left on turn 8."""
    then_one = still_to_come(events, lambda e: _is_last_left_one(e) and e.before.mover is seat)
    return sum(
        event.chance * then_one[event.after]
        for event in events
        if event.turn == TURNS - 1
        and event.after.position.rows[seat] == "0" + event.before.position.rows[seat]
    )


def _follows(events: Sequence[Event], habit: Habit) -> float | None:
    """How often the advice is taken when there is a choice. None if there never is."""
    taken = offered = 0.0
    for chance, before, move, _ in events:
        if isinstance(move, Place):
            moves = before.position.legal_moves(before.hands[before.mover])
            if (advised := obeying(habit, before.position, moves)) != moves:
                offered += chance
                taken += chance * (move in advised)
    return taken / offered if offered else None


def _uses(events: Sequence[Event], special: Special) -> Figures:
    """In what share of rounds the special is used on each turn, and in what share it is burnt."""
    by_turn, burnt = [0.0] * (TURNS - 1), 0.0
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
