"""The players behind the lab's figures. All play each round for its margin alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from binary_matchbox.players.casual import casual_choices, greedy_choices
from binary_matchbox.players.strong import temptations
from binary_matchbox.rules import Move, Position, View
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .advice import ADVICE, Habit, obeying
from .guided_player import guided_move
from .round_tree import Choices, Contestant


def contestants(strategy: Strategy) -> dict[str, Contestant]:
    """The players by name, for the rules that this strategy solves."""
    endgame = Endgame(strategy.rules)

    @_evenly
    def exact(position: Position, hand: str) -> list[Move]:
        return [endgame.best(Spot.of(position), hand.count("1"))[1]]

    @cache
    def strong(position: Position, hand: str) -> Mapping[Move, float]:
        if hands_are_known(position):
            choices = endgame.choices(Spot.of(position), hand.count("1"))
            return temptations(position, {move: value for value, move in choices})
        assert position.to_move
        view = View(position.to_move, hand, None, position, history=())
        return temptations(position, strategy.open_hand.move_values(view))

    @_evenly
    def casual(position: Position, hand: str) -> list[Move]:
        return casual_choices(position, position.legal_moves(hand))

    def late_bloomer(position: Position, hand: str) -> Mapping[Move, float]:
        return (exact if hands_are_known(position) else casual)(position, hand)

    return {
        "perfect": Contestant(exact, strategy),
        "strong": Contestant(strong),
        "guide": Contestant(_evenly(lambda position, hand: [guided_move(position, hand)])),
        "casual": Contestant(casual),
        "last_two": Contestant(late_bloomer),
        "first_six": Contestant(casual, strategy),
        "beginner": Contestant(_evenly(partial(_beginner, lambda placing: True))),
        **{name: Contestant(_evenly(partial(_beginner, habit))) for name, habit in ADVICE.items()},
    }


def _beginner(habit: Habit, position: Position, hand: str) -> list[Move]:
    return greedy_choices(position, obeying(habit, position, position.legal_moves(hand)))


def _evenly(moves: Callable[[Position, str], Sequence[Move]]) -> Choices:
    return cache(lambda position, hand: dict.fromkeys(moves(position, hand), 1.0))
