"""The journey up the ladder of rivals."""

from binary_matchbox.protocol import Journey, JourneyRequest
from binary_matchbox.table.journey import journey_report

from .operation import Context


def journey(request: JourneyRequest, context: Context) -> Journey:
    """The rivals from the gentlest, each with the lesson on the idea that beats it."""
    return journey_report()
