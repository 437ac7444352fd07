"""The same measures for each of the computer's levels against itself."""

from collections.abc import Callable, Iterator
from itertools import count

from binary_matchbox.players import Dice, Level, Player, player_at
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import MOST_ROUNDS_BETWEEN_COMPUTERS, Deal, HouseRules, Match, Seat
from binary_matchbox.strategy.library import Knowledge, Unsolved

from .errors import error_figures
from .estimates import LEAST_MATCHES
from .played import Played
from .tally import Tally

# Counted in rounds, so that long matches and short ones take about the same time.
ROUNDS_PLAYED = 600
ROUNDS_REVIEWED = 150


def levels_for(knowledge: Knowledge) -> list[Level]:
    perfect = [] if isinstance(knowledge, Unsolved) else [Level.PERFECT]
    return [Level.CASUAL, Level.STRONG, *perfect]


def self_play(
    level: Level,
    rules: HouseRules,
    knowledge: Knowledge,
    seed: int,
    progress: Callable[[float], object],
) -> Figures:
    player, tally = player_at(level, knowledge), Tally(rules)

    def to_review() -> Iterator[Played]:
        for number in count():
            is_too_few = tally.matches < LEAST_MATCHES
            if tally.rounds >= ROUNDS_PLAYED and not is_too_few:
                return
            played = Played(_match(player, rules, f"{seed}/{number}", Seat(number % 2)))
            if tally.rounds < ROUNDS_REVIEWED or is_too_few:
                yield played
            tally.add(played)
            progress(sum(min(tally.rounds / n, 1) for n in (ROUNDS_PLAYED, ROUNDS_REVIEWED)) / 2)

    errors = error_figures(to_review(), knowledge)
    figures = tally.figures()
    shared = {key: figures[key] for key in ("matches", "rounds", "length", "lead", "specials")}
    return shared | {"draws": tally.matches - figures["fates"]["finished"], "errors": errors}


def _match(player: Player, rules: HouseRules, seed: str, leader: Seat) -> Match:
    match = Match.start(Deal.seeded(seed, 1, rules), leader, rules)
    dice = [Dice(f"{seed}/{seat}") for seat in Seat]
    while True:
        while seat := match.to_move:
            match = match.play(player(match.view(seat), dice[seat]))
        if match.outcome or match.round_number == MOST_ROUNDS_BETWEEN_COMPUTERS:
            return match
        match = match.next_round(Deal.seeded(seed, match.round_number + 1, rules))
