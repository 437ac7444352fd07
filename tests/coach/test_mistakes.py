"""A round's mistakes, which must stand as puzzles without their match."""

from functools import cache

import pytest

from binary_matchbox import A, B, HouseRules, Record, read_record, write_record
from binary_matchbox.operations import Context
from binary_matchbox.operations.coach import hint, review
from binary_matchbox.operations.progress import mistakes
from binary_matchbox.rules import MatchboxError
from binary_matchbox.strategy.library import Library, open_hand_for
from binary_matchbox.table import MatchOptions, start_match
from binary_matchbox.wording import Wording
from tests.games import ONE_AGAINST_ZERO
from tests.tables import NOON, after

strategy_for = Library(open_hand_for=open_hand_for)
CONTEXT = Context(strategy_for, Wording("en"))
RULES = HouseRules(rounds=2)


@cache
def played():
    """Both people always choose their last option."""
    table = start_match(ONE_AGAINST_ZERO, MatchOptions(None, RULES), strategy_for, NOON)
    while not table.match.outcome:
        seat = table.match.to_move
        table = after(table, seat or A, str(table.match.legal_moves[-1]) if seat else "next_round")
    return write_record(Record(table.match, ("Ana", "Bea")))


def ask(**about):
    return mistakes({"record": played(), "round": 2, "seat": "A", **about}, CONTEXT)


@pytest.mark.parametrize("seat", [A, B])
def test_each_mistake_is_the_reviews_and_holds_only_what_its_player_saw(seat):
    seen = 0
    for round in review({"record": played()}, CONTEXT)["rounds"]:
        answer, own = ask(round=round["number"], seat=seat.name), round["players"][seat.name]
        assert answer["lost"] == pytest.approx(own["errors"])
        assert {one["move"] for one in answer["mistakes"]} == {m["move"] for m in own["mistakes"]}
        for one in answer["mistakes"]:
            puzzle = read_record(one["record"])
            assert (puzzle.match.round.deal, puzzle.names) == (None, ("", ""))
            assert (puzzle.match.rules, puzzle.match.to_move) == (RULES, seat)
            alone = hint({"record": one["record"], "hand": one["hand"]}, CONTEXT)
            moment = {"round": round["number"], "move": one["move"]}
            assert alone["hints"] == hint({"record": played(), **moment}, CONTEXT)["hints"]
            assert not next(h for h in alone["hints"] if one["played"] in h["moves"])["is_best"]
            seen += 1
    assert seen


def test_copied_moves_are_not_the_players():
    first = min(one["move"] for one in ask()["mistakes"])
    later = ask(copied=first + 1)
    assert later["mistakes"] == [one for one in ask()["mistakes"] if one["move"] > first]
    assert later["lost"] < ask()["lost"]


@pytest.mark.parametrize(
    ("about", "code"),
    [
        ({"round": 9}, "review.no_such_round"),
        ({"record": "Round 1, A leads\n1. A R1", "round": 1}, "review.too_soon"),
    ],
)
def test_a_round_that_is_missing_or_in_play_is_refused(about, code):
    with pytest.raises(MatchboxError) as caught:
        ask(**about)
    assert caught.value.code == code
