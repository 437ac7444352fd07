"""Every way that a round can go between two players, each with its exact chance.

As in the solver, a player starts with one card and the second counts as the draw of turn 1.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, groupby, product
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from binary_matchbox.rules import (
    DIGITS,
    A,
    B,
    HouseRules,
    Move,
    Pair,
    Phase,
    Position,
    Seat,
    hand_after,
)
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.spots import hands_are_known
from binary_matchbox.strategy.strategy import Node, Odds

Choices: TypeAlias = Callable[[Position, str], Mapping[Move, float]]
"""The moves that a player makes from a position with a hand, and their relative odds."""


class Contestant(NamedTuple):
    """A contestant gives the odds of each of its moves, so that a walk can weigh them."""

    choices: Choices
    strategy: Strategy | None = None
    """If there is one, it plays all but the last two turns instead."""


class State(NamedTuple):
    """A state holds everything on which the rest of a round depends."""

    position: Position
    hands: Pair[str]
    nodes: Pair[Node | None] = (None, None)
    """What each player remembers, if they play a strategy."""

    @property
    def mover(self) -> Seat:
        assert self.position.to_move
        return self.position.to_move

    @property
    def must_draw(self) -> bool:
        placing = self.position.phase is Phase.PLACE
        return placing and self.position.turns_left > 0 and len(self.hands[self.mover]) == 1

    def draws(self) -> Iterator[tuple[float, "State"]]:
        seat, held = self.mover, "".join(self.hands)
        left = [self.position.unplayed(digit) - held.count(digit) for digit in DIGITS]
        for digit, copies in zip(DIGITS, left, strict=True):
            if copies:
                hands = seat.pair("".join(sorted(self.hands[seat] + digit)), self.hands[seat.rival])
                yield copies / sum(left), State(self.position, hands, self.nodes)

    def play(self, move: Move) -> "State":
        seat = self.mover
        hand = self.hands[seat]
        kept = hand_after(hand, move)
        return State(self.position.play(move, hand), seat.pair(kept, self.hands[seat.rival]))


class Event(NamedTuple):
    """An event is a move, or with no move a card dealt or drawn, and its `chance` in a round."""

    chance: float
    before: State
    move: Move | None
    after: State
    start: int
    end: int
    """The walk's numbers for those two states, which are far quicker to look up."""

    @property
    def turn(self) -> int:
        return self.before.position.turn

    @property
    def result(self) -> int:
        """A's margin if this ends the round, and otherwise nothing."""
        position = self.after.position
        return 0 if position.to_move else position.rules.margin(*position.scores)


def walk(players: Pair[Contestant], rules: HouseRules, leader: Seat = A) -> Iterator[Event]:
    """A state's events come together, and after all those that lead to it."""
    numbers = count()
    waiting: defaultdict[int, defaultdict[State, int]] = defaultdict(
        lambda: defaultdict(numbers.__next__)
    )
    reach = defaultdict(float, {waiting[0][State(Position.opening(leader, rules), ("", ""))]: 1.0})
    while waiting:
        for state, start in waiting.pop(min(waiting)).items():
            if state.position.to_move:
                for share, move, after in _next(state, players):
                    chance, end = reach[start] * share, waiting[_progress(after)][after]
                    reach[end] += chance
                    yield Event(chance, state, move, after, start, end)


def still_to_come(events: Sequence[Event], gain: Callable[[Event], float]) -> Mapping[int, float]:
    """For each state of a walk, by its number, the mean of what the events after it gain in all."""
    means: defaultdict[int, float] = defaultdict(float)
    for state, ways in groupby(reversed(events), attrgetter("start")):
        total = reach = 0.0
        for way in ways:
            total += way.chance * (gain(way) + means[way.end])
            reach += way.chance
        means[state] = total / reach
    return means


def _progress(state: State) -> int:
    """A number that every event raises."""
    (a, b), (hand_a, hand_b) = state.position.rows, state.hands
    return 4 * len(a + b) + len(hand_a + hand_b) - (state.position.phase is Phase.DECIDE)


def _next(state: State, players: Pair[Contestant]) -> Iterator[tuple[float, Move | None, State]]:
    seat = state.mover
    if not any(state.hands):
        yield from ((chance, None, dealt) for chance, dealt in _deals(state.position, players))
    elif state.must_draw:
        yield from ((chance, None, drawn) for chance, drawn in state.draws())
    else:
        rival = seat.rival
        for chance, (move, node) in _moves(players[seat], state, seat):
            after = state.play(move)
            if hands_are_known(after.position):
                yield chance, move, after
                continue
            for share, reply in _replies(players[rival], state, after.position, rival):
                yield chance * share, move, after._replace(nodes=seat.pair(node, reply))


def _deals(position: Position, players: Pair[Contestant]) -> Iterator[tuple[float, State]]:
    def openings(seat: Seat, held: str) -> Sequence[tuple[float, Node | None]]:
        strategy = players[seat].strategy
        return strategy.opening(position, seat, int(held)) if strategy else [(1.0, None)]

    copies, cards = position.rules.copies, 2 * position.rules.turns
    for a, b in product(DIGITS, repeat=2):
        chance = copies(a) * (copies(b) - (a == b)) / cards / (cards - 1)
        for (share_a, node_a), (share_b, node_b) in product(openings(A, a), openings(B, b)):
            yield chance * share_a * share_b, State(position, (a, b), (node_a, node_b))


def _moves(
    player: Contestant, state: State, seat: Seat
) -> Sequence[tuple[float, tuple[Move, Node | None]]]:
    if player.strategy and (node := state.nodes[seat]):
        return player.strategy.moves(node, state.hands[seat])
    weights = player.choices(state.position, state.hands[seat])
    total = sum(weights.values())
    return [(weight / total, (move, None)) for move, weight in weights.items()]


def _replies(
    player: Contestant, state: State, after: Position, seat: Seat
) -> Odds[Node] | Odds[None]:
    if player.strategy and (node := state.nodes[seat]):
        return player.strategy.replies(node, after, seat)[int(state.hands[seat])]
    return [(1.0, None)]
