"""Reads the docstrings under a shape's fields.

Python does not keep them, and pydantic's own reader misses those of inherited fields.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import get_origin


def field_descriptions(shape: type) -> dict[str, str]:
    """
    >>> from binary_matchbox.protocol import MatchRequest
    >>> field_descriptions(MatchRequest)["date"]
    'Today, where the player is.'
    """
    descriptions: dict[str, str] = {}
    for base in getattr(shape, "__orig_bases__", ()):
        if hasattr(base, "__total__"):  # a shape, unlike Generic or TypedDict itself
            descriptions |= field_descriptions(get_origin(base) or base)
    for statements in pairwise(_classes(shape.__module__)[shape.__name__].body):
        match statements:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                descriptions[name] = " ".join(text.split())
    return descriptions


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
