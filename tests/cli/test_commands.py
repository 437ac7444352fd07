import pytest

from tests.games import DATA, EXAMPLE


def test_replay_reports_a_finished_round(run):
    report = run("replay", DATA / "example.txt", "--json").json
    assert report["rounds"][0]["rows"] == {"A": "10101110", "B": "11000001"}
    assert report["rounds"][0]["scores"] == report["totals"] == {"A": 174, "B": 193}
    assert (report["winner"], report["to_move"], report["legal_moves"]) == (None, None, [])


def test_replay_reports_who_is_to_move_in_record_notation_in_any_language(run):
    report = run("replay", "-", "--json", "--lang", "es", typed="Round 1\n1. B R1, A R0").json
    assert (report["to_move"], report["totals"]) == ("A", {"A": 0, "B": 0})
    assert report["legal_moves"] == ["delta 1 1", "phi 1", "pass"]


def test_replay_reports_the_winner(run):
    report = run("replay", "-", "--json", typed=EXAMPLE + "B resigns").json
    assert (report["winner"], report["ending"]) == ("A", "resignation")


def test_replay_shows_every_turn_and_the_result(run):
    lines = [" ".join(line.split()) for line in run("replay", DATA / "example.txt").out.split("\n")]
    assert "2 A L0, B R0, B delta 2 1 00 = 0 10 = 2" in lines
    assert "B wins round 1, 193 to 174." in lines


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "line 4: Bea does not hold a 1."), ("es", "línea 4: Bea no tiene ningún 1")],
)
def test_a_bad_record_exits_with_2_and_its_line_and_cause(run, language, message):
    record = "B: Bea\n" + EXAMPLE.replace("A R1, B R0", "A R1, B R1")
    result = run("--lang", language, "replay", "-", "--json", typed=record)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


@pytest.mark.parametrize("tail", ["", "9. A R1", "\x1b[2J"])
def test_names_and_quoted_words_stay_text(run, tail):
    names = "A: [red]x[/] :smile: {a}\nB: \x1b]0;t\x07\x9b\u202e\nRules: target=100\n"
    result = run("replay", "-", typed=names + EXAMPLE + tail)
    shown = result.out + result.err
    assert not set(shown) & set("\x1b\x07\x9b\u202e")
    assert "\\x1b" in shown
    assert tail or "[red]x[/] :smile: {a}" in shown


def test_a_huge_file_is_refused_without_being_read(run, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2**36)
    assert "over 1 MB" in run("replay", tmp_path / "huge.txt").err


def test_perft_counts_from_the_end_of_a_record(run):
    assert run("perft", DATA / "perft.txt", "--depth", 5, "--json").json["count"] == 116
    assert run("perft", "-", "--depth", 1, "--json", typed="Round 1\nA resigns").json["count"] == 0
    assert "11 sequences" in run("perft", DATA / "perft.txt", "--depth", 3).out


@pytest.mark.parametrize(("unit", "key"), [("rounds", "mean_margin"), ("matches", "win_rate")])
def test_a_duel_gives_a_repeatable_figure_inside_its_interval(run, unit, key):
    arguments = ("duel", "casual", "random", f"--{unit}", 20, "--seed", 1)
    report = run(*arguments, "--json").json
    assert report == run(*arguments, "--json").json
    assert 0.5 < report["ci95"][0] < report[key] <= report["ci95"][1]
    assert f"20 {unit}" in run(*arguments).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "missing.txt"], "no such file"),
        (["replay", DATA], "folder"),
        (["perft", DATA / "perft.txt", "--depth", -1], "--depth"),
        (["duel", "casual", "wizard"], 'no level "wizard"'),
        (["duel", "casual", "random", "--rounds", 2, "--matches", 2], "not both"),
        (["play", "--rules", "target=7"], "from 10 to 5000"),
        (["play", "--two-players", "--level", "casual"], "not both"),
        (["play", "--leader", "C"], "A or B"),
        (["play", "--name", "x", "--name", "y"], "more names than people"),
        (["play", "--resume"], "no unfinished match"),
        (["play", "--resume", 4], "no saved match 4"),
        (["play", "--resume", "--seed", 0], "no other options"),
        (["play", "--lang", "fr"], "en or es"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, arguments, cause):
    result = run(*arguments)
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


def test_the_help_is_in_the_chosen_language(run):
    assert "Dos personas" in run("play", "--help", "--lang=es").out
    assert "Two people" in run("play", "--help").out


@pytest.mark.parametrize("command", ["replay", "review", "hint", "perft --depth 1"])
def test_every_command_shows_the_lines_that_it_passed_over(run, command):
    record = "Round 1\nDeal A 10, B 00, deck 111101001010\n1. A R1\n"
    titled = f"[b]Club[/b] night\x1b[2J\n{record}Sent from my phone"
    clean, shown = (run(*command.split(), "-", typed=text) for text in (record, titled))
    assert (shown.out, clean.err) == (clean.out, "")
    assert shown.err.splitlines()[1:] == ["  [b]Club[/b] night\\x1b[2J", "  Sent from my phone"]
    listed = run(*command.split(), "-", "--json", typed=titled)
    assert listed.json["skipped"] == ["[b]Club[/b] night\x1b[2J", "Sent from my phone"]
    assert listed.err == ""
