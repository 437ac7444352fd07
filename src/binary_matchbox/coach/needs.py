"""What the mover needs from a last round, and how often a move gets it."""

from binary_matchbox.rules import Move
from binary_matchbox.strategy.forecast import forecast_of
from binary_matchbox.strategy.spots import Spot

from .blame import is_less_likely
from .decision import Decision
from .options import Option
from .outlook import odds_of


def lead_of(decision: Decision) -> int:
    """The mover's in the match, before this round."""
    return decision.totals[decision.seat] - decision.totals[decision.seat.rival]


def chances_to_lead(decision: Decision) -> dict[Move, float]:
    """How often each move ends the round ahead in the match. Not for the last two turns."""
    spreads, lead = forecast_of(decision.strategy).spreads, lead_of(decision)
    by_move = spreads.of_moves(Spot.of(decision.position), decision.hand.count("1"))
    odds = {move: odds_of(by_card, decision.rival) for move, by_card in by_move.items()}
    return {
        move: sum(weights[margin] for margin in weights if lead + margin > 0) / weights.total()
        for move, weights in odds.items()
        if weights
    }


def leads_less_often(decision: Decision, option: Option, better: Option) -> bool:
    """Whether that accounts for half or more of the chance of winning that the option gives up."""
    if decision.is_exact or not is_less_likely(option, better):
        return False
    chances, moves = chances_to_lead(decision), {one.after: one.move for one in decision.options}
    lost = chances[moves[better.after]] - chances[moves[option.after]]
    return lost >= option.chance_lost_to(better) / 2
