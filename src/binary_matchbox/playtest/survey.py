"""Sorts what was read by its rules and by who played, and works out the figures."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from binary_matchbox.records import write_rules
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import HouseRules
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.wording import Wording

from .errors import error_figures
from .estimates import LEAST_MATCHES
from .opinions import Opinions, opinion_figures
from .played import IDLE_HOURS, LONGEST_PAUSE_MINUTES, Copy, LeftOut, Played, Reading, Unread
from .sample import Sample
from .self_play import levels_for, self_play
from .tally import Tally

Progress = Callable[[float], object]

GROUPS = ("between_people", "against_computer")
MOST_STUDIED = 10
"""Sets of rules for which the coach and the computer are run. Each can take a minute."""


class Survey:
    """A survey goes through its readings once. Its memory grows with the sets of rules alone."""

    def __init__(self, readings: Iterable[Reading], seed: int = 1) -> None:
        self.seed = seed
        self.matches = self.rounds = 0
        self.left_out = dict.fromkeys(LeftOut, 0)
        self.unread: list[Unread] = []
        self.copies: list[Copy] = []
        self.opinions: list[Opinions] = []
        self._sets: dict[HouseRules, _RuleSet] = {}
        for reading in readings:
            match reading:
                case Played():
                    self._add(reading)
                case Unread():
                    self.unread.append(reading)
                case Copy():
                    self.copies.append(reading)
                case Opinions():
                    self.opinions.append(reading)
                case LeftOut():
                    self.left_out[reading] += 1

    def _add(self, played: Played) -> None:
        self.matches += 1
        self.rounds += len(played.whole_rounds)
        rules = played.match.rules
        if not played.players:
            self.left_out[LeftOut.BETWEEN_COMPUTERS] += 1
        elif played.is_played_on:
            self.left_out[LeftOut.PLAYED_ON] += 1
        elif played.is_single_round:
            self.left_out[LeftOut.SINGLE_ROUNDS] += 1
        elif played.is_called_off or not any(
            map(played.has_moved_in, played.match.rounds.values())
        ):
            self.left_out[LeftOut.NEVER_BEGUN] += 1
        else:
            if rules not in self._sets:
                self._sets[rules] = _RuleSet(rules, self.seed)
            self._sets[rules].add(played)

    @property
    def studied(self) -> list[HouseRules]:
        """The rules that `figures` will ask about."""
        return [its.rules for its in self._by_size() if its.has_enough][:MOST_STUDIED]

    def _by_size(self) -> list["_RuleSet"]:
        return sorted(self._sets.values(), key=lambda its: (-its.matches, write_rules(its.rules)))

    def figures(
        self, library: Callable[[HouseRules], Knowledge], progress: Progress = lambda done: None
    ) -> Figures:
        studied, tell = self.studied, Wording("en").tell
        for number, rules in enumerate(studied):
            self._sets[rules].study(library(rules), _part(progress, number, len(studied)))
        return {
            "matches": self.matches,
            "rounds": self.rounds,
            "seed": self.seed,
            "least_matches": LEAST_MATCHES,
            "idle_hours": IDLE_HOURS,
            "longest_pause_minutes": LONGEST_PAUSE_MINUTES,
            "left_out": {reason.value: count for reason, count in self.left_out.items()},
            "rule_sets": [its.figures() for its in self._by_size()],
            "opinions": opinion_figures(self.opinions),
            "unreadable": [
                {"source": source, "line": line, "code": cause.code, "message": tell(cause)}
                for source, cause, line in self.unread
            ],
            "copies": [
                {"file": file, "of": original, "counted": is_counted}
                for file, original, is_counted in self.copies
            ],
        }


class _RuleSet:
    def __init__(self, rules: HouseRules, seed: int) -> None:
        self.rules, self._seed = rules, seed
        self._tallies = {group: Tally(rules) for group in GROUPS}
        self._samples = {group: Sample(seed) for group in GROUPS}
        self._errors: dict[str, Figures] = {}
        self._computer: dict[str, Figures] = {}

    def add(self, played: Played) -> None:
        group = GROUPS[len(played.players) == 1]
        self._tallies[group].add(played)
        self._samples[group].offer(played)

    @property
    def matches(self) -> int:
        return sum(tally.matches for tally in self._tallies.values())

    @property
    def has_enough(self) -> bool:
        return any(tally.matches >= LEAST_MATCHES for tally in self._tallies.values())

    def study(self, knowledge: Knowledge, progress: Progress) -> None:
        samples = {group: sample for group, sample in self._samples.items() if sample}
        levels = levels_for(knowledge)
        part = partial(_part, progress, parts=len(samples) + len(levels))
        for number, (group, sample) in enumerate(samples.items()):
            errors = error_figures(_counted(sample, part(number)), knowledge)
            self._errors[group] = errors | {"chosen_from": sample.offered}
        for number, level in enumerate(levels, len(samples)):
            figures = self_play(level, self.rules, knowledge, self._seed, part(number))
            self._computer[level.value] = figures

    def figures(self) -> Figures:
        return {
            "rules": write_rules(self.rules, only_changes=True),
            "matches": self.matches,
            "rounds": sum(tally.rounds for tally in self._tallies.values()),
            "enough": self.has_enough,
            "people": {
                group: tally.figures() | {"errors": self._errors.get(group)}
                for group, tally in self._tallies.items()
                if tally.matches
            },
            "computer": self._computer,
        }


def _part(progress: Progress, number: int, parts: int) -> Progress:
    return lambda done: progress((number + done) / parts)


def _counted(sample: Sample, progress: Progress) -> Iterator[Played]:
    for done, played in enumerate(sample, 1):
        yield played
        progress(done / len(sample))
