from dataclasses import replace

import pytest
from hypothesis import given

from binary_matchbox import (
    R0,
    R1,
    STANDARD,
    A,
    B,
    Deal,
    Ending,
    HouseRules,
    IllegalMoveError,
    Match,
    Outcome,
    Round,
    SetupError,
)
from tests.games import matches, placing

WINNER_ONLY = HouseRules(scoring="winner")


def ending(a, b, totals=(0, 0), rules=STANDARD, leader=A):
    """A match whose round has just ended with these scores."""
    rows = [f"{a:08b}", f"{b:08b}"]
    last = rows[leader.rival][-1]
    rows[leader.rival] = rows[leader.rival][:-1]
    round = Round(placing(*rows, leader, rules), (last, last), None, ())
    match = replace(Match.start(rules=rules, totals=totals), round=round)
    return match.play(R1 if last == "1" else R0)


def test_both_players_bank_their_rows():
    assert ending(174, 193, totals=(10, 20)).totals == (184, 213)


def test_under_winner_scoring_only_the_higher_row_is_banked_and_nothing_on_a_tie():
    assert ending(174, 193, rules=WINNER_ONLY).totals == (0, 193)
    assert ending(170, 170, rules=WINNER_ONLY).totals == (0, 0)


@pytest.mark.parametrize(
    ("totals", "outcome"),
    [
        pytest.param((825, 0), None, id="one short"),
        pytest.param((826, 0), Outcome(A, Ending.TARGET), id="exactly, in a lost round"),
        pytest.param((900, 882), Outcome(B, Ending.TARGET), id="both, so the higher"),
        pytest.param((900, 881), None, id="both and equal, so another round"),
    ],
)
def test_the_target_is_checked_at_the_end_of_a_round(totals, outcome):
    assert ending(174, 193, totals).outcome == outcome


@pytest.mark.parametrize("rules", [STANDARD, WINNER_ONLY])
def test_255_wins_whatever_the_totals(rules):
    assert ending(0, 255, (999, 0), rules).outcome == Outcome(B, Ending.PERFECT_SCORE)


def test_the_loser_of_a_round_leads_the_next():
    assert ending(174, 193).next_round().to_move is A
    assert ending(193, 174).next_round().to_move is B


@pytest.mark.parametrize("leader", [A, B])
def test_after_a_tied_round_whoever_led_turn_8_leads(leader):
    assert ending(170, 170, leader=leader).next_round().to_move is leader


def test_a_new_round_resets_everything_but_the_totals():
    deal = Deal.seeded(1)
    match = ending(174, 193).next_round(deal)
    assert (match.round, match.round_number, match.totals) == (Round.start(deal), 2, (174, 193))
    assert (match.view(B).round_number, match.view(B).totals) == (2, (174, 193))


def test_a_round_must_be_finished_before_the_next():
    with pytest.raises(IllegalMoveError, match="not finished"):
        Match.start().next_round()


def test_resigning_ends_the_match():
    match = Match.start().resign(B)
    assert match.outcome == Outcome(A, Ending.RESIGNATION)
    assert (match.to_move, match.legal_moves, match.view(A).legal_moves) == (None, (), ())
    for act in (lambda: match.play(R0), match.next_round, lambda: match.resign(A)):
        with pytest.raises(IllegalMoveError, match="already ended"):
            act()


@pytest.mark.parametrize("start", [{"totals": (1000, 0)}, {"totals": (-1, 0)}, {"round_number": 0}])
def test_a_match_cannot_be_joined_where_none_could_be(start):
    with pytest.raises(SetupError):
        Match.start(**start)


def test_both_seats_are_truthy():
    assert all([A, B])


@given(matches())
def test_the_public_match_hides_only_the_deal_of_a_round_in_play(match):
    for round, shown in zip(match.rounds.values(), match.public().rounds.values(), strict=True):
        assert shown == (round if round.is_over or match.outcome else round.without_deal())
