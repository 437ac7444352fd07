"""`verify`: works out the best reply to a strategy, and so bounds the value of the game."""

from pathlib import Path
from typing import Annotated

import typer

from binary_matchbox.cli.certifying import PASS_MARK, certified, hold_to, report, say_certificate
from binary_matchbox.cli.certifying_leads import verify_last_round
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.rules import MatchboxError
from binary_matchbox.strategy import read_strategy

from .options import AsJson, Rules, house_rules


def verify(
    context: typer.Context,
    rules: Rules = None,
    file: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.verify.file")] = None,
    exploitability: Annotated[
        float, typer.Option(min=0, metavar="POINTS", help="cli.verify.exploitability")
    ] = PASS_MARK,
    last_round: Annotated[bool, typer.Option("--last-round", help="cli.verify.last_round")] = False,
    leads: Annotated[
        list[int] | None, typer.Option("--lead", metavar="POINTS", help="cli.verify.lead")
    ] = None,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    if file and rules:
        raise MatchboxError("cli.either", one="--rules", other="--file")
    strategy = read_strategy(file) if file else strategy_for(house_rules(rules))
    if last_round or leads:
        verify_last_round(screen, strategy, leads, as_json=as_json)
        return
    certificate = certified(screen, strategy)
    if as_json:
        screen.show_json(report(strategy, certificate))
    else:
        say_certificate(screen, strategy, certificate)
    hold_to(screen, certificate, exploitability)
