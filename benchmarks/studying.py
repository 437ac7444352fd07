"""How long the standard library takes to study unsolved rules: open-hand values, and forecast."""

import sys
from time import perf_counter

from binary_matchbox.rules import HouseRules, allowed_values
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.library import open_hand_for

SHORT_TARGET, LONG_TARGET = 2, 20  # seconds: up to six turns, and beyond


def main() -> int:
    holds = True
    for turns in allowed_values()["turns"]:
        start = perf_counter()
        rules = HouseRules(turns=turns, placement="free")  # which has the most moves
        forecast_for(open_hand_for(rules))
        seconds, target = perf_counter() - start, SHORT_TARGET if turns <= 6 else LONG_TARGET
        print(f"{turns} turns: {seconds:.2f} s, against a target of {target} s")
        holds &= seconds < target
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
