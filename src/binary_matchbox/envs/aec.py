"""PettingZoo environments, in which the agents take turns (AEC)."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from binary_matchbox.locale import translate
from binary_matchbox.rules import (
    MOST_ROUNDS_BETWEEN_COMPUTERS,
    STANDARD,
    A,
    B,
    Deal,
    HouseRules,
    Match,
    MatchboxError,
    Seat,
    SetupError,
    View,
)

from .actions import MOVES, mask_of, move_at
from .arguments import check_rules
from .observations import Tensor, observation, present
from .text import drawing

AGENTS = "player_0", "player_1"
_SEATS = dict(zip(AGENTS, Seat, strict=True))


class RoundEnv(AECEnv):  # type: ignore[misc]
    """An episode is one round, whose last move rewards each agent with its margin, in points.

    It checks its own calls, since PettingZoo's wrappers would take most of each step's time.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "binary_matchbox_round_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: HouseRules = STANDARD, *, memory: bool = False, render_mode: str | None = None
    ) -> None:
        super().__init__()
        check_rules(rules)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SetupError("research.render_mode", mode=render_mode)
        self.rules, self.memory, self.render_mode = rules, memory, render_mode
        self.possible_agents = list(AGENTS)
        self._random = Random()
        self._match: Match | None = None
        self.agent_selection = AGENTS[A]
        shape = self._tensor(Match.start(Deal.seeded(0, 1, rules), rules=rules), A).shape
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(MOVES)) for agent in AGENTS
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Shuffles, and draws lots for the lead. Without a seed, the last one's luck runs on."""
        if seed is not None:
            self._random = Random(int(seed))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._skip_agent_selection = None
        self._arrive(Match.start(self._deal(), self._random.choice((A, B)), self.rules))

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises `IllegalMoveError`, and changes nothing."""
        match = self._current()
        if not self.agents:
            raise MatchboxError("research.needs_reset")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        match = match.play(move_at(match.round.position, action))
        self._arrive(self._after_round(match) if match.round.is_over else match)

    def _after_round(self, match: Match) -> Match:
        self._finish(match.totals[A] - match.totals[B])
        return match

    def _finish(self, reward: int) -> None:
        self.rewards = dict(zip(AGENTS, map(float, (reward, -reward)), strict=True))
        self.terminations = dict.fromkeys(AGENTS, True)
        self._accumulate_rewards()

    def _arrive(self, match: Match) -> None:
        self._match = match
        self.agent_selection = AGENTS[match.to_move or A]
        if self.render_mode == "human":
            self.render()

    def _deal(self) -> Deal:
        return Deal.shuffled(self._random, self.rules)

    def _current(self) -> Match:
        if self._match is None:
            raise MatchboxError("research.needs_reset")
        return self._match

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        self._current()
        agents: Iterable[str] = super().agent_iter(max_iter)
        return agents

    def view(self, agent: str) -> View:
        """All that this agent may know, as the computer's levels take it."""
        return self._current().round.view(_SEATS[agent])

    def observe(self, agent: str) -> dict[str, Any]:
        match, seat = self._current(), _SEATS[agent]
        mask = mask_of(match.legal_moves if seat is match.to_move else ())
        return {"observation": self._tensor(match, seat), "action_mask": mask}

    def _tensor(self, match: Match, seat: Seat) -> Tensor:
        if self.memory:
            return observation(match.round.view(seat), memory=True)
        assert match.round.hands
        return present(match.round.position, seat, match.round.hands[seat])  # a view takes longer

    def render(self) -> str | None:
        """The table as an onlooker sees it, so with no hands."""
        if self.render_mode is None:
            logger.warn(translate("en", "research.no_render_mode"))
        elif self.render_mode == "ansi":
            return self._drawing()
        else:
            print(self._drawing(), end="\n\n")
        return None

    def _drawing(self) -> str:
        return drawing(self._current().round.position, AGENTS)

    def close(self) -> None:
        """Nothing is held open."""


class MatchEnv(RoundEnv):
    """An episode is a whole match. The winner's reward is 1, and the loser's -1.

    A match that the agents call a draw, as any two computers do, is truncated with no reward.
    """

    metadata: ClassVar[dict[str, Any]] = RoundEnv.metadata | {"name": "binary_matchbox_match_v0"}

    def _after_round(self, match: Match) -> Match:
        if match.outcome:
            self._finish(1 if match.outcome.winner is A else -1)
        elif match.round_number < MOST_ROUNDS_BETWEEN_COMPUTERS:
            return match.next_round(self._deal())
        else:
            self.truncations = dict.fromkeys(AGENTS, True)
        return match

    def view(self, agent: str) -> View:
        return self._current().view(_SEATS[agent])

    def _tensor(self, match: Match, seat: Seat) -> Tensor:
        own, rival = match.totals[seat], match.totals[seat.rival]
        if rounds := self.rules.rounds:
            played = match.round_number - (not match.round.is_over)
            shares = _shares_of_rounds(own - rival, played, rounds, self.rules.full_row)
        else:
            shares = _shares_of_target(own, rival, self.rules.target)
        return np.concatenate((super()._tensor(match, seat), shares))

    def _drawing(self) -> str:
        match, rounds = self._current(), self.rules.rounds or 0
        (a, b), number = match.totals, match.round_number
        heading = "research.totals_of" if number <= rounds else "research.totals"
        lines = [
            translate("en", heading, round=number, rounds=rounds, a=a, b=b),
            super()._drawing(),
        ]
        if match.round.is_over and not match.outcome:
            lines.append(translate("en", "research.drawn", rounds=number))
        return "\n".join(lines)


@lru_cache
def _shares_of_target(own: int, rival: int, target: int) -> Tensor:
    """Play goes on beyond the target only from equal totals, so stopping at 1 loses nothing."""
    return np.array([min(own / target, 1), min(rival / target, 1)], np.float32)


@lru_cache
def _shares_of_rounds(lead: int, played: int, rounds: int, full_row: int) -> Tensor:
    """As with a target, their sum says how far the match has gone, and their difference who leads.

    Only those two things matter here, and the totals alone would not tell the first.
    """
    gone, ahead = min(played / rounds, 1), lead / (rounds * full_row)
    return np.array([(gone + ahead) / 2, (gone - ahead) / 2], np.float32)
