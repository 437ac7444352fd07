"""`league`: plays levels and bots against each other on every core, and gives the table."""

import os
from contextlib import nullcontext
from math import ceil
from pathlib import Path
from typing import Annotated

import typer

from binary_matchbox.bots.batches import Entrant, Terms
from binary_matchbox.bots.league import League
from binary_matchbox.bots.player import SECONDS_TO_MOVE
from binary_matchbox.bots.standings import standings
from binary_matchbox.cli.entrants import MoveTime, entrant_named, show_fault
from binary_matchbox.cli.folders import check_writable, save
from binary_matchbox.cli.league_table import show_standings, standings_csv
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import Level
from binary_matchbox.records import write_rules
from binary_matchbox.rules import MatchboxError
from binary_matchbox.strategy.library import Library
from binary_matchbox.table.computer import strategy_at

from .options import AsJson, Rules, Seed, house_rules, seed_or_new

DEFAULT_MATCHES = 100
MOST_CORES = 61  # Windows can wait for no more processes


def league(
    context: typer.Context,
    names: Annotated[list[str], typer.Argument(metavar="PLAYER...", help="cli.player")],
    matches: Annotated[
        int, typer.Option(min=1, metavar="N", help="cli.league.matches")
    ] = DEFAULT_MATCHES,
    rules_text: Rules = None,
    seed: Seed = None,
    seconds: MoveTime = SECONDS_TO_MOVE,
    cores: Annotated[
        int | None, typer.Option(min=1, max=MOST_CORES, metavar="N", help="cli.league.cores")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.league.csv")] = None,
    as_json: AsJson = False,
) -> None:
    from binary_matchbox.processes import helper_process  # noqa: PLC0415  (slow to import)

    screen: Screen = context.obj
    players = _players(names)
    terms = Terms(house_rules(rules_text), seconds, Library(strategy_for))
    for player in players:
        if isinstance(player, Level):  # refused now, if it cannot play under these rules
            strategy_at(player, terms.rules, terms.library)
    if csv:
        check_writable(csv, ".csv", "league.not_a_table")

    deals, seed, cores = ceil(matches / 2), seed_or_new(seed), cores or _every_core()
    with (
        helper_process(count=cores) if cores > 1 else nullcontext() as helpers,
        progress_bar(screen, "duel.playing") as progress,
    ):
        entries = League(players, terms, deals, seed).play(helpers, progress)

    for entry in entries:
        for fault in entry.conduct.faults.values():
            show_fault(screen, str(entry.player), fault)
    lines = standings(entries)
    if as_json:
        facts = {"rules": write_rules(terms.rules, only_changes=True), "seed": str(seed)}
        screen.show_json({**facts, "matches": 2 * deals, "players": lines})
    else:
        screen.say("league.heading", "bold", count=2 * deals)
        show_standings(screen, lines)
        screen.show()
        screen.say_unbroken("duel.repeat", seed=seed)
    if csv:
        save(csv, standings_csv(screen, lines))


def _players(names: list[str]) -> list[Entrant]:
    players: list[Entrant] = []
    for player in map(entrant_named, names):
        if player in players:
            raise MatchboxError("league.twice", name=player)
        players.append(player)
    if len(players) < 2:
        raise MatchboxError("league.too_few")
    return players


def _every_core() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_CORES)
