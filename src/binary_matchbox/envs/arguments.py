"""A check on what researchers pass in, since the command line takes the same rules as text."""

from binary_matchbox.rules import HouseRules


def check_rules(rules: HouseRules) -> None:
    if not isinstance(rules, HouseRules):
        raise TypeError(f"{rules!r} is not HouseRules; read_rules() makes them from text")
