"""Whether a full row can be made against a rival who plays only to prevent it."""

from statistics import fmean

from binary_matchbox.rules import HouseRules
from binary_matchbox.solver.open_hand import Side

from .handicaps import open_values


def chance_of_forcing(rules: HouseRules) -> float:
    """For a player who wants nothing else, and leads half the time. Both hands are face up.

    That gives nothing away if a full row takes every 1: a rival who ever holds one keeps it for the
    last turn, which leaves the one deal in which both players know every card.
    """
    side = Side(rules)
    return fmean(open_values(side, side, lambda own, rival: own == rules.full_row))
