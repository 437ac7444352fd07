"""A typical way for play to go on after a move, from what its player can know.

Until the last two turns that takes some supposing. The rival holds their likelier card, and each
draw is the one that keeps the line nearest to what the move is worth, so that luck evens out.
"""

from dataclasses import replace
from typing import NamedTuple

from binary_matchbox.players.habits import Moves, best
from binary_matchbox.players.last_turns import match_endgame, result_and_margin
from binary_matchbox.rules import DIGITS, Move, Pair, Phase, Position, Step, hand_after
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .decision import Decision
from .needs import chances_to_lead
from .options import Option

Line = tuple[Step, ...]


class Supposed(NamedTuple):
    """These are the unseen cards that a line takes for granted."""

    rival_hand: str
    """What the rival holds when the line starts."""
    draws: Pair[str]
    """Each seat's, in order."""


def sequel(decision: Decision, option: Option) -> Line:
    """The start of the typical line, which reasons are read from.

    It goes to the end of the turn, or in the last two, of the round.
    """
    return _play_on(decision, option, decision.position.turn + decision.is_exact)[0]


def typical_line(decision: Decision, option: Option) -> tuple[Line, Supposed | None]:
    """To the end of the next turn, or of the round if that is only one turn more."""
    turn, turns = decision.position.turn, decision.position.rules.turns
    line, supposed = _play_on(decision, option, turns if turn + 2 == turns else turn + 1)
    return line, None if decision.is_exact else supposed


def _play_on(decision: Decision, option: Option, last_turn: int) -> tuple[Line, Supposed]:
    seat, position = decision.seat, option.after
    kept = hand_after(decision.hand, option.move)
    held = _rival_hand(decision, position, kept)
    hands, draws = list(seat.pair(kept, held)), ["", ""]
    line = [Step(decision.position, seat, option.move, position)]
    while (mover := position.to_move) and position.turn <= last_turn:
        hand, other = hands[mover], hands[mover.rival]
        replies = {
            card: _best_move(decision, position, hand + card, other)
            for card in _possible_draws(position, hand, other)
        }
        worth = option.margin if mover is seat else -option.margin
        card = min(replies, key=lambda card: round(abs(replies[card][1] - worth), 6))
        if position.turn == 1:  # the second card of the deal
            held += card
        else:
            draws[mover] += card
        move = replies[card][0]
        line.append(Step(position, mover, move, position.play(move)))
        hands[mover], position = hand_after(hand + card, move), line[-1].after
    return tuple(line), Supposed(held, (draws[0], draws[1]))


def _unseen(position: Position, held: str) -> dict[str, int]:
    return {digit: position.unplayed(digit) - held.count(digit) for digit in DIGITS}


def _rival_hand(decision: Decision, position: Position, kept: str) -> str:
    """In the last two turns it counts any card that they have yet to draw."""
    zeros, ones = _unseen(position, kept).values()
    if decision.is_exact:
        return "0" * zeros + "1" * ones
    return "1" if ones * decision.rival[1] > zeros * decision.rival[0] else "0"


def _possible_draws(position: Position, hand: str, other: str) -> list[str]:
    """From the likeliest. An empty one stands for no draw."""
    if position.phase is Phase.DECIDE or not position.turns_left or len(hand) == 2:
        return [""]
    deck = _unseen(position, hand + other)
    return sorted(filter(deck.get, deck), key=deck.__getitem__, reverse=True)


def _best_move(decision: Decision, position: Position, hand: str, other: str) -> tuple[Move, float]:
    """With its player's expected margin."""
    seat = position.to_move
    assert seat
    spot, ones, rival = Spot.of(position), hand.count("1"), (other == "0", other == "1")
    if hands_are_known(position):
        endgame = match_endgame(seat, decision.totals, position.rules, decision.round_number)
        worths = {move: worth for worth, move in endgame.choices(spot, ones)}
        move = _plainest(position, best([*worths], worths.__getitem__))
        return move, result_and_margin(worths[move])[1]
    margins = decision.strategy.open_hand.estimates(spot, ones, rival)
    moves: Moves = [*margins]
    # A special has too many options to follow each one up by chances.
    if decision.best.is_for_the_match and decision.position.phase is Phase.PLACE:
        reply = replace(decision, position=position, hand=hand, rival=rival)
        moves = best(moves, chances_to_lead(reply).__getitem__)
    move = _plainest(position, best(moves, margins.__getitem__))
    return move, margins[move]


def _plainest(position: Position, equals: Moves) -> Move:
    """Between equals, the one that gains most on the table is the easiest to believe."""
    seat = position.to_move
    assert seat
    return max(equals, key=lambda move: position.play(move).margin(seat))
