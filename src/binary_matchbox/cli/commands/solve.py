"""`solve`: computes a strategy, certifies it and saves it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from binary_matchbox.certificate import Certificate
from binary_matchbox.cli.certifying import PASS_MARK, certified, hold_to, report, say_certificate
from binary_matchbox.cli.folders import check_writable, save
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import strategy_file
from binary_matchbox.rules import HouseRules, MatchboxError, round_rules
from binary_matchbox.strategy import Strategy, StrategyError, read_strategy
from binary_matchbox.strategy.library import SHIPPED_FILES

from .options import AsJson, Rules, house_rules

EXACT = 0.000001
_TOLERANCE_A_POINT = 0.01  # seldom too coarse; and when it is, the certificate says so


def solve(
    context: typer.Context,
    rules_text: Rules = None,
    exploitability: Annotated[
        float, typer.Option(min=0, metavar="POINTS", help="cli.solve.exploitability")
    ] = EXACT,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.solve.out")] = None,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    rules = round_rules(house_rules(rules_text))
    file = out or (None if rules in SHIPPED_FILES else strategy_file(rules))
    if file:
        check_writable(file, ".strategy", "solve.not_a_strategy")
    data, certificate = _solve_to(screen, rules, exploitability)
    strategy = Strategy(data)
    if not out and certificate.exploitability > PASS_MARK:
        file = None  # `perfect` would play it, and would not deserve its name
    is_unchanged = _version_in(file or SHIPPED_FILES.get(rules)) == strategy.version
    if file and not is_unchanged:
        save(file, data)

    if as_json:
        facts = {"file": file and str(file), "bytes": len(data), "unchanged": is_unchanged}
        screen.show_json(report(strategy, certificate) | facts)
    else:
        say_certificate(screen, strategy, certificate)
        code = "solve.unchanged" if is_unchanged else "solve.saved" if file else "solve.not_saved"
        screen.say_unbroken(code, path=file or SHIPPED_FILES.get(rules))
    hold_to(screen, certificate, exploitability)


def _solve_to(
    screen: Screen, rules: HouseRules, exploitability: float
) -> tuple[bytes, Certificate]:
    try:
        from binary_matchbox import solver  # noqa: PLC0415  (playing must not need numba)
    except ImportError as error:
        raise MatchboxError("solve.needs_lab", reason=error) from None
    tolerance = min(exploitability, 1) * _TOLERANCE_A_POINT
    while True:
        with progress_bar(screen, "solve.working") as progress:
            data = solver.solve(rules, tolerance, progress)
        certificate = certified(screen, Strategy(data))
        if certificate.exploitability <= exploitability or not tolerance > solver.FINEST_TOLERANCE:
            return data, certificate
        tolerance /= 100


def _version_in(file: Path | None) -> str | None:
    with suppress(StrategyError):
        return read_strategy(file).version if file else None
    return None
