"""Sets of house rules that have names. Each is shipped solved.

The catalogue has `preset.<name>`, and `preset.<name>.about`.
"""

from .house_rules import STANDARD

PRESETS = {
    "standard": STANDARD,
}
