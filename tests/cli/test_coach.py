import datetime
import re
import shutil

import pytest

from binary_matchbox import A, read_record
from binary_matchbox.cli.hinting import chance
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach.puzzles import puzzle_of_the_day, puzzles
from binary_matchbox.strategy import library
from tests.games import DATA, EXAMPLE, ONE_AGAINST_ZERO

FILE = DATA / "example.txt"
AFTER_TURN_4 = "\n".join(EXAMPLE.splitlines()[:6])
TYPED = "\n".join(line for line in AFTER_TURN_4.splitlines() if "Deal" not in line)


def test_hint_ranks_every_legal_move_and_says_that_it_estimates(run):
    report = run("hint", "-", "--json", typed=AFTER_TURN_4).json
    legal = run("replay", "-", "--json", typed=AFTER_TURN_4).json["legal_moves"]
    margins = [move["expected_margin"] for move in report["moves"]]
    assert sorted(move["move"] for move in report["moves"]) == sorted(legal)
    assert margins == sorted(margins, reverse=True)
    assert report["moves"][0]["reason"] == "This plays the 0 and saves the 1 for a later turn."
    assert "estimate" in run("hint", "-", typed=AFTER_TURN_4).out
    assert "estimación" in run("hint", "-", "--lang", "es", typed=AFTER_TURN_4).out


def test_every_hint_has_a_line_and_says_what_it_supposes(run):
    for move in run("hint", "-", "--json", typed=AFTER_TURN_4).json["moves"]:
        assert len(move["line"]) >= 3
        assert len(move["supposes"]["rival_hand"]) == 1
        assert [len(move["supposes"]["draws"][seat]) for seat in "AB"] == [1, 2]
    assert run("hint", "-", typed=AFTER_TURN_4).out.count("A typical case: your rival holds") == 3


@pytest.mark.parametrize(
    ("totals", "said", "unsaid"),
    [
        ("A 100, B 100", "% to win the match", "This round is for the match"),
        ("A 900, B 940", "This round is for the match", "all but decided"),
        ("A 100, B 940", "all but decided", "%"),
    ],
)
def test_hints_speak_in_chances_until_the_match_is_decided(run, totals, said, unsaid):
    out = run("hint", "-", "--hand", "01", typed=f"Totals {totals}\nRound 6\n1. A R0, B R0").out
    assert said in out
    assert unsaid not in out


def test_only_what_is_certain_is_0_or_100_percent():
    screen, values = Screen("en"), (0, 0.004, 0.005, 0.5, 0.996, 1)
    assert [chance(screen, v) for v in values] == ["<1%", "<1%", "1%", "50%", ">99%", ">99%"]
    assert [chance(screen, v, is_certain=True) for v in (0, 1)] == ["0%", "100%"]


def test_hint_needs_the_hand_of_a_record_without_a_deal(run):
    refused = run("hint", "-", typed=TYPED)
    assert (refused.code, "--hand" in refused.err) == (2, True)
    told = run("hint", "-", "--hand", "01", "--json", typed=TYPED).json
    assert told["moves"] == run("hint", "-", "--json", typed=AFTER_TURN_4).json["moves"]


@pytest.mark.parametrize("command", ["hint", "review"])
def test_the_coach_works_under_any_rules_and_shows_its_progress(run, command):
    assert run(command, "-", typed=f"Rules: target=100\n{AFTER_TURN_4}").code == 0
    record = "Rules: turns=7 specials=none placement=mirror\nRound 1\n1. A R1, B R0"
    hand = ["--hand", "01"] if command == "hint" else []
    library._kept.clear()
    answer = run(command, "-", "--json", *hand, typed=record)
    assert answer.json
    assert "Studying these rules" in answer.err


def test_the_puzzle_of_the_day_comes_first_and_progress_is_kept(run):
    today = puzzle_of_the_day(datetime.date.today())
    assert today.name in run("puzzle", typed="answer\n").out
    assert "That's it!" in run("puzzle", typed=f"nonsense\n{today.answers[-1]}\n").out
    assert today.name not in run("puzzle").out
    assert run("puzzle", "--progress").out.count(" 1/") == 1


def test_a_puzzle_is_found_by_its_name_or_its_kind(run):
    wanted = next(p for p in puzzles().values() if (p.theme, p.difficulty) == ("burn", "hard"))
    assert wanted.name in run("puzzle", wanted.name.upper()).out
    assert wanted.name in run("puzzle", "--theme", "quema", "--difficulty", "hard").out
    assert run("puzzle", "nothing").code == 2


def play(run, *arguments, typed):
    return run("play", "--seed", ONE_AGAINST_ZERO, "--leader", "A", *arguments, typed=typed)


def saved(data_folder):
    return read_record((data_folder / "matches" / "1.txt").read_bytes())


def test_a_hint_in_a_match_marks_it_as_played_with_help(run, data_folder):
    assert "saves the 1" in play(run, typed="hint\n").out
    assert saved(data_folder).helped == {A}


def test_there_are_no_hints_between_people(run, data_folder):
    out = play(run, "--two-players", typed="\nhint\nreview\n")
    assert "no hints" in out.out
    assert "no hints" in out.err
    assert not saved(data_folder).helped
    assert play(run, "--two-players", "--warn", typed="").code == 2


def test_the_coach_warns_before_a_blunder_and_takes_no_for_an_answer(run, data_folder):
    def after(*answers):
        shutil.rmtree(data_folder, ignore_errors=True)
        out = play(
            run, "--warn", typed="\n".join(["R0", "R1", "R1", "R1", "delta 2 2", *answers, ""])
        ).out
        assert saved(data_folder).helped == {A}
        return out, len(saved(data_folder).match.round.history)

    (warned, moves), (_, refused), (_, insisted) = after(), after("no"), after("y")
    assert "Careful: delta 2 2 would be a blunder." in warned
    assert re.search(r"drops from \d+% to \d+%", " ".join(warned.split()))
    assert "Play it anyway?" in warned
    assert moves == refused < insisted


def test_figures_have_the_readers_decimal_mark(run):
    assert "-19,0" in run("review", FILE, "--lang", "es").out
    assert re.search(r"\d,\d", run("duel", "casual", "random", "--rounds", 4, "--lang", "es").out)
