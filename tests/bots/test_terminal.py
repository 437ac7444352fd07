from pathlib import Path

from binary_matchbox import read_record
from binary_matchbox.playtest.played import names_the_computer
from tests.bots.samples import bot_that
from tests.games import DATA

LAST = bot_that("return view.legal_moves[-1]")
START = ("--seed", 1, "--leader", "B", "--rules", "quick")


def test_a_match_against_a_bot_goes_on_from_another_folder(run, write, data_folder, monkeypatch):
    bot = write(LAST, "my bots/last.py")
    assert "You are playing the bot my bots/last.py." in run("play", "--level", bot, *START).out
    assert "my bots/last.py 0" in run("saved").out
    run("play", "--level", bot, *START, typed="a\n" * 200)
    monkeypatch.chdir(data_folder)
    assert run("play", "--resume", 1, typed="a\n" * 200).code == 0
    resumed, whole = (read_record(Path(f"matches/{n}.txt").read_bytes()) for n in (1, 2))
    assert resumed.match.outcome
    assert not resumed.match.outcome.reason.is_forfeit
    assert resumed.match == whole.match
    assert names_the_computer(resumed.names[1])


def test_a_saved_match_waits_while_its_bot_is_missing_or_broken(run, write):
    run("play", "--level", write(LAST), *START)
    Path("mine.py").unlink()
    assert "mine.py: There is no such file." in run("play", "--resume").err
    write("def")
    assert run("play", "--resume").code == 2
    write(LAST)
    assert "Your hand:" in run("play", "--resume").out


def test_a_bots_fault_gives_the_person_the_match(run, write):
    result = run("play", "--level", write(bot_that("1 / 0")), *START)
    assert "ZeroDivisionError" in result.err
    assert "You win the match" in result.out


def test_a_record_is_played_on_against_a_bot(run, write):
    result = run("review", DATA / "example.txt", "--play-on", "A", "--level", write(LAST))
    assert "You are playing the bot mine.py." in result.out
