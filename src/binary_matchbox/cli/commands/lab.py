"""`lab`: measures a set of rules, or two, and writes the report."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from binary_matchbox.cli.folders import check_writable, data_folder, save, write_whole
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import strategy_file, strategy_for
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import HouseRules, MatchboxError, round_rules
from binary_matchbox.strategy import Strategy, StrategyError, read_strategy
from binary_matchbox.strategy.library import SHIPPED_FILES

from .options import AsJson, Rules, house_rules

DEFAULT_FILE = Path("lab-report.html")


def lab(
    context: typer.Context,
    rules_text: Rules = None,
    compare: Annotated[str | None, typer.Option(metavar="RULES", help="cli.lab.compare")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.lab.out")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="cli.lab.seed")] = 1,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    rule_sets = [house_rules(rules_text), *_to_compare(compare)]
    if len(set(rule_sets)) < len(rule_sets):
        raise MatchboxError("lab.same_rules")
    file = out or (None if as_json else DEFAULT_FILE)
    if file:
        check_writable(file, ".html", "lab.not_a_report")
    try:
        from binary_matchbox.lab import answers, page, study  # noqa: PLC0415  (it needs numba)
    except ImportError as error:
        raise MatchboxError("solve.needs_lab", reason=error) from None

    studies = []
    for rules in rule_sets:
        with progress_bar(screen, "lab.working") as progress:
            studies.append(study(rules, _solved, seed, progress))
    if file:
        save(file, page(studies, screen.language).encode())

    if as_json:
        compared = studies[1] if len(studies) > 1 else None
        screen.show_json(studies[0] | {"compared": compared, "file": file and str(file)})
        return
    if len(studies) == 1:
        for answer in answers(studies[0], screen.language):
            screen.show(Text.assemble((answer.question, "bold"), "\n", answer.verdict, "\n"))
    screen.say_unbroken("lab.saved", path=file)
    for rules in rule_sets:
        if changes := write_rules(rules, only_changes=True):
            code = "lab.to_play.solved" if round_rules(rules) in SHIPPED_FILES else "lab.to_play"
            screen.say_unbroken(code, program=PROGRAM, changes=changes)


def _to_compare(text: str | None) -> list[HouseRules]:
    if text is None:
        return []
    try:
        return [read_rules(text)]
    except MatchboxError as cause:
        raise MatchboxError("lab.bad_compare", cause=cause) from None


def _solved(rules: HouseRules, progress: Callable[[float], object]) -> Strategy:
    """The game's own strategy, if it has one. The lab's are not certified, so are kept apart."""
    from binary_matchbox.solver import solve  # noqa: PLC0415  (it needs numba)

    with suppress(StrategyError):
        return strategy_for(rules)
    file = data_folder() / "lab" / strategy_file(rules).name
    with suppress(StrategyError):
        if (strategy := read_strategy(file)).fits(rules):
            return strategy
    data = solve(rules, progress=progress)
    with suppress(OSError):  # the next run will only be slower
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, data)
    return Strategy(data)
