"""`duel`: plays two levels or bots against each other, and says how sure the result is."""

from contextlib import ExitStack, nullcontext
from functools import partial
from math import ceil
from typing import Annotated

import typer

from binary_matchbox.bots.player import SECONDS_TO_MOVE, BotPlayer
from binary_matchbox.cli.entrants import MoveTime, entrant_named, playing
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.players.duel import match_share, mean_margin, round_margin, win_rate
from binary_matchbox.rules import MatchboxError

from .options import AsJson, Rules, Seed, house_rules, seed_or_new

DEFAULT_MATCHES = 200

PlayerName = Annotated[str, typer.Argument(metavar="PLAYER", help="cli.player")]


def duel(
    context: typer.Context,
    first: PlayerName,
    second: PlayerName,
    rounds: Annotated[int | None, typer.Option(min=1, metavar="N", help="cli.duel.rounds")] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="cli.duel.matches")
    ] = None,
    rules_text: Rules = None,
    seed: Seed = None,
    seconds: MoveTime = SECONDS_TO_MOVE,
    debug: Annotated[bool, typer.Option("--debug", help="cli.duel.debug")] = False,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    if rounds and matches:
        raise MatchboxError("cli.either", one="--rounds", other="--matches")
    if debug and as_json:
        raise MatchboxError("cli.either", one="--debug", other="--json")
    entrants = entrant_named(first), entrant_named(second)
    rules, seed = house_rules(rules_text), seed_or_new(seed)

    unit, key, play_pair, estimate = (
        ("rounds", "mean_margin", round_margin, partial(mean_margin, rules=rules))
        if rounds
        else ("matches", "win_rate", match_share, win_rate)
    )
    pairs = ceil((rounds or matches or DEFAULT_MATCHES) / 2)
    results: list[float] = []
    with ExitStack() as stack:
        one, other = (
            stack.enter_context(playing(screen, entrant, rules, seconds, debug))
            for entrant in entrants
        )
        # A bar would draw over the debugger.
        bar = nullcontext(lambda done: None) if debug else progress_bar(screen, "duel.playing")
        progress = stack.enter_context(bar)
        for number in range(pairs):
            results.append(play_pair(one, other, rules, f"{seed}/{number}"))
            progress(len(results) / pairs)
    mean, low, high = estimate(results)
    forfeits = [player.forfeits if isinstance(player, BotPlayer) else 0 for player in (one, other)]

    if as_json:
        # The seed is text, since a new one has more digits than JSON readers keep.
        facts = {"levels": [*map(str, entrants)], unit: 2 * pairs, "seed": str(seed)}
        screen.show_json({**facts, key: mean, "ci95": [low, high], "forfeits": forfeits})
    else:
        figures = {"games": 2 * pairs, "mean": mean, "low": low, "high": high}
        screen.say_unbroken(f"duel.{key}", first=entrants[0], second=entrants[1], **figures)
        for entrant, count in zip(entrants, forfeits, strict=True):
            if count:
                screen.say_unbroken("bots.forfeited", bot=entrant, count=count)
        screen.say_unbroken("duel.repeat", seed=seed)
