"""Typst takes a second or two over a kit, and several tests need the same kits."""

from functools import cache
from unittest.mock import patch

from binary_matchbox.printing import documents

_TYPESET = cache(documents._typeset)


def typeset_once():
    """Within this, or a function that it decorates, no document is set for a second time."""
    return patch.object(documents, "_typeset", _TYPESET)
