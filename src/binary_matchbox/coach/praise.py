"""Finds a player's best move: the right one, where it was easy to go wrong."""

from collections.abc import Mapping
from typing import NamedTuple

from binary_matchbox.rules import Position

from .choices import GRADE_COSTS, Choice, agreed, least_cost
from .options import Grade
from .reasons import Reason, merit

_AS_GOOD = 0.1  # of an inaccuracy
_CLEARLY_WORSE = GRADE_COSTS[Grade.INACCURACY]


class Praise(NamedTuple):
    """Praise says why a move was hard to find, and what is good about it."""

    is_tempting: bool
    """Whether taking the most points at once was clearly worse. If not, most other moves were."""
    edge: float
    """How much worse, in inaccuracies."""
    others: int
    """How many other moves there were."""
    reason: Reason | None = None

    @property
    def rank(self) -> tuple[bool, float]:
        return self.is_tempting, self.edge


def finest(choices: Mapping[int, Choice]) -> dict[int, Praise]:
    """The one of them to praise, if there is any. Reasons are slow, so only its own is sought."""
    found = {index: find for index, choice in choices.items() if (find := _find(choice))}
    ranked = sorted(found, key=lambda index: found[index][0].rank, reverse=True)
    for index in ranked:
        choice, (praise, instead) = choices[index], found[index]
        merits = map(merit, choice.decisions, choice.played, choice.options[instead])
        if reason := agreed([*merits]):
            return {index: praise._replace(reason=reason)}
    # Nothing sets any of them apart from the worse move, so one that both share will do.
    for index in ranked[:1]:
        merits = map(merit, choices[index].decisions, choices[index].played)
        return {index: found[index][0]._replace(reason=agreed([*merits]))}
    return {}


def _find(choice: Choice) -> tuple[Praise, Position] | None:
    """With the position that the worse move would have left."""
    for decision, option in zip(choice.decisions, choice.played, strict=True):
        if least_cost([option], [decision.best]) >= _AS_GOOD:
            return None
    seat, played = choice.decisions[0].seat, choice.played[0].after
    costs = {after: least_cost(one, choice.played) for after, one in choice.options.items()}
    others = sorted((after for after in costs if after != played), key=costs.__getitem__)
    if not others:
        return None
    greedy = max([played, *others], key=lambda after: after.margin(seat))
    for instead, is_tempting in (greedy, True), (others[(len(others) - 1) // 2], False):
        if costs[instead] >= _CLEARLY_WORSE:
            return Praise(is_tempting, costs[instead], len(others)), instead
    return None
