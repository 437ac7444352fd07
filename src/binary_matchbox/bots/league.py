"""Plays everyone against everyone, and finds each bot's place on the ladder.

The work comes in waves of batches. What a wave plays follows only from the waves before it, so the
result is the same however many batches are played at once.
"""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import TypeAlias

from binary_matchbox.players import LADDER, Level

from .batches import Batch, Conduct, Entrant, Terms, play_batch
from .bot import Bot

DEALS_IN_A_BATCH = 10
DEALS_IN_A_TRIAL = 2
RUNGS = LADDER[:-1]
"""Nothing beats `perfect` but by luck, so no bot is tried against it."""

Pairing: TypeAlias = tuple[Entrant, Entrant]


@dataclass
class Entry:
    """An entry is all that a league has found out about one player."""

    player: Entrant
    conduct: Conduct = field(default_factory=Conduct)
    shares: dict[Entrant, list[float]] = field(default_factory=dict)
    """Of each pair of matches, by the rival."""
    climb: dict[Level, list[float]] = field(default_factory=dict)
    """The same for the rungs that a bot was tried against."""

    @property
    def all_shares(self) -> list[float]:
        return [share for shares in self.shares.values() for share in shares]

    @property
    def rung(self) -> int:
        """The number of the highest rival that it beats, or of its own level. 0 is below all."""
        if isinstance(self.player, Level):
            return LADDER.index(self.player) + 1 if self.player in LADDER else 0
        beaten = (level for level, shares in self.climb.items() if fmean(shares) > 0.5)
        return max((RUNGS.index(level) + 1 for level in beaten), default=0)

    @property
    def next_to_try(self) -> Level | None:
        """Halfway between the highest rung that it has beaten and the lowest that it has not."""
        untried: list[Level] = []
        for level in RUNGS[self.rung :] if isinstance(self.player, Bot) else ():
            if level in self.climb:
                break
            untried.append(level)
        return untried[len(untried) // 2] if untried else None


class League:
    """A league has each pair of its players play so many deals, from both seats."""

    def __init__(self, players: Sequence[Entrant], terms: Terms, deals: int, seed: int) -> None:
        self._entries = {player: Entry(player) for player in players}
        self._terms, self._deals, self._seed = terms, deals, seed

    def play(self, helpers: Executor | None, progress: Callable[[float], object]) -> list[Entry]:
        """The entries, from the best. With no helpers, it is all played in this process."""
        entries = self._entries
        bots = [player for player in entries if isinstance(player, Bot)]
        table = list(combinations(entries, 2))
        steps = len(RUNGS).bit_length()
        total = self._deals * (len(table) + steps * len(bots)) + DEALS_IN_A_TRIAL * len(bots)
        done = 0

        def wave(name: str, pairings: list[Pairing], deals: int) -> dict[Pairing, list[float]]:
            nonlocal done
            batches = list(self._batches(name, pairings, deals))
            shares: dict[Pairing, list[float]] = {pairing: [] for pairing in pairings}
            play = partial(play_batch, self._terms)
            # Not `Executor.map`, whose cancelling races with helpers that Ctrl-C has ended.
            jobs = [helpers.submit(play, batch) for batch in batches] if helpers else []
            results = (job.result() for job in jobs) if helpers else map(play, batches)
            for batch, (played, conducts) in zip(batches, results, strict=True):
                shares[batch.players] += played
                for player, conduct in zip(batch.players, conducts, strict=True):
                    if player in entries:
                        entries[player].conduct.add(conduct)
                done += len(played)
                progress(done / total)
            return shares

        # A short trial finds the bots that always hang, before every batch has to wait for them.
        wave("trial", [(bot, Level.RANDOM) for bot in bots], DEALS_IN_A_TRIAL)
        for (one, other), shares in wave("table", table, self._deals).items():
            entries[one].shares[other] = shares
            entries[other].shares[one] = [1 - share for share in shares]
        for step in range(steps):
            climbs: list[Pairing] = [(b, rung) for b in bots if (rung := entries[b].next_to_try)]
            for (bot, level), shares in wave(f"ladder{step}", climbs, self._deals).items():
                assert isinstance(level, Level)
                entries[bot].climb[level] = shares
        return sorted(entries.values(), key=lambda entry: -fmean(entry.all_shares))

    def _batches(self, wave: str, pairings: list[Pairing], deals: int) -> Iterable[Batch]:
        out = {player: entry.conduct.out_for for player, entry in self._entries.items()}
        for number, (one, other) in enumerate(pairings):
            # Each pairing has deals of its own, so that a player's results are independent.
            seeds = [f"{self._seed}/{wave}/{number}/{deal}" for deal in range(deals)]
            for start in range(0, deals, DEALS_IN_A_BATCH):
                some = seeds[start : start + DEALS_IN_A_BATCH]
                yield Batch((one, other), (out.get(one), out.get(other)), some, wave == "table")
