"""A best reply found the slow way: every order of the hidden cards, and every full history."""

from collections import defaultdict
from itertools import permutations
from typing import NamedTuple

from binary_matchbox import A, B, Phase, Place
from binary_matchbox.players.last_turns import last_turn_values
from binary_matchbox.rules import View
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.payoffs import payoff_table
from binary_matchbox.strategy.spots import Spot
from binary_matchbox.strategy.strategy import Node


class World(NamedTuple):
    weight: float
    node: Node | None
    a: str
    b: str
    deck: str


class BruteForce:
    """The strategy sits at A. Each call is given the worlds that B cannot tell apart."""

    def __init__(self, strategy, *, shows_nodes):
        self.strategy = strategy
        self.shows_nodes = shows_nodes
        self.payoff = strategy.payoff or strategy.rules.margin
        self.lowest = min(payoff_table(strategy.rules, self.payoff).values())
        self.endgame = Endgame(strategy.rules, strategy.payoff)

    def sums(self, position, node):
        unplayed = "0" * position.unplayed("0") + "1" * position.unplayed("1")
        worlds = [
            World(node.weight(int(a)), node, a, b, "".join(deck))
            for a, b, *deck in sorted(set(permutations(unplayed)))
            if node.weight(int(a))
        ]
        return tuple(self.walk(position, [w for w in worlds if w.b == card]) for card in "01")

    def walk(self, position, worlds):
        if position.to_move is None or not worlds:
            return self.payoff(*position.scores) * sum(world.weight for world in worlds)
        if position.phase is Phase.PLACE and position.turns_left:  # a second card dealt is a draw
            hand = "ab"[position.to_move]
            worlds = [
                w._replace(deck=w.deck[1:], **{hand: getattr(w, hand) + w.deck[0]}) for w in worlds
            ]
        if position.to_move is A:
            return self.own_move(position, worlds)
        hands = {world.b for world in worlds}
        return sum(self.reply(position, b, [w for w in worlds if w.b == b]) for b in hands)

    def own_move(self, position, worlds):
        seen = defaultdict(list)
        for world in worlds:
            for chance, (move, node) in self.choices(position, world):
                after = world._replace(
                    weight=world.weight * chance, node=node, a=kept(world.a, move)
                )
                seen[position.play(move, world.a), self.shows_nodes and node].append(after)
        parts = (self.walk(after, alike) for (after, _), alike in seen.items())
        return sum(parts) + self.lost(worlds, seen)

    def lost(self, worlds, seen):
        """Where a damaged strategy has nothing to say, any move gets at least the lowest payoff."""
        played_on = sum(world.weight for alike in seen.values() for world in alike)
        return self.lowest * (sum(world.weight for world in worlds) - played_on)

    def choices(self, position, world):
        if position.turns_left > 1:
            return self.strategy.moves(world.node, world.a)
        if self.strategy.payoff:
            return [(1, (self.endgame.best(Spot.of(position), world.a.count("1"))[1], None))]
        values = last_turn_values(View(A, world.a, None, position, ()))
        return [(1, (max(values, key=values.get), None))]

    def reply(self, position, hand, worlds):
        results = []
        for after, move in {
            position.play(m, hand, B): m for m in position.legal_moves(hand)
        }.items():
            seen = defaultdict(list)
            for world in worlds:
                for chance, node in self.next_nodes(after, world):
                    moved = world._replace(
                        weight=world.weight * chance, node=node, b=kept(hand, move)
                    )
                    seen[self.shows_nodes and node].append(moved)
            parts = (self.walk(after, alike) for alike in seen.values())
            results.append(sum(parts) + self.lost(worlds, seen))
        return min(results)

    def next_nodes(self, after, world):
        if after.turns_left > 1:
            return self.strategy.replies(world.node, after, A)[int(world.a)]
        return [(1, None)]


def kept(hand, move):
    return hand.replace(move.digit, "", 1) if isinstance(move, Place) else hand
