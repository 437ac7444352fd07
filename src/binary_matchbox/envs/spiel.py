"""A round as an OpenSpiel game. Player 0 leads turn 1, and chance deals one card at a time."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Any

import pyspiel

from binary_matchbox.rules import (
    DIGITS,
    STANDARD,
    A,
    B,
    HouseRules,
    IllegalMoveError,
    Position,
    Seat,
    Special,
    View,
)

from .actions import MOVES, actions_of, move_at
from .arguments import check_rules
from .dealing import DealtAsDrawn
from .observer import Observer
from .text import drawing

NAME = "binary_matchbox"
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _parameters(rules: HouseRules) -> dict[str, str | int]:
    """OpenSpiel's defaults are fixed, so `ones` is 0 where it follows `turns`."""
    return {
        "turns": rules.turns,
        "ones": rules.changes.get("ones", 0),
        "scoring": rules.scoring.value,
        "placement": rules.placement.value,
        "burns": rules.burns,
        **{special.value: special in rules.specials for special in Special},
    }


def _rules(params: Mapping[str, Any]) -> HouseRules:
    return HouseRules(
        turns=params["turns"],
        ones=params["ones"] or None,
        scoring=params["scoring"],
        placement=params["placement"],
        burns=params["burns"],
        specials=tuple(special for special in Special if params[special]),
    )


_TYPE = pyspiel.GameType(
    short_name=NAME,
    long_name="Binary Matchbox",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(Seat),
    min_num_players=len(Seat),
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_parameters(STANDARD),
)


def _info(rules: HouseRules) -> pyspiel.GameInfo:
    return pyspiel.GameInfo(
        num_distinct_actions=len(MOVES),
        max_chance_outcomes=len(DIGITS),
        num_players=len(Seat),
        min_utility=-rules.full_row,
        max_utility=rules.full_row,
        utility_sum=0,
        max_game_length=3 * rules.turns - 1,
    )


def openspiel_game(rules: HouseRules = STANDARD) -> Game:
    """The game. This also registers it, so that `pyspiel.load_game` and unpickling can find it."""
    check_rules(rules)
    if NAME not in pyspiel.registered_names():
        pyspiel.register_game(_TYPE, Game)
    return Game(_parameters(rules))


class Game(pyspiel.Game):  # type: ignore[misc]
    """This describes a round to OpenSpiel, under the house rules in its parameters."""

    def __init__(self, params: Mapping[str, Any]) -> None:
        rules = _rules(params)
        super().__init__(_TYPE, _info(rules), params)
        self._start = DealtAsDrawn(Position.opening(A, rules))

    def new_initial_state(self) -> State:
        return State(self, self._start)

    def max_chance_nodes_in_history(self) -> int:
        return 2 * self._start.position.rules.turns

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:  # noqa: ANN401
        return Observer(iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False), params)


class State(pyspiel.State):  # type: ignore[misc]
    """A state lets OpenSpiel play through one round, in which chance deals each card."""

    def __init__(self, game: Game, round: DealtAsDrawn) -> None:
        super().__init__(game)
        self._round = round

    def view(self, player: int) -> View:
        """All that this player may know, as the computer's levels take it."""
        return self._round.view(Seat(player))

    def current_player(self) -> int:
        seat = self._round.position.to_move
        return _TERMINAL if seat is None else _CHANCE if self._round.owed else int(seat)

    def is_terminal(self) -> bool:
        return self._round.position.to_move is None

    def returns(self) -> list[float]:
        position = self._round.position
        margin = position.rules.margin(*position.scores) if self.is_terminal() else 0
        return [float(margin), float(-margin)]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        counts = [self._round.in_deck(digit) for digit in DIGITS]
        return [(card, count / sum(counts)) for card, count in enumerate(counts) if count]

    def _legal_actions(self, player: int) -> list[int]:
        return actions_of(self._round.legal_moves)

    def _apply_action(self, action: int) -> None:
        if not self._round.owed:
            self._round = self._round.play(move_at(self._round.position, action))
        elif action in (0, 1):
            self._round = self._round.deal(DIGITS[action])
        else:
            raise IllegalMoveError("research.no_such_card", action=action)

    def _action_to_string(self, player: int, action: int) -> str:
        return f"card {action}" if player == _CHANCE else str(MOVES[action])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> State:
        """The same moves with the rival's cards dealt afresh, by the odds of the shuffle."""
        seat = Seat(player)
        decks = self._round.rivals_cards(seat)
        bounds = list(accumulate(decks.values()))
        cards = iter(list(decks)[bisect(bounds[:-1], sampler() * bounds[-1])])
        state: State = self.get_game().new_initial_state()
        for action in self.history():
            is_hidden = state._round.owed[:1] == (seat.rival,)
            state.apply_action(int(next(cards)) if is_hidden else action)
        return state

    def __str__(self) -> str:
        """The whole state, hands included, as OpenSpiel expects. No player is shown it."""
        hands = self._round.hands
        return drawing(self._round.position, (f"A [{hands[A]:2}]", f"B [{hands[B]:2}]"))
