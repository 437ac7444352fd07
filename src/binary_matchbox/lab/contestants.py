"""The players behind the lab's figures. All play each round for its margin alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from binary_matchbox.players.casual import casual_choices, greedy_choices
from binary_matchbox.players.strong import WORST_ERROR, temptations
from binary_matchbox.rules import Move, Position
from binary_matchbox.solver.open_hand import Habit
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, hands_are_known

from .advice import ADVICE, obeying
from .guided_player import guided_move
from .open_tables import tabled_open_hand
from .round_tree import Choices, Contestant


def contestants(strategy: Strategy) -> dict[str, Contestant]:
    """The players by name, for the rules that this strategy solves."""
    endgame = Endgame(strategy.rules)

    @_evenly
    def exact(position: Position, hand: str) -> list[Move]:
        return [endgame.best(Spot.of(position), hand.count("1"))[1]]

    @cache
    def strong(position: Position, hand: str) -> Mapping[Move, float]:
        spot, ones = Spot.of(position), hand.count("1")
        if hands_are_known(position):
            values = {move: value for value, move in endgame.choices(spot, ones)}
        else:
            values = tabled_open_hand(strategy).estimates(spot, ones)
        # Most moves are too bad to tempt it, and trying each one out is most of the work.
        best, worst_error = max(values.values()), WORST_ERROR * position.rules.scale
        near = {move: value for move, value in values.items() if best - value <= worst_error}
        return temptations(position, near) if len(near) > 1 else dict.fromkeys(near, 1.0)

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
