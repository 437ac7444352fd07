"""Certifies the strategies for a last round, and says what that proves."""

from math import ceil

import typer

from binary_matchbox.certificate.last_round import certify_family, certify_leads, shortfall_beyond
from binary_matchbox.locale import Message
from binary_matchbox.records import write_rules
from binary_matchbox.rules import MatchboxError
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.last_round import family_of

from .progress import progress_bar
from .screen import Screen

MOST_SHORTFALL = 0.02


def verify_last_round(
    screen: Screen, strategy: Strategy, leads: list[int] | None, *, as_json: bool
) -> None:
    """At these leads, or with None at every one."""
    if not (family := family_of(strategy)):
        raise MatchboxError("verify.no_family")
    with progress_bar(screen, "verify.working") as progress:
        if leads:
            found = certify_leads(lambda n: family.strategy_at(n) or strategy, leads, progress)
        else:
            found = certify_family(family, strategy, progress)
    beyond = 0 if leads else shortfall_beyond(found[-1])
    shortfall = max(beyond, *(one.shortfall for one in found))
    if as_json:
        facts = {"rules": write_rules(strategy.rules), "version": family.version}
        screen.show_json(facts | {"shortfall": shortfall, "leads": [c._asdict() for c in found]})
    else:
        screen.say("verify.version", version=family.version)
        for lead, low, high in found if leads else ():
            screen.say_unbroken("verify.lead", lead=lead, low=low[0], high=high[0])
        screen.say_unbroken("verify.shortfall", points=ceil(10_000 * shortfall) / 100)
    if not shortfall <= MOST_SHORTFALL:
        screen.warn(Message("verify.failed", points=100 * MOST_SHORTFALL))
        raise typer.Exit(1)
