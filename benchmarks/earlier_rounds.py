"""Bounds what `perfect` gives up in a round that is not the last, by playing it for its margin.

Each ending is valued at the coach's chance of winning from there, so the bounds rest on that model.
"""

from functools import cache

from binary_matchbox.certificate import BestReply
from binary_matchbox.certificate.interval import without_collecting
from binary_matchbox.coach.outlook import outlook_for
from binary_matchbox.rules import STANDARD, A, B, Pair
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.forecast import forecast_for
from binary_matchbox.strategy.payoffs import mirrored

TOTALS = [(0, 0), (460, 520), (680, 720), (720, 680), (800, 840), (840, 800)]


def chances(totals: Pair[int]) -> tuple[float, float]:
    """For a first leader: what the margin's strategy makes sure of, and the most that any can."""
    outlook = outlook_for(forecast_for(shipped().open_hand), STANDARD, totals, 1)
    assert not outlook.is_last
    payoff = cache(outlook.after_rows)
    rivals = mirrored(payoff)
    defence = Strategy(solve(STANDARD, 1e-5, payoff=rivals), rivals)
    with without_collecting():
        return BestReply(shipped(), payoff=payoff).least(A), -BestReply(defence).least(B)


def main() -> None:
    for totals in TOTALS:
        sure, most = chances(totals)
        print(f"{totals}: sure of {sure:.1%}, where best play has at most {most:.1%}", flush=True)


if __name__ == "__main__":
    main()
