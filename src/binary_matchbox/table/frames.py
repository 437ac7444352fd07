"""Positions and moves as plain data, complete enough for a client that knows no rules."""

from collections.abc import Iterator
from typing import TypeVar, cast, overload

from binary_matchbox import protocol
from binary_matchbox.rules import (
    IllegalMoveError,
    Move,
    Pair,
    Phase,
    Place,
    Position,
    Round,
    Row,
    Seat,
    Swap,
    View,
    swaps,
)

T = TypeVar("T")

HIDDEN = "?"


def by_seat(pair: Pair[T]) -> protocol.BySeat[T]:
    return {"A": pair[0], "B": pair[1]}


def rows_by_seat(position: Position) -> protocol.BySeat[str]:
    return {"A": position.rows[0], "B": position.rows[1]}


@overload
def name_of(seat: Seat) -> protocol.SeatName: ...
@overload
def name_of(seat: Seat | None) -> protocol.SeatName | None: ...
def name_of(seat: Seat | None) -> protocol.SeatName | None:
    return None if seat is None else ("A", "B")[seat]


def scored(row: Row) -> protocol.ScoredRow:
    return {"row": row, "score": row.score}


def frame(
    position: Position, hands: Pair[str], last_move: protocol.Move | None = None
) -> protocol.Frame:
    """The table at one moment. In a hand, `?` is a card that the viewer may not see."""
    on_the_table = sum(map(len, position.rows))
    return {
        "turn": position.turn,
        "turns": position.rules.turns,
        "phase": position.phase.value,
        "leader": name_of(position.leader),
        "to_move": name_of(position.to_move),
        "rows": rows_by_seat(position),
        "scores": by_seat(position.scores),
        "specials": {special: special in position.specials for special in position.rules.specials},
        "hands": by_seat(hands),
        "deck": 2 * position.rules.turns - on_the_table - sum(map(len, hands)),
        "drew": position.draw is not None,
        "move": last_move,
    }


def described(position: Position, move: Move) -> protocol.Move:
    """A legal move: what it is, which cards it touches afterward, and what they score."""
    seat = position.to_move
    assert seat is not None
    rows, name = position.rows_after(move), name_of(seat)
    facts: protocol.Move = {
        "notation": str(move),
        "seat": name,
        "scores": {"A": rows[0].score, "B": rows[1].score},
        "kind": "pass",
        "cards": [],
    }
    if isinstance(move, Place):
        place = rows[seat].places[0] if move.end == "L" else 1
        cards = [f"{name}{place}"]
        facts.update({"kind": "place", "end": move.end, "digit": move.digit, "cards": cards})
    elif isinstance(move, Swap):
        other = name_of(seat.rival) if move.special.crosses else name
        facts["kind"], facts["special"] = "burn" if rows == position.rows else "swap", move.special
        facts["cards"] = [f"{name}{move.first}", f"{other}{move.second}"]
    return facts


def result_of(number: int, round: Round) -> protocol.Result:
    return {
        "number": number,
        "rows": rows_by_seat(round.position),
        "scores": by_seat(round.position.scores),
        "points": by_seat(round.points),
        "winner": name_of(round.winner),
    }


def no_choices() -> protocol.Choices:
    return {"moves": [], "barred": {}}


def choices(view: View) -> protocol.Choices:
    """The seat's legal moves; and for each end or special that is barred to it, the rule."""
    moves = [described(view.position, move) for move in view.legal_moves]
    return {"moves": moves, "barred": dict(_barred(view)) if moves else {}}


def _barred(view: View) -> Iterator[tuple[str, protocol.Bar]]:
    position = view.position
    attempts: dict[str, Move]
    if position.phase is Phase.PLACE:
        row, hand = position.rows[view.seat], view.hand or ""
        barred = (ban.place for ban in position.rules.placement.bans if ban.applies_to(row))
        attempts = {str(place): place for place in barred if place.digit in hand}
    else:
        usable = {move.special for move in view.legal_moves if isinstance(move, Swap)}
        attempts = {s: swaps((s,), (2, 1))[0] for s in position.specials if s not in usable}
    for name, move in attempts.items():
        try:
            position.play(move, view.hand)
        except IllegalMoveError as error:
            yield name, {"code": error.code, "params": cast(protocol.Params, error.params)}


def latest_frame(view: View) -> protocol.Frame:
    """The last of the round's frames, which needs none of the others."""
    position, seat, (before, _, move, _) = view.position, view.seat, view.history[-1]
    hands = seat.pair(view.hand or "", HIDDEN * position.cards_held(seat.rival))
    return frame(position, hands, described(before, move))


def round_frames(
    round: View | Round, cards: Pair[str | None], skip: int = 0
) -> list[protocol.Frame]:
    """The opening, and the table after each move, but for the first `skip` of them.

    `cards` are each seat's, as `View.cards`.
    """
    history = round.history
    undrawn = [iter(known or HIDDEN * round.position.rules.turns) for known in cards]
    hands = [next(cards) + next(cards) for cards in undrawn]
    opening = history[0].before if history else round.position
    frames = [] if skip else [frame(opening, (hands[0], hands[1]))]
    for number, (before, seat, move, after) in enumerate(history, 1):
        if isinstance(move, Place):
            hands[seat] = hands[seat].replace(move.digit if cards[seat] else HIDDEN, "", 1)
        if after.to_move is not None and after.draw is not None:
            hands[after.to_move] += next(undrawn[after.to_move])
        if number >= skip:
            frames.append(frame(after, (hands[0], hands[1]), described(before, move)))
    return frames
