import json

import pytest

from binary_matchbox import A, B, write_record
from binary_matchbox.players import Level, player_at
from binary_matchbox.strategy import shipped
from binary_matchbox.table import SaveError, Table, dumps, loads


def advance(table):
    match = table.match
    if match.to_move is B:
        return table.play_computer(player_at(table.computer.level, shipped()))
    return table.play(A, match.legal_moves[-1]) if match.to_move else table.next_round()


@pytest.mark.parametrize("level", Level)
def test_a_match_saved_and_opened_at_any_move_goes_on_the_same(level):
    table = Table.open("7", level=level, names=("Añá", "#2"))
    while not table.match.outcome:
        reopened, table = loads(dumps(table)), advance(table)
        assert advance(reopened) == table
    assert loads(dumps(table)) == table


def test_chance_picks_the_first_leader_unless_the_players_do():
    assert {Table.open(str(seed)).match.to_move for seed in range(20)} == {A, B}
    assert {Table.open(str(seed), leader=B).match.to_move for seed in range(20)} == {B}


def test_the_public_record_and_the_computers_dice_hold_no_secret():
    table = Table.open("top-secret", level=Level.RANDOM, leader=A)
    assert write_record(table.public_record) == "Round 1, A leads\n"
    assert "top-secret" not in table.computer.dice.seed


def changed(**fields):
    return json.dumps(json.loads(dumps(Table.open("1", level=Level.RANDOM))) | fields)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "save.damaged"),
        ("[]", "save.damaged"),
        (b"\xff\xfe\xfd", "save.damaged"),
        (changed(record=["Round 1", "1. A R7"]), "save.damaged"),
        (changed(record=["Round 1"]), "save.damaged"),
        (changed(computer={"seat": "C"}), "save.damaged"),
        (changed(format=2), "save.newer"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(text, code):
    with pytest.raises(SaveError) as refusal:
        loads(text)
    assert refusal.value.code == code
