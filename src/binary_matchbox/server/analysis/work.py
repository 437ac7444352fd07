"""Gets a worker ready. It runs there, so it imports nothing of the server's."""

from binary_matchbox.operations import Context
from binary_matchbox.rules import STANDARD
from binary_matchbox.strategy.forecast import forecast_for


def load_the_coach(context: Context) -> None:
    forecast_for(context.strategy_for(STANDARD).open_hand)
