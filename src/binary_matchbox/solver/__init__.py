"""Computes the best strategy for a round. It needs the extra `lab`: numpy and numba."""

from .solve import FINEST_TOLERANCE, solve

__all__ = ["FINEST_TOLERANCE", "solve"]
