"""Seeded play between the levels, and a slow minimax that knows only the rule book."""

from dataclasses import replace
from functools import cache

from binary_matchbox import Phase, Place
from binary_matchbox.coach import hints
from binary_matchbox.players import Level, player_at
from binary_matchbox.rules import settle
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot
from tests.games import played

PLAYERS = [
    player_at(level, shipped())
    for level in (Level.RANDOM, Level.CASUAL, Level.STRONG, Level.PERFECT)
]
PERFECT = PLAYERS[-1]


@cache
def states_of(seed):
    return played((PLAYERS[seed % 4], PLAYERS[seed // 4 % 4]), seed)


def mover_views(seeds):
    return [match.view(match.to_move) for seed in seeds for match in states_of(seed)[:-1]]


@cache
def ranked(view):
    return hints(view, shipped())


def views_under(rules, rounds):
    players = [player_at(level) for level in (Level.RANDOM, Level.CASUAL, Level.STRONG)]
    for seed in range(rounds):
        states = played((players[seed % 3], players[seed // 3 % 3]), seed, rules=rules)
        yield from (match.view(match.to_move) for match in states[:-1])


@cache
def close_finishes(turn=7):
    """Matches at this turn, with both players about one row short of the target."""
    matches = []
    for seed in range(64):
        *states, end = states_of(seed)
        for short in ((1, -1), (-1, 1), (8, 24), (24, 8)):
            totals = tuple(min(1000 - end.totals[seat] - short[seat], 999) for seat in (0, 1))
            matches += (replace(m, totals=totals) for m in states if m.round.position.turn == turn)
    return matches


@cache
def sacrifices():
    """Those of them in which the move that is best for the match gives up 8 points or more."""

    def gives_up_points(match):
        view = match.view(match.to_move)
        best = PERFECT(view, None)
        margins = Endgame(match.rules).choices(Spot.of(view.position), view.hand.count("1"))
        return any(margin >= {m: v for v, m in margins}[best] + 8 for margin, _ in margins)

    return list(filter(gives_up_points, close_finishes()))


def counted_hands(view):
    """From turn 7, the rival holds, or is about to draw, whatever the mover cannot see."""
    rest = "".join(d * (view.position.unplayed(d) - view.hand.count(d)) for d in "01")
    return view.seat.pair(view.hand, rest)


def after_playing(position, hands, move):
    seat = position.to_move
    kept = hands[seat].replace(move.digit, "", 1) if isinstance(move, Place) else hands[seat]
    return position.play(move, hands[seat]), seat.pair(kept, hands[seat.rival])


@cache
def minimax(position, hands, seat, totals=None):
    """The seat's margin with best play; or given totals, 1 or -1 if that ends the match."""
    if position.phase is Phase.OVER:
        if totals is None:
            return position.rules.margin(position.scores[seat], position.scores[seat.rival])
        _, outcome = settle(position.scores, totals, position.rules)
        return 0 if outcome is None else 1 if outcome.winner is seat else -1
    ends = {
        after_playing(position, hands, m) for m in position.legal_moves(hands[position.to_move])
    }
    return (max if position.to_move is seat else min)(minimax(*end, seat, totals) for end in ends)


def worth(view, move, *, of_the_match=False):
    """At the special of turn 6, it is the worst over the card that the mover draws."""
    totals = view.totals if of_the_match else None
    if view.position.turns_left <= 1:
        return minimax(*after_playing(view.position, counted_hands(view), move), view.seat, totals)
    return min(worths_by_draw(view, move, totals))


def worths_by_draw(view, move, totals):
    after, unseen = view.position.play(move), counted_hands(view)[view.seat.rival]
    for drawn in set(unseen):
        hands = view.seat.pair(view.hand + drawn, unseen.replace(drawn, "", 1))
        yield minimax(after, hands, view.seat, totals)
