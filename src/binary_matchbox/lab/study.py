"""Measures one set of rules, from end to end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import fmean
from typing import TypeAlias

import numpy as np

from binary_matchbox.records import write_rules
from binary_matchbox.rules import HouseRules, Placement, Special
from binary_matchbox.strategy import Strategy

from .advice import ADVICE, Habit
from .cast import cast
from .contest import Contest, Figures, matches_to_play
from .handicaps import Side, open_values
from .luck import luck_and_error, open_hand_value
from .perfect_score import can_be_forced
from .style import style
from .walk import Player, walk

Progress: TypeAlias = Callable[[float], object]
Solver: TypeAlias = Callable[[HouseRules, Progress], Strategy]

_LEVELS = {"perfect": 1, "strong": 8, "casual": 1}  # and about how many steps' time each takes
_DUELS = (
    *(("perfect", rival) for rival in ("strong", "guide", "last_two", "first_six", "casual")),
    *(("guide", rival) for rival in ("strong", "casual")),
)
_SOLVING = 4  # steps


def study(
    rules: HouseRules, solve: Solver, seed: int, progress: Progress = lambda done: None
) -> Figures:
    """Every figure of the report. Those of whole matches are sampled, and the others are exact."""
    others = variants(rules)
    solves = (_SOLVING + 1) * (len(others) + 1)
    meter = _Meter(sum(_LEVELS.values()) + len(_DUELS) + len(ADVICE) + 1 + solves, progress)
    strategy = meter.solving(solve, rules)
    players = cast(strategy)
    play = {
        name: meter(self_play(players[name], strategy, rules, seed), steps)
        for name, steps in _LEVELS.items()
    }
    duels: Figures = {}
    for first, second in _DUELS:
        contest = Contest.between(players[first], players[second], rules)
        duels.setdefault(first, {})[second] = meter(contest.duel(f"{seed}/{first}/{second}"))
    return {
        "rules": write_rules(rules),
        "seed": str(seed),
        "matches": matches_to_play(rules),
        "value": play["perfect"]["value"],
        "open_hand_value": open_hand_value(strategy),
        "perfect_score_can_be_forced": can_be_forced(rules),
        "play": play,
        "duels": duels,
        "advice": {name: meter(advice_worth(name, players, rules)) for name in ADVICE},
        "worth": meter(dict(_worth_of_rules(rules))),
        "profile": meter(_profile(players, rules)),
        "variants": {
            name: meter(_profile(cast(meter.solving(solve, other)), other))
            for name, other in others.items()
        },
    }


def self_play(player: Player, strategy: Strategy, rules: HouseRules, seed: int) -> Figures:
    events = list(walk((player, player), rules))
    contest = Contest.of_self_play(events, rules)
    figures = contest.among_equals() | style(events) | luck_and_error(events, strategy)
    return figures | {"match": contest.match_figures(str(seed))}


def variants(rules: HouseRules) -> dict[str, HouseRules]:
    """The rules with one thing changed, by the name of the change."""
    found = {f"no_{special}": _without(special, rules) for special in rules.specials}
    if len(rules.specials) > 1:
        found["no_specials"] = replace(rules, specials=())
    if rules.specials:
        found["no_burns" if rules.burns else "burns"] = replace(rules, burns=not rules.burns)
    if rules.placement is Placement.FREE:
        return found | {"restriction": replace(rules, placement=Placement.STANDARD)}
    return found | {"no_restriction": replace(rules, placement=Placement.FREE)}


def _without(special: Special, rules: HouseRules) -> HouseRules:
    return replace(rules, specials=tuple(set(rules.specials) - {special}))


def _profile(players: dict[str, Player], rules: HouseRules) -> Figures:
    perfect, casual = players["perfect"], players["casual"]
    return {
        "rules": write_rules(rules),
        "perfect": Contest.between(perfect, perfect, rules).among_equals(),
        "casual": Contest.between(casual, casual, rules).among_equals(),
        "edge": Contest.between(perfect, casual, rules).mean(rules.margin),
    }


def advice_worth(name: str, players: dict[str, Player], rules: HouseRules) -> Figures:
    """What it costs an expert to take the advice always, or never; and what it gains a beginner."""

    def cost(habit: Habit) -> float:
        return fmean(open_values(Side(rules), Side(rules, habit)))

    beginners = Contest.between(players[name], players["beginner"], rules)
    return {
        "always_costs": cost(ADVICE[name]),
        "never_costs": cost(lambda placing: np.logical_not(ADVICE[name](placing))),
        "beginner_gains": beginners.mean(rules.margin),
    }


def _worth_of_rules(rules: HouseRules) -> Iterator[tuple[str, float]]:
    """What each right is worth to a player whose rival lacks it."""
    rights = {special.value: (rules, _without(special, rules)) for special in rules.specials}
    rights["burns"] = replace(rules, burns=True), replace(rules, burns=False)
    rights["free_placement"] = (
        replace(rules, placement=Placement.FREE),
        replace(rules, placement=Placement.STANDARD),
    )
    for name, (having, lacking) in rights.items():
        yield name, fmean(open_values(Side(having), Side(lacking)))


class _Meter:
    """Counts the steps as their results pass through it."""

    def __init__(self, steps: int, progress: Progress) -> None:
        self._done, self._steps, self._progress = 0, steps, progress

    def __call__(self, result: Figures, steps: int = 1) -> Figures:
        self._done += steps
        self._progress(self._done / self._steps)
        return result

    def solving(self, solve: Solver, rules: HouseRules) -> Strategy:
        start = self._done
        self._done += _SOLVING
        return solve(rules, lambda done: self._progress((start + _SOLVING * done) / self._steps))
