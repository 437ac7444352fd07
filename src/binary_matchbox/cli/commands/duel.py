"""`duel`: plays two levels against each other, and says how sure the result is."""

from functools import partial
from math import ceil
from typing import Annotated

import typer

from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.players import player_at
from binary_matchbox.players.duel import match_share, mean_margin, round_margin, win_rate
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table.computer import strategy_at

from .options import AsJson, Rules, Seed, house_rules, level_named, seed_or_new

DEFAULT_MATCHES = 200

LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help="cli.level")]


def duel(
    context: typer.Context,
    first: LevelName,
    second: LevelName,
    rounds: Annotated[int | None, typer.Option(min=1, metavar="N", help="cli.duel.rounds")] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="cli.duel.matches")
    ] = None,
    rules_text: Rules = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    if rounds and matches:
        raise MatchboxError("cli.either", one="--rounds", other="--matches")
    levels = level_named(first), level_named(second)
    rules, seed = house_rules(rules_text), seed_or_new(seed)
    one, other = (player_at(level, strategy_at(level, rules, library(screen))) for level in levels)

    unit, key, play_pair, estimate = (
        ("rounds", "mean_margin", round_margin, partial(mean_margin, rules=rules))
        if rounds
        else ("matches", "win_rate", match_share, win_rate)
    )
    pairs = ceil((rounds or matches or DEFAULT_MATCHES) / 2)
    results: list[float] = []
    with progress_bar(screen, "duel.playing") as progress:
        for number in range(pairs):
            results.append(play_pair(one, other, rules, f"{seed}/{number}"))
            progress(len(results) / pairs)
    mean, low, high = estimate(results)

    if as_json:
        # The seed is text, since a new one has more digits than JSON readers keep.
        facts = {"levels": levels, unit: 2 * pairs, "seed": str(seed)}
        screen.show_json({**facts, key: mean, "ci95": [low, high]})
    else:
        figures = {"games": 2 * pairs, "mean": mean, "low": low, "high": high}
        screen.say_unbroken(f"duel.{key}", first=levels[0], second=levels[1], **figures)
        screen.say_unbroken("duel.repeat", seed=seed)
