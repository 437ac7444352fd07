"""Measures one set of rules, from end to end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import TypeAlias

import numpy as np

from binary_matchbox.records import write_rules
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import STANDARD, HouseRules, Placement, Special
from binary_matchbox.solver.open_hand import Habit, Side
from binary_matchbox.strategy import Strategy

from .advice import ADVICE
from .contest import Contest, matches_to_play
from .contestants import contestants
from .handicaps import open_values
from .luck_and_error import luck_and_error, open_hand_value
from .perfect_score import chance_of_forcing
from .play_style import play_style
from .progress import Progress, ProgressMeter
from .round_tree import Contestant, walk
from .second_process import sharing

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
    jobs = {name: partial(_variant, other, solve) for name, other in others.items()}
    jobs["worth"] = partial(_worth_of_rules, rules)
    solves = _SOLVING * (len(jobs) + 1)
    meter = ProgressMeter(sum(_LEVELS.values()) + len(_DUELS) + len(ADVICE) + solves, progress)
    with sharing(jobs, on_done=lambda name: meter(name, _SOLVING)) as finish:
        solving = meter.part(_SOLVING)
        strategy = solve(rules, solving)
        solving(1)  # a stored strategy reports nothing
        figures, shared = _own_figures(rules, strategy, seed, meter), finish()
    return figures | {"worth": shared.pop("worth"), "variants": shared}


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
    forcing = chance_of_forcing(rules)
    return {
        "rules": write_rules(rules),
        "seed": str(seed),
        "matches": matches_to_play(rules),
        "value": play["perfect"]["value"],
        "open_hand_value": open_hand_value(strategy),
        "perfect_score_can_be_forced": forcing > 0,
        "perfect_score_forced": forcing,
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
    others = (other for other in Placement if other is not rules.placement)
    return found | {variant_name(other): replace(rules, placement=other) for other in others}


def variant_name(placement: Placement) -> str:
    if placement is STANDARD.placement:
        return "restriction"
    return f"placement_{placement}" if placement.bans else "no_restriction"


def restriction_to_judge(rules: HouseRules) -> Placement:
    """That of these rules; or if they have none, the standard game's."""
    return rules.placement if rules.placement.bans else STANDARD.placement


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
        replace(rules, placement=next(other for other in Placement if not other.bans)),
        replace(rules, placement=restriction_to_judge(rules)),
    )
    return {name: fmean(open_values(Side(a), Side(b))) for name, (a, b) in rights.items()}
