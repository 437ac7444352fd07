"""A league's table as plain data, from which its text, JSON and CSV are all made."""

from collections.abc import Sequence
from statistics import fmean

from binary_matchbox.players import LADDER
from binary_matchbox.players.duel import win_rate

from .batches import Conduct
from .bot import Bot
from .league import Entry
from .questions import Json, described


def standings(entries: Sequence[Entry]) -> list[Json]:
    """Players with the same share of wins share a place."""
    rates = [fmean(entry.all_shares) for entry in entries]
    return [
        {
            "place": rates.index(rate) + 1,
            "name": str(entry.player),
            "is_bot": isinstance(entry.player, Bot),
            **_results(entry.all_shares),
            "against": [{"name": str(r), **_results(some)} for r, some in entry.shares.items()],
            "ladder": _ladder(entry),
            "rounds_reviewed": entry.conduct.rounds_reviewed,
            "errors": _errors(entry.conduct),
            "forfeits": entry.conduct.forfeits,
            "faults": [
                {"code": cause.code, "details": cause.details, "position": described(view)}
                for cause, view in entry.conduct.faults.values()
            ],
        }
        for entry, rate in zip(entries, rates, strict=True)
    ]


def _results(shares: Sequence[float]) -> Json:
    mean, low, high = win_rate(shares)
    return {"matches": 2 * len(shares), "win_rate": mean, "ci95": [low, high]}


def _ladder(entry: Entry) -> Json:
    tried = [level for level in LADDER if level in entry.climb]
    return {
        "rung": entry.rung,
        "level": LADDER[entry.rung - 1] if entry.rung else None,
        "against": [{"name": level, **_results(entry.climb[level])} for level in tried],
    }


def _errors(conduct: Conduct) -> list[Json]:
    """From the costliest."""
    return [
        {
            "kind": idea,
            "count": conduct.errors[idea],
            "points_a_round": points / conduct.rounds_reviewed,
        }
        for idea, points in sorted(conduct.points_lost.items(), key=lambda its: -its[1])
        if conduct.errors[idea]
    ]
