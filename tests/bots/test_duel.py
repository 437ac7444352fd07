import json
import shlex
import sys
from pathlib import Path

import pytest

from binary_matchbox.bots import program
from tests.bots.samples import JAVASCRIPT, STARTER, bot_that
from tests.server.clients import wait_until

SHORT = ("--rounds", 2, "--seed", 1)


def test_the_starter_has_twenty_lines_and_beats_random(run):
    assert len(STARTER.read_text().splitlines()) == 20
    report = run("duel", STARTER, "random", "--matches", 10, "--seed", 1, "--json").json
    assert (report["levels"], report["forfeits"]) == ([str(STARTER), "random"], [0, 0])
    assert report["win_rate"] >= 0.8


def test_the_javascript_starter_plays_house_rules(run, node):
    rules = ("--rules", "turns=6 burns=no")
    report = run("duel", "random", JAVASCRIPT, *rules, "--rounds", 60, "--seed", 1, "--json").json
    assert report["forfeits"] == [0, 0]
    assert report["ci95"][1] < 0


def test_a_bot_that_uses_the_random_module_is_repeated_by_the_seed(run, write):
    bot = write(bot_that("return random.choice(list(set(map(str, view.legal_moves))))"))
    one, two = (run("duel", bot, "casual", "--rounds", 6, "--seed", 1, "--json") for _ in "12")
    assert one.json == two.json
    assert one.json["forfeits"] == [0, 0]


def test_a_bot_runs_in_its_own_folder_and_imports_its_neighbours(run, write):
    write("0", "my bots/índice.txt")
    write("INDEX = int(open('índice.txt').read())", "my bots/helper.py")
    source = bot_that("import helper", "return view.legal_moves[helper.INDEX]")
    bot = write(source + "if __name__ == '__main__':\n    print('hi')", "my bots/random.py")
    assert run("duel", bot, bot, *SHORT, "--json").json["forfeits"] == [0, 0]


def test_a_bot_runs_in_its_own_folder_when_it_is_debugged_too(run, write):
    bot = write(bot_that("print(os.listdir())"), "my bots/mine.py")
    assert run("duel", bot, "casual", *SHORT, "--debug").out.startswith("['mine.py']")
    assert Path(bot).exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_file_is_read_however_an_editor_saved_it(run, write, encoding):
    Path("mine.py").write_text(bot_that("año = 1"), encoding, newline="\r\n")
    assert run("duel", "mine.py", "casual", *SHORT, "--json").json["forfeits"] == [0, 0]


def test_each_seat_has_a_process_of_its_own(run, write):
    bot = write("seats = set()\n" + bot_that("seats.add(view.seat)", "assert len(seats) == 1"))
    assert run("duel", bot, "casual", *SHORT, "--json").json["forfeits"] == [0, 0]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("print('thinking')", ['It printed "thinking"', "line 4, in play"]),
        ('print(\'{"move": "R1"}\')', ["It printed"]),
        ("os.write(1, b'low\\n')", ['It printed "low"']),
        ("while True: os.write(1, b'x' * 9999)", ['It printed "xxx']),
        ("[][0]", ["It crashed with IndexError", "line 4, in play", "list index out of range"]),
        ("play(view, dice)", ["It crashed with RecursionError"]),
        ("input()", ["It crashed with EOFError"]),
        ("sys.exit(3)", ["It crashed with SystemExit"]),
        ("os._exit(3)", ["with the exit code 3"]),
        ("os.kill(os.getpid(), 15)", ["It crashed with SIGTERM", "line 4, in play"]),
        ("breakpoint()", ["only in a duel with --debug"]),
        ("return", ["Is a return missing?"]),
        ("return 'left'", ['It answered "left", which is not a move']),
        ("return view.legal_moves", ["It answered (R", "which is not a move"]),
        ("return PASS", ["It played pass, which is illegal: "]),
        ("raise ValueError('\\x1b[2J[red]' * 9999)", ["\\x1b[2J[red]"]),
    ],
)
def test_a_fault_forfeits_with_its_cause_and_position_and_the_duel_goes_on(run, write, line, told):
    result = run("duel", write(bot_that(line)), "casual", *SHORT, "--json")
    assert (result.json["forfeits"], result.json["mean_margin"]) == ([2, 0], -255)
    assert all(part in result.err for part in (*told, "Round 1, turn 1", "Its hand: "))
    assert result.err.count("mine.py forfeits.") == 1
    assert len(result.err) < 3000
    assert "\x1b" not in result.err
    assert "runner.py" not in result.err


def test_one_fault_costs_only_its_own_match(run, write):
    first_time = "if not os.path.exists('once'): open('once', 'w'); os._exit(1)"
    result = run("duel", "casual", write(bot_that(first_time)), "--matches", 4, "--lang", "es")
    assert "mine.py perdió una vez por descalificación." in result.out


def test_a_bot_that_hangs_three_times_is_asked_no_more(run, write):
    bot = write(bot_that("while True: pass"))
    result = run("duel", bot, "casual", "--matches", 1000, "--move-time", 0.05, "--json")
    assert (result.json["forfeits"], result.json["win_rate"]) == ([1000, 0], 0)
    assert "It gave no answer in 0.05 s." in result.err


def test_an_endless_loop_is_shown_by_its_line(run, write, monkeypatch):
    ask = program.Program.ask

    def until_it_loops(running, line, seconds):
        try:
            return ask(running, line, seconds if line == "{}" else 0)
        except TimeoutError:
            wait_until(lambda: running.remarks)
            raise

    monkeypatch.setattr(program.Program, "ask", until_it_loops)
    monkeypatch.setattr(program, "_SECONDS_TO_LEAVE", 600)
    bot = write(bot_that("while os.write(2, b'thinking\\n'): time.sleep(0.1)"))
    result = run("duel", bot, "casual", *SHORT)
    assert 'mine.py", line 4, in play' in result.err
    assert "runner.py" not in result.err


def test_a_bot_may_end_a_worker_that_it_has_forked(run, write):
    forks = "if not (worker := os.fork()): os.kill(os.getpid(), 15)", "os.waitpid(worker, 0)"
    result = run("duel", write(bot_that(*forks)), "casual", *SHORT, "--json")
    assert result.json["forfeits"] == [0, 0]


def test_the_last_words_of_a_bot_are_shown_once(run, write):
    first_time = "if not os.path.exists('once'): open('once', 'w'); os.write(2, b'ow'); os._exit(1)"
    result = run("duel", write(bot_that(first_time)), "casual", *SHORT)
    assert [line for line in result.err.splitlines() if line.endswith(" ow")] == ["mine.py> ow"]


def test_javascript_with_a_syntax_error_is_refused(run, write, node):
    result = run("duel", write("\nconst = 1;", "mine.mjs"), "casual")
    assert (result.code, result.out) == (2, "")
    assert all(part in result.err for part in ("cannot play.", "mine.mjs:2", "SyntaxError"))
    assert "node:internal" not in result.err


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def play(view, dice)\n    pass", "line 1"),
        ("def Play(view, dice): pass", "no function called play"),
        ("import no_such_thing", "No module named 'no_such_thing'"),
    ],
)
def test_a_file_that_is_no_bot_is_refused(run, write, source, told):
    result = run("duel", write(source), "casual")
    assert (result.code, result.out) == (2, "")
    assert "mine.py cannot play." in result.err
    assert told in result.err


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("missing.py", "missing.py: There is no such file."),
        ("mine", "write mine.py"),
        ("notes.txt", "give the whole command in quotes"),
        ("./folder", "This is a folder"),
        ("perfcet", "You can also give a bot's file."),
        ("x" * 5000, "There is no level"),
    ],
    ids=lambda text: text[:12],
)
def test_a_name_that_leads_to_no_player_is_refused(run, write, name, told):
    write(bot_that()), write("", "notes.txt"), write("", "folder/file")
    result = run("duel", name, "casual")
    assert result.code == 2
    assert told in result.err


def test_standard_error_is_shown_as_text_and_within_a_limit(run, write):
    bot = write(bot_that("print('\\x1b[2J[b]\\n' * 500, file=sys.stderr)"))
    result = run("duel", bot, "casual", *SHORT, "--json")
    assert result.json["forfeits"] == [0, 0]
    assert result.err.count("mine.py> \\x1b[2J[b]") == 200
    assert "the rest are not shown" in result.err


def test_debugging_allows_print_and_plays_the_same_moves(run, write):
    choice = "return dice.now(view).choice(view.legal_moves)"
    plain = run("duel", write(bot_that(choice)), "casual", *SHORT)
    debugged = run("duel", write(bot_that("print('here')", choice)), "casual", *SHORT, "--debug")
    assert debugged.out.startswith("here\n")
    assert debugged.out.replace("here\n", "") == plain.out


def test_leaving_the_debugger_stops_the_duel(run, write):
    bot = write(bot_that("import bdb", "raise bdb.BdbQuit"))
    result = run("duel", bot, "casual", "--debug")
    assert (result.code, result.out) == (130, "")


@pytest.mark.parametrize(
    ("answer", "forfeits"),
    [("json.dumps({'move': asked['legal_moves'][0]})", 0), ("asked['legal_moves'][0]", 2)],
)
def test_a_command_in_quotes_answers_json_lines(run, write, answer, forfeits):
    source = f"import json, sys\nfor asked in map(json.loads, sys.stdin): print({answer})"
    command = shlex.join([sys.executable, write(source, "a program.py")])
    result = run("duel", command, "casual", *SHORT, "--json")
    assert result.json["forfeits"] == [forfeits, 0]
    assert (json.dumps({"move": "R1"}) in result.err) is bool(forfeits)
