"""Gets a worker ready. It runs there, so it imports nothing of the server's."""

from binary_matchbox.operations import Context
from binary_matchbox.rules import STANDARD


def load_the_coach(context: Context) -> None:
    context.strategy_for(STANDARD)
