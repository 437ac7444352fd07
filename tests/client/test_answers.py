"""Real answers, for the unit tests. `python -m tests.client.test_answers` renews them."""

import json
from datetime import date
from pathlib import Path

from binary_matchbox import A, HouseRules
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import Level
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Seat
from binary_matchbox.table import MatchOptions, SingleRound, seat_report, start_match
from binary_matchbox.table.rule_book import rule_book
from binary_matchbox.table.scorekeeping import score_report
from tests.games import ONE_AGAINST_ZERO
from tests.tables import NOON, after

FILE = Path(__file__).with_name("answers.json")
SHORT = HouseRules(turns=4, rounds=2)
ROUND = "rows 1100 0011"


def tables(level):
    """After each command of a whole match, in which people always choose their last option."""
    options = MatchOptions(level, SHORT, leader=A)
    table = start_match(ONE_AGAINST_ZERO, options, strategy_for, NOON)
    yield table
    while not table.match.outcome:
        seat = table.match.to_move
        command = "next_round" if seat is None else str(table.match.legal_moves[-1])
        table = after(table, seat or A, command)
        yield table


def daily_deal():
    """Before its first move, and after its last."""
    options = MatchOptions.of_round(SingleRound.of_day(date(2026, 12, 2)), ("", ""), None)
    first = table = start_match("any", options, strategy_for, NOON)
    while not table.is_over:
        table = after(table, A, table.match.legal_moves[-1])
    return [seat_report(first, A), seat_report(table, A)]


def answers():
    people = list(tables(None))[:2]
    return {
        "computer": [seat_report(table, A) for table in tables(Level.CASUAL)],
        "daily": daily_deal(),
        "people": [{seat.name: seat_report(table, seat) for seat in Seat} for table in people],
        "scores": [score_report([ROUND] * count, SHORT) for count in range(3)],
        "rules": {text: rule_book(read_rules(text), "en") for text in ("", "turns=8", "turns=5")},
    }


def test_the_answers_are_those_that_the_game_gives():
    assert json.loads(FILE.read_bytes()) == answers()


if __name__ == "__main__":
    FILE.write_text(json.dumps(answers(), separators=(",", ":")) + "\n", "utf-8")
