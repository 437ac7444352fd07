"""The wheel, installed away from the checkout and without any extra, does all that a player needs.

Set INSTALLED to another installation's `binary-matchbox` to try that one instead.
"""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.installer import uv
from tests.games import ROOT


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    if "INSTALLED" in os.environ:
        return os.environ["INSTALLED"]
    folder = tmp_path_factory.mktemp("installed")
    venv, pins = folder / "venv", folder / "pins.txt"
    uv(
        "build", ROOT, "--out-dir", folder, "--python", sys.executable
    )  # by way of the source archive
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "--output-file", pins)
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", pins, *folder.glob("*.whl"))
    return shutil.which("binary-matchbox", path=venv / ("Scripts" if os.name == "nt" else "bin"))


@pytest.fixture
def installed(program, tmp_path):
    def run(*arguments, typed="", code=0):
        command = [program, *map(str, arguments)]
        done = subprocess.run(command, input=typed, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    return run


def test_a_match_is_played_in_the_terminal_and_reviewed(installed, data_folder):
    played = installed("play", "--level", "perfect", "--rules", "target=100", typed="a\n" * 60)
    assert re.search("wins? the match", played)
    review = json.loads(installed("review", data_folder / "matches" / "1.txt", "--json"))
    assert review["players"]["A"]["errors"] > 0
    assert "La mejor jugada es" in installed("puzzle", "--lang", "es", typed="solución\n")


def test_the_kit_is_printed(installed, tmp_path):
    installed("print", "--out", "kit")
    for name in ("cards", "rules", "box"):
        assert (tmp_path / "kit" / f"{name}.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("command", ["solve", "lab"])
def test_a_command_that_needs_an_extra_names_it(installed, command):
    assert "[lab]" in installed(command, code=2)


def test_a_match_is_played_in_the_browser_and_reviewed(program, tmp_path, visit):
    command = [program, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            player = visit(url=re.search(r"http://[\d.:]+", server.stdout.readline())[0])
            player.start(target=100)
            player.step_until(".score-sheet")
            player.press("Review")
            expect(player.page.locator(".graph")).to_be_visible(timeout=60_000)
            player.page.close()
        finally:
            server.terminate()
