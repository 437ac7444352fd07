"""Adds daily deals to `daily/days.tsv`, up to a date. It never changes a line that is there.

    python -m scripts.build_days 2029-11-26

Only dates that have begun nowhere are added, so no past day changes.
"""

import datetime
import sys
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from statistics import fmean

from binary_matchbox.coach.options import THRESHOLDS, Grade
from binary_matchbox.daily.days import FILE, FIRST_DAY, Day
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.casual import casual, casual_choices, greedy_choices
from binary_matchbox.players.last_turns import last_turn_values
from binary_matchbox.rules import STANDARD, A, B, Deal, Move, Round, View
from binary_matchbox.rules.luck import Luck, Seeded
from binary_matchbox.strategy import Strategy
from binary_matchbox.strategy.library import knowledge_of
from binary_matchbox.strategy.spots import hands_are_known
from binary_matchbox.strategy.strategy import Node

RIVALS = (*[Level.CASUAL] * 2, *[Level.STRONG] * 3, *[Level.PERFECT] * 2)
"""From Monday."""
CLEAR_LOSS = THRESHOLDS[Grade.MISTAKE]
FEWEST_DECISIONS = 4
WIDEST_SPREAD = 16
"""Between the best and the worst margin of `perfect`, so that par owes little to its own luck."""
LEAST_REWARD = 32
"""By which `casual` falls short of par, so that the decisions tell with these very cards."""
NOTICE = datetime.timedelta(days=30)
"""Time for a release to reach its players, before the first day that it adds."""

Branch = tuple[float, Round, Node | None]
"""A chance, the round that it leads to, and the strategy's place there."""


class Walk:
    """Every way that `perfect` plays a day's cards for the margin, against that day's rival."""

    def __init__(self, day: Day) -> None:
        strategy = knowledge_of(STANDARD)
        assert isinstance(strategy, Strategy)
        self.strategy, self.day = strategy, day
        self.rival = player_at(day.level, strategy)
        self.start = Round.start(day.deal, day.leader)
        self._forced: dict[tuple[Move, ...], Round] = {}

    def margins(self) -> dict[int, float]:
        """Each margin that it can end with, and the chance of that."""
        found: dict[int, float] = defaultdict(float)
        ways: list[Branch] = [(chance, self.start, node) for chance, node in self._openings()]
        while ways:
            chance, round, node = ways.pop()
            if round.is_over:
                found[round.position.margin(A)] += chance
            else:
                branches = self._branches(round, node)
                ways += [(chance * odds, after, on) for odds, after, on in branches if odds]
        return found

    def beginners_margin(self) -> int:
        round = self.start
        while seat := round.to_move:
            round = round.play((casual, self.rival)[seat](round.view(seat), self.day.dice))
        return round.position.margin(A)

    def decisions(self) -> int:
        """On its likeliest line: the choices at which a beginner's move would lose clearly."""
        round, found = self.start, 0
        node: Node | None = max(self._openings(), key=lambda one: one[0])[1]
        while not round.is_over:
            found += round.to_move is A and self._is_a_trap(round.view(A))
            _, round, node = max(self._branches(round, node), key=lambda one: one[0])
        return found

    def _openings(self) -> list[tuple[float, Node]]:
        view = self.start.view(A)
        return list(self.strategy.opening(view.opening, A, int(self.day.deal.a[0])))

    def _branches(self, round: Round, node: Node | None) -> list[Branch]:
        """As `Perfect` moves, with each throw of its dice in turn."""
        assert round.hands
        hand = round.hands[A]
        if node is None or hands_are_known(round.position):
            return [(1, self._only_way(round), None)]
        if round.to_move is B:
            after = self._only_way(round)
            odds = self.strategy.replies(node, after.position, A)[int(hand[0])]
            return [(chance, after, onward) for chance, onward in odds] or [(1, after, None)]
        moves = self.strategy.moves(node, hand)
        branches: list[Branch] = [
            (chance, round.play(move), onward) for chance, (move, onward) in moves
        ]
        return branches or [(1, self._only_way(round), None)]

    def _only_way(self, round: Round) -> Round:
        """After a move that no dice of seat A decide."""
        line = tuple(step.move for step in round.history)
        if line not in self._forced:
            if round.to_move is B:
                move = self.rival(round.view(B), self.day.dice)
            else:
                values = self._move_values(round.view(A))
                move = max(values, key=values.__getitem__)
            self._forced[line] = round.play(move)
        return self._forced[line]

    def _move_values(self, view: View) -> dict[Move, float]:
        if hands_are_known(view.position):
            return last_turn_values(view)
        return dict(self.strategy.open_hand.move_values(view))

    def _is_a_trap(self, view: View) -> bool:
        """Whether the greediest move, or the one that `casual` likes, loses clearly."""
        values = self._move_values(view)
        habits = (
            choices(view.position, list(values)) for choices in (greedy_choices, casual_choices)
        )
        best = max(values.values())
        return any(best - max(values[move] for move in moves) >= CLEAR_LOSS for moves in habits)


def chosen_for(date: datetime.date) -> Day:
    """The first of that date's seeded candidates that has real decisions."""
    for seed in (f"daily/{date}/{number}" for number in count()):
        leader = Luck(Seeded(f"{seed}/leader")).pick((A, B))
        dice = Dice(sha256(seed.encode()).hexdigest()[:6])
        walk = Walk(Day(date, Deal.seeded(seed), leader, RIVALS[date.weekday()], dice, par=0))
        if walk.decisions() < FEWEST_DECISIONS:
            continue
        margins = walk.margins()
        par = round(fmean(margins.keys(), margins.values()))
        is_steady = max(margins) - min(margins) <= WIDEST_SPREAD
        if is_steady and par - walk.beginners_margin() >= LEAST_REWARD:
            return walk.day._replace(par=par)
    raise AssertionError


def dates_to_add(
    lines: list[str], last: datetime.date, today: datetime.date
) -> Iterator[datetime.date]:
    first = FIRST_DAY
    if lines:
        newest = datetime.date.fromisoformat(lines[-1].split()[0])
        first = max(newest + datetime.timedelta(days=1), today + NOTICE)
    return (first + datetime.timedelta(days) for days in range((last - first).days + 1))


def main() -> None:
    lines = FILE.read_text("ascii").splitlines() if FILE.exists() else []
    last, today = datetime.date.fromisoformat(sys.argv[1]), datetime.datetime.now(datetime.UTC)
    lines += [chosen_for(date).line for date in dates_to_add(lines, last, today.date())]
    FILE.write_text("".join(f"{line}\n" for line in lines), "ascii", newline="\n")


if __name__ == "__main__":
    main()
