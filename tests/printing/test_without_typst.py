"""Where Typst is missing or does not load, only printing is lost."""

import os
import subprocess
import sys

import httpx
import pytest

from tests.serving import process_serving

pytestmark = pytest.mark.fault


@pytest.fixture(autouse=True)
def broken_typst(tmp_path, monkeypatch):
    (tmp_path / "typst.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "binary_matchbox", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


def test_a_match_is_played():
    assert "the match" in run("play", "--rules", "target=100", typed="a\n" * 60).stdout


@pytest.mark.parametrize("command", ["print", "site"])
def test_a_command_that_needs_it_says_so_and_writes_nothing(command, tmp_path):
    done = run(command, "--out", tmp_path / "out")
    assert done.returncode == 2
    assert "need Typst" in done.stderr
    assert not (tmp_path / "out").exists()


def test_the_server_refuses_only_the_kit():
    with process_serving() as server, httpx.Client(base_url=server.url, timeout=60) as http:
        for file in ("cards.pdf", "tabletop.zip"):
            answer = http.get(f"/api/v1/kit/{file}")
            assert (answer.status_code, answer.json()["code"]) == (501, "print.no_typst")
        assert http.post("/api/v1/matches", json={"level": "casual"}).is_success
