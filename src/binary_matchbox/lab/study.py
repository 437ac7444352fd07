"""Measures one set of rules, from end to end."""

from collections.abc import Callable
from dataclasses import replace
from statistics import fmean
from typing import TypeAlias

import numpy as np

from binary_matchbox.records import write_rules
from binary_matchbox.rules import HouseRules, Placement, Special
from binary_matchbox.strategy import Strategy

from .advice import ADVICE, Habit
from .contest import Contest, Figures, matches_to_play
from .contestants import contestants
from .handicaps import Side, open_values
from .luck_and_error import luck_and_error, open_hand_value
from .perfect_score import can_be_forced
from .play_style import play_style
from .progress import Progress, ProgressMeter
from .round_tree import Contestant, walk
from .second_process import second_process

Solver: TypeAlias = Callable[[HouseRules, Progress], Strategy]

_DUELS = (
    *(("perfect", rival) for rival in ("strong", "guide", "last_two", "first_six", "casual")),
    *(("guide", rival) for rival in ("strong", "casual")),
)
# About how long each part takes, in steps of the progress bar. A duel is one step.
_LEVELS = {"perfect": 1, "strong": 12, "casual": 1}
_SOLVING = 4


def study(
    rules: HouseRules, solve: Solver, seed: int, progress: Progress = lambda done: None
) -> Figures:
    """Every figure of the report. Those of whole matches are sampled, and the others are exact.

    `solve` is also called in a second process, so it must be a module's function.
    """
    others = variants(rules)
    solves = _SOLVING * (len(others) + 1)
    meter = ProgressMeter(sum(_LEVELS.values()) + len(_DUELS) + len(ADVICE) + 1 + solves, progress)
    with second_process() as pool:
        worth = meter.awaiting(pool.submit(_worth_of_rules, rules), 1)
        profiles = {
            name: meter.awaiting(pool.submit(_variant, other, solve), _SOLVING)
            for name, other in others.items()
        }
        solving = meter.part(_SOLVING)
        strategy = solve(rules, solving)
        solving(1)  # a stored strategy reports nothing
        return _own_figures(rules, strategy, seed, meter) | {
            "worth": worth.result(),
            "variants": {name: profile.result() for name, profile in profiles.items()},
        }


def _own_figures(rules: HouseRules, strategy: Strategy, seed: int, meter: ProgressMeter) -> Figures:
    players = contestants(strategy)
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
        "profile": _profile(players, rules),
    }


def self_play(player: Contestant, strategy: Strategy, rules: HouseRules, seed: int) -> Figures:
    events = list(walk((player, player), rules))
    contest = Contest.of_self_play(events, rules)
    figures = contest.among_equals() | play_style(events) | luck_and_error(events, strategy)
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


def _variant(rules: HouseRules, solve: Solver) -> Figures:
    return _profile(contestants(solve(rules, lambda done: None)), rules)


def _profile(players: dict[str, Contestant], rules: HouseRules) -> Figures:
    perfect, casual = players["perfect"], players["casual"]
    return {
        "rules": write_rules(rules),
        "perfect": Contest.between(perfect, perfect, rules).among_equals(),
        "casual": Contest.between(casual, casual, rules).among_equals(),
        "edge": Contest.between(perfect, casual, rules).mean(rules.margin),
    }


def advice_worth(name: str, players: dict[str, Contestant], rules: HouseRules) -> Figures:
    """What it costs an expert to take the advice always, or never; and what it gains a beginner."""

    def cost(habit: Habit) -> float:
        return fmean(open_values(Side(rules), Side(rules, habit)))

    beginners = Contest.between(players[name], players["beginner"], rules)
    return {
        "always_costs": cost(ADVICE[name]),
        "never_costs": cost(lambda placing: np.logical_not(ADVICE[name](placing))),
        "beginner_gains": beginners.mean(rules.margin),
    }


def _worth_of_rules(rules: HouseRules) -> Figures:
    """What each right is worth to a player whose rival lacks it."""
    rights = {special.value: (rules, _without(special, rules)) for special in rules.specials}
    rights["burns"] = replace(rules, burns=True), replace(rules, burns=False)
    rights["free_placement"] = (
        replace(rules, placement=Placement.FREE),
        replace(rules, placement=Placement.STANDARD),
    )
    return {name: fmean(open_values(*map(Side, pair))) for name, pair in rights.items()}
