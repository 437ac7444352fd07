"""A match that starts from a moment of a record."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from binary_matchbox import A, B, Match, MatchboxError, Seat, read_record, write_record
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.coach import review_match
from binary_matchbox.strategy.library import Library
from binary_matchbox.table import Moment, dumps, loads, seat_report, start_match, summary
from binary_matchbox.table.requests import match_options
from tests.games import DATA, EXAMPLE, round_states
from tests.released.records import MOVES, WITHOUT_DEAL
from tests.tables import NOON, after, table_of

LATE = "Totals A 880, B 840\n" + EXAMPLE.replace("Round 1", "Round 6")


def taken_up(record=LATE, round=6, move=6, seat="A", seed="1", hand=None, **setup):
    moment = {"record": record, "round": round, "move": move, "seat": seat, "hand": hand}
    options = match_options({"moment": moment, **setup})
    return start_match(seed, options, Library(strategy_for), NOON)


def to_the_end(table):
    while not table.match.outcome:
        table = after(table, A, (*table.match.legal_moves, "next_round")[0])
    return table


@given(round_states(), st.sampled_from(Seat), st.data())
def test_seat_a_gets_exactly_what_the_chosen_seat_had(states, seat, data):
    round = states[-1]
    moves = data.draw(st.integers(0, len(round.history) - 1))
    then, rules = states[moves], round.position.rules
    moment = Moment.of(Match(round, 1, round.points), 1, moves).with_a_as(seat)
    now = table_of(1, rules=rules, moment=moment).match.round
    assert now.position.rows == seat.pair(*then.position.rows)
    assert now.hands == seat.pair(*then.hands)
    assert (now.deal.deck, now.legal_moves) == (then.deal.deck, then.legal_moves)
    assert (now.to_move is A) == (then.to_move is seat)


@given(round_states(dealt=False))
def test_a_round_without_a_deal_gets_one_with_which_all_its_moves_can_be_played(states):
    round = states[-1]
    moment = Moment.of(Match(round, 1, round.points), 1, 0)
    whole = replace(moment, moves=tuple(step.move for step in round.history))
    assert whole.match(round.position.rules).round.position == round.position


def test_the_cards_fit_the_hand_that_the_review_shows():
    match = read_record(WITHOUT_DEAL).match
    [reviewed] = review_match(match)
    for moves, (step, verdict, *_) in enumerate(reviewed.moves):
        round = Moment.of(match, 1, moves, verdict.hand).match(match.rules).round
        assert sorted(round.hands[step.seat]) == sorted(verdict.hand)


def test_a_hand_counts_for_more_than_the_moves_that_came_later():
    assert MOVES[0] == "R1"
    table = taken_up(WITHOUT_DEAL, 1, 0, hand="00")
    assert table.match.round.hands[A] == "00"


@pytest.mark.parametrize("level", ["random", "casual", "bonfire", "strong", "perfect"])
@pytest.mark.parametrize(("seat", "totals"), [("A", (880, 840)), ("B", (840, 880))])
def test_it_goes_on_to_the_end_with_a_save_and_a_record_of_its_own(level, seat, totals):
    table = taken_up(seat=seat, level=level)
    assert (table.match.round_number, table.match.totals, table.helped) == (6, totals, {A})
    assert summary(table)["played_on"] == {"round": 6, "move": 6}
    table = to_the_end(table)
    assert loads(dumps(table)) == table
    assert read_record(write_record(table.record)) == table.record
    assert table.match.starting_totals == totals


def test_the_computer_moves_at_once_if_it_is_to_move_and_its_hand_stays_hidden():
    report = seat_report(taken_up(move=0, seat="B"), A)
    assert [frame["move"]["seat"] for frame in report["frames"][1:]] == ["B"]
    assert {card for frame in report["frames"] for card in frame["hands"]["B"]} == {"?"}


def test_from_a_rounds_end_its_result_stands_and_the_next_deal_is_the_tables_own():
    tables = [taken_up(EXAMPLE, 1, len(MOVES), seed=seed) for seed in "12"]
    assert [result["points"] for result in tables[0].results] == [{"A": 174, "B": 193}]
    assert len({after(table, A, "next_round").match.round.deal for table in tables}) == 2


def test_a_resignation_is_not_copied():
    assert taken_up(EXAMPLE + "A resigns", 1, len(MOVES)).match.outcome is None


def test_the_records_house_rules_hold():
    table = to_the_end(taken_up("Rules: turns=4 rounds=2\nRound 1\n1. B R1", 1, 1))
    assert (table.match.rules.turns, table.match.round_number) == (4, 2)


def test_two_people_are_both_helped():
    assert taken_up(level=None).helped == {A, B}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"round": 5}, "review.no_such_round"),
        ({"move": -1}, "review.no_such_move"),
        ({"move": len(MOVES) + 1}, "review.no_such_move"),
        ({"move": len(MOVES)}, "play_on.over"),
        ({"move": 0, "hand": "11"}, "hint.other_hand"),
        ({"rules": "quick"}, "play_on.own_rules"),
        ({"leader": "A"}, "play_on.own_rules"),
    ],
)
def test_a_moment_that_cannot_be_played_is_refused(changes, code):
    with pytest.raises(MatchboxError) as refused:
        taken_up(**changes)
    assert refused.value.code == code


def test_only_such_a_save_is_closed_to_older_versions():
    assert [json.loads(dumps(table))["format"] for table in (table_of(1), taken_up())] == [2, 3]


def test_a_stored_save_opens_whole():
    table = loads((DATA / "taken_up_3.json").read_bytes())
    assert (table.match.round_number, table.match.totals, table.helped) == (6, (840, 880), {A})
    assert [str(step.move) for step in table.match.round.history[:6]] == MOVES[:6]
