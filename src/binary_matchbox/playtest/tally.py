"""Adds matches up one at a time, and keeps none of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from binary_matchbox.coach.moments import totals_before
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import PASS, HouseRules, Phase, Round, Seat, Swap
from binary_matchbox.rules.seat import higher

from .estimates import Ratio
from .played import Fate, Played
from .stops import Stops


class Tally:
    """A tally holds all that can be counted without the coach, for one kind of player."""

    def __init__(self, rules: HouseRules) -> None:
        self.matches = self.rounds = 0
        self._started_late = self._helped_seats = 0
        self._fates = dict.fromkeys(Fate, 0)
        self._shares = {fate: Ratio() for fate in (Fate.ABANDONED, Fate.RESIGNED)}
        self._stops = {fate: Stops(rules) for fate in self._shares}
        self._lengths: Counter[int] = Counter()
        self._length, self._seconds = Ratio(), Ratio()
        self._changes, self._never_changes, self._changes_in_round = Ratio(), Ratio(), Ratio()
        self._uses = {special: Ratio() for special in rules.specials}
        self._passes, self._burns = Ratio(), Ratio()

    def add(self, played: Played) -> None:
        rounds = played.whole_rounds
        self.matches += 1
        self.rounds += len(rounds)
        self._started_late += played.starts_late
        self._helped_seats += len(played.players & played.helped)
        self._add_fate(played)
        if played.fate is Fate.FINISHED and not played.starts_late:
            self._add_course(played)
        self._changes_in_round.add(sum(_changes(_ahead_by_turn(r)) for r in rounds), len(rounds))
        self._add_specials(rounds, played.unaided)

    def _add_fate(self, played: Played) -> None:
        self._fates[played.fate] += 1
        if played.fate in self._stops:
            self._stops[played.fate].add(played)
        # Of recent matches only the finished are known, and they would flatter the share.
        if not played.is_recent:
            for fate, share in self._shares.items():
                share.add(played.fate is fate)

    def _add_course(self, played: Played) -> None:
        match = played.match
        self._lengths[match.round_number] += 1
        self._length.add(match.round_number)
        if played.seconds is not None:
            self._seconds.add(played.seconds, 60)
        changes = _changes(map(higher, [*totals_before(match).values(), match.totals]))
        self._changes.add(changes)
        self._never_changes.add(not changes)

    def _add_specials(self, rounds: list[Round], seats: frozenset[Seat]) -> None:
        steps = (step for round in rounds for step in round.history if step.seat in seats)
        chances = [step for step in steps if step.before.phase is Phase.DECIDE]
        used = Counter(step.move.special for step in chances if isinstance(step.move, Swap))
        for special, uses in self._uses.items():
            uses.add(used[special], len(rounds) * len(seats))
        self._passes.add(sum(step.move is PASS for step in chances), len(chances))
        burns = (step.move is not PASS and step.after.rows == step.before.rows for step in chances)
        self._burns.add(sum(burns), len(chances))

    def figures(self) -> Figures:
        longest = max(self._lengths, default=0)
        return {
            "matches": self.matches,
            "rounds": self.rounds,
            "started_late": self._started_late,
            "helped_seats": self._helped_seats,
            "fates": {fate.value: count for fate, count in self._fates.items()},
            **{
                fate.value: {"share": share.share(), **self._stops[fate].figures()}
                for fate, share in self._shares.items()
            },
            "length": {
                "rounds": self._length.mean(least=1),
                "minutes": self._seconds.mean(),
                "counts": [self._lengths[rounds] for rounds in range(1, longest + 1)],
            },
            "lead": {
                "changes": self._changes.mean(),
                "never_changes": self._never_changes.share(),
                "changes_in_round": self._changes_in_round.mean(),
            },
            "specials": {
                "used": {special.value: uses.share() for special, uses in self._uses.items()},
                "passes": self._passes.share(),
                "burns": self._burns.share(),
            },
        }


def _ahead_by_turn(round: Round) -> Iterator[Seat]:
    """Who has the lead after each turn and its special. As in the rules, it stays on a tie."""
    last_steps = {step.before.turn: step for step in round.history}
    return (higher(step.after.scores) or step.before.leader for step in last_steps.values())


def _changes(ahead: Iterable[Seat | None]) -> int:
    """Drawing level is no change, until somebody else goes ahead."""
    return sum(one is not other for one, other in pairwise(filter(None, ahead)))
