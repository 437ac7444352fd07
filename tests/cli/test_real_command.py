"""Through `./matchbox` itself, in other processes: by pipe, and at a pseudo-terminal."""

import json
import os
import subprocess
import sys

import pexpect
import pytest

from binary_matchbox.cli.saves import Slot
from tests.games import ROOT

SCRIPT = str(ROOT / "matchbox")
WIPE = "\x1b[2J\x1b[3J"


def matchbox(*arguments, folder, typed=b"", **settings):
    command = [sys.executable, SCRIPT, *map(str, arguments)]
    environment = os.environ | settings
    done = subprocess.run(command, input=typed, capture_output=True, cwd=folder, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


@pytest.fixture
def terminal():
    sessions = []

    def start(*arguments):
        environment = os.environ | {"TERM": "xterm"}
        sessions.append(
            pexpect.spawn(sys.executable, [SCRIPT, *arguments], env=environment, encoding="utf-8")
        )
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def test_a_whole_match_is_played_from_any_folder_and_its_record_replays(tmp_path, data_folder):
    (tmp_path / "random.py").write_text("raise SystemExit('imported from the wrong folder')")
    out = matchbox("play", "--seed", 11, folder=tmp_path, typed=b"a\n" * 400)
    record = data_folder / "matches" / "1.txt"
    report = json.loads(matchbox("replay", record, "--json", folder=tmp_path))
    assert report["totals"][report["winner"]] >= 1000
    assert {"A": "You win the match!", "B": "Computer wins the match."}[report["winner"]] in out
    assert "\x1b" not in out


def test_a_terminal_without_unicode_and_input_that_is_not_text_do_no_harm(tmp_path):
    typed = b"\xff\xfe\nayuda\na\n"
    out = matchbox("play", "--lang", "es", folder=tmp_path, typed=typed, PYTHONIOENCODING="ascii")
    assert "+---+" in out
    assert Slot(1).load().match.round.history


def test_ctrl_c_keeps_the_match(terminal):
    game = terminal("play", "--seed", "3", "--leader", "A")
    game.expect_exact("> ")
    game.sendline("R1")
    game.expect_exact("Computer starts")
    game.expect_exact("\n> ")
    game.sendintr()
    game.expect_exact("The match is saved")
    game.expect(pexpect.EOF)
    assert game.wait() == 0
    assert str(Slot(1).load().match.round.history[0].move) == "R1"


def test_two_players_never_have_both_hands_on_the_screen(terminal):
    game = terminal("play", "--two-players", "--name", "Ana", "--name", "Bea", "--seed", "4")
    on_screen, hands_shown = "", set()
    for _ in range(40):
        is_pause = game.expect_exact(["\n> ", "Press Enter"])
        on_screen = (on_screen + game.before).rpartition(WIPE)[2]
        hands = {name for name in ("Ana", "Bea") if f"{name}'s hand" in on_screen}
        assert len(hands) == (0 if is_pause else 1)
        hands_shown |= hands
        game.sendline("" if is_pause else "a")
    assert hands_shown == {"Ana", "Bea"}
