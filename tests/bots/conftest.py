import os
from pathlib import Path
from textwrap import dedent

import pytest

from scripts.web_tools import command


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
