import json
from datetime import timedelta

import pytest

from binary_matchbox import A, B, Ending, MatchboxError, Outcome, read_record, write_record
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import Level
from binary_matchbox.protocol.commands import Forfeit, SetName, TakeHelp
from binary_matchbox.table import (
    MatchOptions,
    SaveError,
    after_command,
    apply,
    dumps,
    loads,
    start_match,
    summary,
)
from tests.tables import NOON, after, table_of


def advance(table, seat=A, now=NOON):
    match = table.match
    return after(table, seat, match.legal_moves[-1] if match.to_move else "next_round", now)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("computer", [A, B])
def test_a_match_saved_and_opened_at_any_move_goes_on_the_same(level, computer):
    options = MatchOptions(level, names=("Añá", "#2"), computer_seat=computer)
    table = start_match("7", options, strategy_for, NOON)
    while not table.match.outcome:
        reopened, table = loads(dumps(table)), advance(table, computer.rival)
        assert advance(reopened, computer.rival) == table
    assert loads(dumps(table)) == table
    assert [event["type"] for event in table.events].count("ended") == 1
    assert table.events.last["reason"] == table.match.outcome.reason


def test_each_event_has_the_time_that_it_was_given():
    table = table_of(1, leader=A)
    table = advance(table, A, NOON + timedelta(seconds=1.5))
    table = after(table, B, "resign", NOON + timedelta(seconds=60))
    start = 1000 * NOON.timestamp()
    assert [(event["type"], event["at"] - start) for event in loads(dumps(table)).events] == [
        ("started", 0), ("moved", 1500), ("ended", 60_000),
    ]  # fmt: skip
    assert table.date == NOON.date()


def test_help_is_one_event_and_a_name_outdates_no_command():
    table = after_command(table_of(1, level=Level.RANDOM), TakeHelp(A), NOON)
    assert (table.version, apply(table, TakeHelp(A), NOON)) == (2, [])
    named = after_command(table, SetName(A, " Ana "), NOON)
    assert (named.version, loads(dumps(named)).names) == (2, ("Ana", ""))


@pytest.mark.parametrize("reason", [reason for reason in Ending if reason.is_forfeit])
def test_an_end_from_outside_the_rules_survives_a_save_and_can_be_exported(reason):
    table = after_command(advance(table_of(1, leader=A)), Forfeit(B, reason), NOON)
    reopened = loads(dumps(table))
    assert reopened.match.outcome == Outcome(A, reason)
    assert summary(reopened)["outcome"] == {"winner": "A", "reason": reason.value}
    assert read_record(write_record(reopened.record)).match.outcome.winner is A
    with pytest.raises(MatchboxError, match="already ended"):
        apply(reopened, Forfeit(A, reason), NOON)


def test_chance_picks_the_first_leader_unless_the_players_do():
    assert {table_of(seed).match.to_move for seed in range(20)} == {A, B}
    assert {table_of(seed, leader=B).match.to_move for seed in range(20)} == {B}


def test_the_public_record_and_the_computers_dice_hold_no_secret():
    table = table_of("top-secret", level=Level.RANDOM, leader=A)
    assert write_record(table.public_record) == "Date: 2030-01-02\n\nRound 1, A leads\n"
    assert "top-secret" not in table.computer.dice.seed


SAVED = json.loads(dumps(table_of(1, level=Level.RANDOM, leader=A)))


def changed(**fields):
    return json.dumps(SAVED | fields)


def followed_by(**event):
    return changed(events=[*SAVED["events"], {"at": 0, **event}])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "save.damaged"),
        ("[]", "save.damaged"),
        (b"\xff\xfe\xfd", "save.damaged"),
        (changed(format=1, record=["Round 1", "1. A R7"]), "save.damaged"),
        (changed(format=1, record=["Round 1"]), "save.damaged"),
        (changed(events=[]), "save.damaged"),
        (changed(events=SAVED["events"] * 2), "save.damaged"),
        (followed_by(type="moved", seat="B", move="R0"), "save.damaged"),
        (followed_by(type="moved", seat="A", move=7), "save.damaged"),
        (followed_by(type="ended", winner="A", reason="target"), "save.damaged"),
        (followed_by(type="danced"), "save.damaged"),
        (changed(computer={"seat": "C"}), "save.damaged"),
        (changed(format=6), "save.newer"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(text, code):
    with pytest.raises(SaveError) as refusal:
        loads(text)
    assert refusal.value.code == code
