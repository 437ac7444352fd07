"""Playing on from a record, and the puzzles of a last round, in the terminal."""

import io

import pytest

from binary_matchbox import A, B, read_record
from binary_matchbox.cli.play_on import play_on
from binary_matchbox.cli.saves import Slot
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach.puzzles import Theme, puzzles
from binary_matchbox.players import Level
from tests.games import EXAMPLE
from tests.released.records import WITHOUT_DEAL


@pytest.fixture
def take_up(capsys, monkeypatch):
    def take_up(text, *moment, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        play_on(Screen("en"), read_record(text), *moment)
        return " ".join(capsys.readouterr().out.split())

    return take_up


def test_it_is_saved_and_resumed_like_any_match(take_up, run):
    late = "B: Bea\nTotals A 880, B 840\n" + WITHOUT_DEAL.replace("Round 1", "Round 6")
    assert "has no deal" in take_up(late, 6, 4, B, Level.STRONG, typed="a\nquit\n")
    table = Slot(1).load()
    assert (table.names, table.match.totals) == (("Bea", "Computer (strong)"), (840, 880))
    run("play", "--resume", typed="a\n" * 100)
    assert Slot(1).load().match.outcome


def test_the_rival_is_the_last_one_played_or_the_best_that_knows_the_rules(take_up, run):
    run("play", "--level", "perfect")
    assert "same cards" in take_up(EXAMPLE, 1, 4, A)
    take_up("Rules: turns=4 burns=no\nRound 1", 1, 0, A)
    assert [Slot(number).load().computer.level for number in (2, 3)] == ["perfect", "strong"]


def test_playtest_leaves_it_out(take_up, run, data_folder):
    take_up(EXAMPLE, 1, 4, A, typed="a\n" * 5)
    figures = run("playtest", data_folder / "matches", "--json").json
    assert (figures["left_out"]["played_on"], figures["rule_sets"]) == (1, [])


def test_a_gamble_says_how_the_match_stands_and_takes_its_answer(run):
    gamble = next(puzzle for puzzle in puzzles().values() if puzzle.theme is Theme.GAMBLE)
    (own, rival), typed = gamble.totals, f"{gamble.answers[0]}\n"
    said = " ".join(run("puzzle", gamble.name, typed=typed).out.split())
    assert f"You trail {own} to {rival}" in said
    assert "That's it!" in said
    assert "Última ronda" in run("puzzle", "--theme", "arriesga", "--lang", "es").out
