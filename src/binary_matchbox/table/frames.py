"""Positions and moves as plain data, complete enough for a client that knows no rules."""

from collections.abc import Iterator
from typing import Any, TypeAlias

from binary_matchbox.rules import (
    TURNS,
    IllegalMoveError,
    Move,
    Pair,
    Phase,
    Place,
    Position,
    Round,
    Seat,
    Swap,
    View,
    swaps,
)

Json: TypeAlias = dict[str, Any]

HIDDEN = "?"


def by_seat(pair: Pair[object]) -> Json:
    return {seat.name: pair[seat] for seat in Seat}


def name_of(seat: Seat | None) -> str | None:
    return seat.name if seat else None


def frame(position: Position, hands: Pair[str], last_move: Json | None = None) -> Json:
    """The table at one moment. In a hand, `?` is a card that the viewer may not see."""
    on_the_table = sum(map(len, position.rows))
    return {
        "turn": position.turn,
        "phase": position.phase.value,
        "leader": position.leader.name,
        "to_move": name_of(position.to_move),
        "rows": by_seat(position.rows),
        "scores": by_seat(position.scores),
        "specials": {special: special in position.specials for special in position.rules.specials},
        "hands": by_seat(hands),
        "deck": 2 * TURNS - on_the_table - sum(map(len, hands)),
        "drew": position.draw is not None,
        "move": last_move,
    }


def described(position: Position, move: Move) -> Json:
    """A legal move: what it is, which cards it touches afterward, and what they score."""
    seat = position.to_move
    assert seat
    after = position.play(move)
    facts: Json = {"notation": str(move), "seat": seat.name, "scores": by_seat(after.scores)}
    if isinstance(move, Place):
        place = after.rows[seat].places[0] if move.end == "L" else 1
        cards = [f"{seat}{place}"]
        return facts | {"kind": "place", "end": move.end, "digit": move.digit, "cards": cards}
    if isinstance(move, Swap):
        other = seat.rival if move.special.crosses else seat
        return facts | {
            "kind": "burn" if after.rows == position.rows else "swap",
            "special": move.special,
            "cards": [f"{seat}{move.first}", f"{other}{move.second}"],
        }
    return facts | {"kind": "pass", "cards": []}


def choices(view: View) -> Json:
    """The seat's legal moves; and for each end or special that is barred to it, the rule."""
    moves = [described(view.position, move) for move in view.legal_moves]
    return {"moves": moves, "barred": dict(_barred(view)) if moves else {}}


def _barred(view: View) -> Iterator[tuple[str, Json]]:
    position = view.position
    attempts: dict[str, Move]
    if position.phase is Phase.PLACE:
        attempts = {str(place): place for place in Place if place.digit in (view.hand or "")}
    else:
        usable = {move.special for move in view.legal_moves if isinstance(move, Swap)}
        attempts = {s: swaps((s,), (2, 1))[0] for s in position.specials if s not in usable}
    for name, move in attempts.items():
        try:
            position.play(move, view.hand)
        except IllegalMoveError as error:
            yield name, {"code": error.code, "params": error.params}


def round_frames(round: View | Round, cards: Pair[str | None], skip: int = 0) -> list[Json]:
    """The opening, and the table after each move, but for the first `skip` of them.

    `cards` are each seat's, as `View.cards`.
    """
    history = round.history
    undrawn = [iter(known or HIDDEN * TURNS) for known in cards]
    hands = [next(cards) + next(cards) for cards in undrawn]
    opening = history[0].before if history else round.position
    frames = [] if skip else [frame(opening, (hands[0], hands[1]))]
    for number, (before, seat, move, after) in enumerate(history, 1):
        if isinstance(move, Place):
            hands[seat] = hands[seat].replace(move.digit if cards[seat] else HIDDEN, "", 1)
        if after.to_move and after.draw is not None:
            hands[after.to_move] += next(undrawn[after.to_move])
        if number >= skip:
            frames.append(frame(after, (hands[0], hands[1]), described(before, move)))
    return frames
