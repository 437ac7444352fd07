"""The offline engine's answers about a match. It keeps nothing, so the page stores these."""

from .fields import Shape
from .matches import Report, Summary


class Saved(Shape):
    """This is a match as the page is to store it."""

    saved: str
    """The save, which only the engine reads."""
    summary: Summary


class SavedWithReport(Saved):
    """This is a match after a command, with the report of the seat that sent it."""

    report: Report
