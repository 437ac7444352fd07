"""Sets of house rules that have names. Each is shipped solved, as `strategy/<name>.strategy`.

The catalogue has its word `rule.<name>`, its title `preset.<name>`, and `preset.<name>.about`.
Equal rows need an even number of 1s, so with five no round ties. `docs/lab.md` has their figures.
"""

from .house_rules import STANDARD, HouseRules
from .moves import Special

PRESETS = {
    "standard": STANDARD,
    "kids": HouseRules(turns=5, specials=(), rounds=3),
    "family": HouseRules(turns=6, ones=5, specials=(Special.PHI, Special.OMEGA), target=200),
    "quick": HouseRules(turns=6, ones=5, rounds=3),
}
"""After the standard game, they run from the simplest."""


def preset_of(rules: HouseRules) -> str | None:
    """The name of these very rules, if they have one."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
