import os
from pathlib import Path
from textwrap import dedent

import pytest

from scripts.web_tools import command
from tests.bots.samples import UNHURRIED


@pytest.fixture
def run(run, monkeypatch):
    """No bot runs out of time because the machine is busy, unless its test gives it a limit."""
    monkeypatch.setattr("binary_matchbox.bots.player.SECONDS_TO_START", 600)

    def unhurried(command, *arguments, **typed):
        limit = UNHURRIED if command in ("duel", "league", "play", "connect") else ()
        return run(command, *limit, *arguments, **typed)  # of two limits, the later holds

    return unhurried


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the folder where the test runs its commands, and gives its name."""
    monkeypatch.chdir(tmp_path)

    def write(source, name="mine.py"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(dedent(source), "utf-8")
        return name

    return write


@pytest.fixture
def node(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(command("")[0]).parent), prepend=os.pathsep)
