"""What a client asks before a match: who can be played against, and how to play."""

from binary_matchbox.protocol import Empty, Levels, LevelsRequest, Teaching
from binary_matchbox.protocol.reading import rules_of
from binary_matchbox.table import teaching_report
from binary_matchbox.table.computer import levels_on_offer

from .operation import Context


def levels(request: LevelsRequest, context: Context) -> Levels:
    """The levels that can play under these house rules, and why the others cannot."""
    offered, obstacle = levels_on_offer(rules_of(request), context.strategy_for)
    return {"levels": offered, "message": context.wording.tell(obstacle) if obstacle else None}


def teaching(request: Empty, context: Context) -> Teaching:
    """The lessons, the designer's example round, and the examples of the rules page."""
    return teaching_report()
