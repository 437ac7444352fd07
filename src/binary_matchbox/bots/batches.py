"""A few deals between two players: the piece of a league that one core plays at a time.

Each batch starts its bots afresh, so its result does not depend on which core gets it.
"""

from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from binary_matchbox.coach import review_match
from binary_matchbox.coach.ideas import Idea, idea_behind
from binary_matchbox.players import Level, Player, player_at
from binary_matchbox.players.duel import both_ways, share_of
from binary_matchbox.rules import HouseRules, Match, Pair, Seat
from binary_matchbox.strategy.library import Library
from binary_matchbox.table.computer import strategy_at

from .bot import Bot
from .player import BotPlayer, Fault, FaultError

Entrant: TypeAlias = Level | Bot


@dataclass
class Conduct:
    """Conduct is how one player has played, apart from its results."""

    forfeits: int = 0
    faults: dict[str, Fault] = field(default_factory=dict)
    """The first of each kind."""
    out_for: FaultError | None = None
    rounds_reviewed: int = 0
    errors: Counter[Idea] = field(default_factory=Counter)
    """The moves that the coach marks, by the idea that would have prevented them."""
    points_lost: dict[Idea, float] = field(default_factory=lambda: dict.fromkeys(Idea, 0.0))

    def note(self, fault: Fault) -> None:
        self.faults.setdefault(fault.cause.code, fault)

    def add(self, later: "Conduct") -> None:
        self.forfeits += later.forfeits
        for fault in later.faults.values():
            self.note(fault)
        self.out_for = self.out_for or later.out_for
        self.rounds_reviewed += later.rounds_reviewed
        self.errors += later.errors
        for idea, points in later.points_lost.items():
            self.points_lost[idea] += points


class Terms(NamedTuple):
    """These are the same for every batch of a league."""

    rules: HouseRules
    seconds: float
    library: Library


class Batch(NamedTuple):
    """A batch names two players, and the seeds of the matches that they play from both seats."""

    players: Pair[Entrant]
    out_for: Pair[FaultError | None]
    seeds: list[str]
    counts: bool
    """Whether it is for the table. Only then are forfeits counted, and its first deal reviewed."""


def play_batch(terms: Terms, batch: Batch) -> tuple[list[float], Pair[Conduct]]:
    """The first player's share of each pair of matches, and the conduct of both."""
    conducts = Conduct(), Conduct()
    with ExitStack() as stack:

        def seated(entrant: Entrant, out_for: FaultError | None, conduct: Conduct) -> Player:
            if isinstance(entrant, Level):
                return player_at(entrant, strategy_at(entrant, terms.rules, terms.library))
            player = BotPlayer(entrant, terms.seconds, conduct.note, out_for=out_for)
            return stack.enter_context(player)

        one, other = map(seated, batch.players, batch.out_for, conducts)
        played = [both_ways(one, other, terms.rules, seed) for seed in batch.seeds]
    for player, conduct in zip((one, other), conducts, strict=True):
        if isinstance(player, BotPlayer):
            conduct.forfeits, conduct.out_for = player.forfeits * batch.counts, player.out_for
    if batch.counts:
        for seat, match in played[0].items():
            _review(match, seat.pair(*conducts), terms.library)
    return [*map(share_of, played)], conducts


def _review(match: Match, conducts: Pair[Conduct], library: Library) -> None:
    if not any(round.is_over for round in match.rounds.values()):
        return
    rounds = [round for round in review_match(match, library(match.rules)) if round.is_over]
    for seat in Seat:
        conducts[seat].rounds_reviewed += len(rounds)
    for move in (move for round in rounds for move in round.moves if move.verdict.grade):
        conduct, idea = conducts[move.step.seat], idea_behind(move)
        conduct.errors[idea] += 1
        conduct.points_lost[idea] += move.verdict.error
