"""Each script runs on the shipped Python alone, since a snapshot changes its whole process."""

import io
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.offline.hosting import parts

PLAY = """if True:
    import json
    from binary_matchbox.offline.engine import answer
    def ask(name, **request):
        return json.loads(answer(name, json.dumps(request), "es"))["value"]
    for level in ("random", "casual", "strong", "perfect"):
        saved = ask("start", seed="1", setup={"level": level})["saved"]
        while moves := (report := ask("report", saved=saved, seat="A"))["choices"]["moves"]:
            move = {"command": moves[0]["notation"], "version": report["version"]}
            saved = ask("command", saved=saved, seat="A", **move)["saved"]
        print(ask("record", saved=saved, seat="A"))
"""
RESTORE = """if True:
    import shutil
    from binary_matchbox.offline import snapshot
    snapshot.prepare()
    shutil.rmtree("binary_matchbox")
    snapshot.resume()
"""


@pytest.fixture
def run(tmp_path):
    ZipFile(io.BytesIO(parts()["game"]["python.zip"])).extractall(tmp_path)

    def run(script, hash_seed="0"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-S", "-B", "-c", script]
        return subprocess.check_output(command, cwd=tmp_path, env=environment)

    return run


def test_neither_a_snapshot_nor_its_hash_seed_changes_how_a_match_goes(run):
    ordinary = run(PLAY, hash_seed="1")
    assert ordinary.count(b"\n8. ") == 4
    assert run(RESTORE + PLAY, hash_seed="2") == ordinary


def test_resuming_puts_back_every_data_file(run, tmp_path):
    def data_files():
        return {f: f.read_bytes() for f in tmp_path.rglob("*.*") if f.suffix != ".py"}

    before = data_files()
    run(RESTORE)
    assert data_files() == before != {}
    assert not list(tmp_path.rglob("*.py"))
