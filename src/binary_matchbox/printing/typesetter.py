"""The one way to Typst, which some computers cannot install. Only printing may depend on it."""

from importlib import import_module
from types import ModuleType

from binary_matchbox.rules import MatchboxError


class NoTypstError(MatchboxError):
    """Typst is missing here, or does not load."""


def typesetter() -> ModuleType:
    try:
        return import_module("typst")
    except ImportError as error:
        raise NoTypstError("print.no_typst") from error
