"""Kits under house rules, which the tests share so that each is typeset once."""

from binary_matchbox.printing import Options
from binary_matchbox.records import read_rules
from tests.conformance.samples import combinations

CROWDED = read_rules(
    "turns=7 ones=9 placement=strict scoring=winner burns=no specials=delta,sigma,omega target=2500"
)
_CHOICES = [
    {"language": "en", "size": "pocket"},
    {"language": "es", "backs": "fold"},
    {"language": "en", "paper": "letter", "backs": "none"},
    {"language": "es", "size": "pocket", "backs": "fold", "bleed": True},
]
HOUSE_KITS = [
    Options("en", rules=read_rules("kids")),
    Options("es", "letter", bleed=True, rules=CROWDED),
    *(
        Options(**choices, rules=rules)
        for choices, rules in zip(_CHOICES, combinations([4, 8, 6, 5]), strict=False)
    ),
]


def named(options):
    changes = (
        f"{key}={value}" for key, value in options.rules.changes.items() if key != "specials"
    )
    return "-".join([options.language, options.paper, options.size, options.backs, *changes])
