"""Measures the game's design under any house rules. It needs the extra `lab`: numpy and numba."""

from binary_matchbox.reporting.document import Figures

from .report import answers, page
from .study import study

__all__ = ["Figures", "answers", "page", "study"]
