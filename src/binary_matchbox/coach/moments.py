"""Finds a moment in a game, as the player who was to move saw it."""

from collections.abc import Iterator
from dataclasses import replace

from binary_matchbox.rules import (
    DIGITS,
    A,
    B,
    Match,
    MatchboxError,
    Pair,
    Phase,
    Position,
    Round,
    View,
)


def view_to_advise(
    match: Match, hand: str | None = None, number: int | None = None, moves: int | None = None
) -> View:
    """The mover's view now, or after so many moves of a round. Without a deal, give the `hand`."""
    if number is None and moves is None:
        match.check_in_play()
    number = match.round_number if number is None else number
    if number not in match.rounds:
        raise MatchboxError("review.no_such_round", round=number)
    choices = [state for state in states(match.rounds[number]) if state.to_move]
    moves = len(match.rounds[number].history) if moves is None else moves
    if moves not in range(len(choices)):
        raise MatchboxError("review.no_such_move", round=number, move=moves)
    position = choices[moves].position
    assert position.to_move
    view = choices[moves].view(position.to_move)
    hand = _checked_hand(position, view.hand, hand)
    return replace(
        view,
        hand=hand,
        round_number=number,
        totals=totals_before(match)[number],
        legal_moves=position.legal_moves(hand),
    )


def finished_rounds(match: Match) -> Match:
    """Without the round in play, whose review would be a hint."""
    if match.outcome or match.round.is_over:
        return match
    if not match.earlier_rounds:
        raise MatchboxError("review.too_soon")
    *earlier, last = match.earlier_rounds
    return Match(last, match.round_number - 1, match.totals, None, tuple(earlier))


def states(round: Round) -> Iterator[Round]:
    """The round before each of its moves, and as it stands."""
    state = Round.start(round.deal, round.first_leader, round.position.rules)
    yield state
    for step in round.history:
        state = state.play(step.move)
        yield state


def totals_before(match: Match) -> dict[int, Pair[int]]:
    """The totals at the start of each round, by its number."""
    totals, before = match.starting_totals, {}
    for number, round in match.rounds.items():
        before[number] = totals
        totals = totals[A] + round.points[A], totals[B] + round.points[B]
    return before


def _checked_hand(position: Position, dealt: str | None, told: str | None) -> str:
    """The hand that the deal gives, or that the player says they hold, if it is possible."""
    holds_two = position.phase is Phase.PLACE and position.turns_left > 0
    possible = [
        hand
        for hand in (("00", "01", "11") if holds_two else DIGITS)
        if all(hand.count(digit) <= position.unplayed(digit) for digit in DIGITS)
    ]
    if told is None:
        if dealt is None and len(possible) > 1:
            raise MatchboxError("hint.no_hand", seat=position.to_move, hands=", ".join(possible))
        return dealt or possible[0]
    hand = "".join(sorted(told.replace(",", "").replace(" ", "")))
    if dealt is not None and hand != "".join(sorted(dealt)):
        raise MatchboxError("hint.other_hand", seat=position.to_move, hand=dealt)
    if hand not in possible:
        raise MatchboxError("hint.bad_hand", text=told[:20], hands=", ".join(possible))
    return dealt or hand
