"""What a client asks before a match: which rules there are, who can play them, and how."""

from binary_matchbox.protocol import Levels, LevelsRequest, RuleBook, RulesRequest, Teaching
from binary_matchbox.protocol.reading import rules_of
from binary_matchbox.table import teaching_report
from binary_matchbox.table.computer import levels_on_offer
from binary_matchbox.table.rule_book import rule_book

from .operation import Context


def rules(request: RulesRequest, context: Context) -> RuleBook:
    """The shape of the game under these house rules, the options for each, and the presets."""
    return rule_book(rules_of(request), context.wording.language)


def levels(request: LevelsRequest, context: Context) -> Levels:
    """The levels that can play under these house rules, and why the others cannot."""
    offered, obstacle = levels_on_offer(rules_of(request), context.strategy_for)
    return {"levels": offered, "message": context.wording.tell(obstacle) if obstacle else None}


def teaching(request: RulesRequest, context: Context) -> Teaching:
    """The lessons and the designer's round, and the rules page's examples under these rules."""
    return teaching_report(rules_of(request))
