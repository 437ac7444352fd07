from itertools import product

import pytest

from binary_matchbox import HouseRules, Placement
from binary_matchbox.rules import allowed_values
from binary_matchbox.table import teaching_report


@pytest.mark.parametrize("turns", allowed_values()["turns"])
def test_the_pictures_suit_every_game(turns):
    """The target and the number of rounds are left out, since no round depends on them."""
    allowed = {k: v for k, v in allowed_values(turns).items() if k not in ("target", "rounds")}
    allowed["turns"] = [turns]
    for values in product(*allowed.values()):
        rules = HouseRules(**dict(zip(allowed, values, strict=True)))
        pictures = teaching_report(rules)["pictures"]
        assert len(pictures["specials"]) == len(rules.specials)
        assert all(swap["before"] != swap["after"] for swap in pictures["specials"])
        barred = [move for move in pictures["restriction"]["moves"] if not move["allowed"]]
        assert bool(barred) == (rules.placement is not Placement.FREE)
        assert max(len(move["row"]) for move in pictures["placing"]["moves"]) <= turns
