"""What the players of a room said at its end: "Was it fun?" and "Was it clear?"."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, get_args

from binary_matchbox.protocol.rooms import Opinion
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import HouseRules, MatchboxError
from binary_matchbox.tournament.room import Room
from binary_matchbox.tournament.takeaway import opinions_file

QUESTIONS = ("fun", "clear")
ANSWERS: tuple[str, ...] = get_args(Opinion)


class Opinions(NamedTuple):
    """These are one room's answers, counted by question and answer."""

    rules: HouseRules
    counts: Counter[tuple[str, str]]

    @staticmethod
    def of_room(room: Room) -> Opinions:
        return Opinions.of_file(opinions_file(room))

    @staticmethod
    def of_file(text: str | bytes) -> Opinions:
        """The file that comes with a room's records."""
        try:
            saved = json.loads(text)
            counts = {(asked, said): saved[asked][said] for asked in QUESTIONS for said in ANSWERS}
            if isinstance(saved["rules"], str) and all(map(_is_a_count, counts.values())):
                return Opinions(read_rules(saved["rules"]), Counter(counts))
        except (ValueError, TypeError, KeyError, RecursionError):
            pass
        raise MatchboxError("playtest.opinions.damaged")


def _is_a_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**6


def opinion_figures(rooms: Iterable[Opinions]) -> list[Figures]:
    """For each set of rules, from the one with the most answers."""
    by_rules: dict[str, list[Counter[tuple[str, str]]]] = {}
    for rules, counts in rooms:
        if counts.total():
            by_rules.setdefault(write_rules(rules, only_changes=True), []).append(counts)
    totals = {rules: sum(its, Counter[tuple[str, str]]()) for rules, its in by_rules.items()}
    return [
        {"rules": rules, "rooms": len(by_rules[rules])}
        | {asked: {said: totals[rules][asked, said] for said in ANSWERS} for asked in QUESTIONS}
        for rules in sorted(totals, key=lambda rules: (-totals[rules].total(), rules))
    ]
