"""Proves how much a strategy can lose, by working out the rival's best reply to it.

It takes nothing from the solver. It moves through `rules/`, asks the strategy what it would play
just as a player does, and lets the rival try everything.
"""

from .best_reply import BestReply
from .interval import Certificate, certify
from .last_round import LeadCertificate, certify_leads

__all__ = ["BestReply", "Certificate", "LeadCertificate", "certify", "certify_leads"]
