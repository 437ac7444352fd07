"""Seeded combinations of house rules, which between them have every value of every key."""

from random import Random

import pytest

from binary_matchbox.records import write_rules
from binary_matchbox.rules import HouseRules, allowed_values
from tests.games import any_rules

MOST_VALUES_LISTED = 16
"""A key with more values than this, such as the target, is only sampled."""


def combinations(turns):
    """Enough sets of rules, of these lengths, that each value of each key is in one of them.

    The list begins with one of each length.
    """
    random, found = Random(str(turns)), []
    for length in turns:
        found.append(any_rules(random, turns=length))
    for key in allowed_values():
        length = random.choice(turns)
        values = allowed_values(length)[key]
        for value in values if key != "turns" and len(values) <= MOST_VALUES_LISTED else ():
            # Without specials, most other keys would have nothing to bite on.
            if not any(getattr(rules, key) == value and _is_telling(rules, key) for rules in found):
                found.append(_with(key, value, length, random))
    return found


def _is_telling(rules, key):
    return key == "specials" or len(rules.specials) > 1


def _with(key, value, turns, random):
    while not _is_telling(rules := any_rules(random, turns=turns, **{key: value}), key):
        pass
    return rules


def many_rules(count):
    """For checks so cheap that they can be made under many more."""
    return [any_rules(Random(seed)) for seed in range(count)]


def for_each(rule_sets):
    return pytest.mark.parametrize("rules", rule_sets, ids=write_rules)


EVERY_LENGTH = [HouseRules(), *combinations(allowed_values()["turns"])]
SHORTEST = [*combinations([4]), HouseRules(turns=5, burns=False)]
"""For the engines that walk a whole game. In four turns, a burn is never worth anything."""
SHORT = combinations([4, 5, 6])
