"""Shows a review: what each player should hear first, then the rounds, and last the accounts."""

from .accounts import show_accounts
from .graphs import show_match_graph
from .opening import show_appraisal
from .rounds import show_mark, show_round

__all__ = ["show_accounts", "show_appraisal", "show_mark", "show_match_graph", "show_round"]
