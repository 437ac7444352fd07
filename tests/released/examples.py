"""Finds what the examples import, since readers copy them into their own programs."""

import ast
import doctest
import re
from importlib import import_module

from tests.games import ROOT


def imported(docstrings):
    """The full names of what the pages, `examples/` or these docstrings import."""
    nodes = (node for source in _sources(docstrings) for node in ast.walk(ast.parse(source)))
    names = {name for node in nodes for name in _names(node)}
    return {name for name in names if name.startswith("binary_matchbox.")}


def _sources(docstrings):
    pages = [page.read_text("utf-8") for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))]
    for text in (*pages, *docstrings):
        yield from (example.source for example in doctest.DocTestParser().get_examples(text))
        yield from re.findall(r"^```python\n(?!>>>)(.*?)^```", text, re.MULTILINE | re.DOTALL)
    yield from (file.read_text("utf-8") for file in ROOT.glob("examples/*.py"))


def _names(node):
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        names = [alias.name for alias in node.names]
        for name in import_module(node.module).__all__ if names == ["*"] else names:
            yield f"{node.module}.{name}"
