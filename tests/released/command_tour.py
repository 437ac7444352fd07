"""Runs every command that has `--json`, each as cheaply as still fills its answer."""

import json
import os
import shlex
from contextlib import chdir, redirect_stdout
from shutil import copy
from unittest.mock import patch

import pytest

from binary_matchbox.cli import main
from binary_matchbox.offline.site import PARTS
from tests.games import DATA
from tests.offline.hosting import ONCE
from tests.released.records import AFTER_EACH_TURN, IN_PLAY, RECORDS

# Each is a command line, and the record that it finds in `record.txt`.
RUNS = [
    *((f"{name} record.txt", record) for name in ("replay", "review") for record in RECORDS),
    *(("hint record.txt", record) for record in AFTER_EACH_TURN),
    ("hint record.txt", IN_PLAY + "3. B R1, A L1\n"),  # some of its moves have no reason
    ("perft record.txt --depth 1", IN_PLAY),
    ("duel random casual --rounds 4 --seed 1", ""),
    ("duel random casual --matches 4 --seed 1", ""),
    ("backup copy.sqlite --database database_1.sqlite", ""),
    ("print --out kit", ""),
    ("site --out site --server https://matchbox.test", ""),
]
SOLVER_RUNS = [
    ("solve --rules specials=none", ""),
    ("verify --rules specials=none", ""),
    ("lab --rules 'specials=phi target=100' --compare 'specials=none target=100' --out r.html", ""),
]


def tour(folder, runs):
    """Each run's command, and what it printed. In one process, numba compiles the solver once."""
    copy(DATA / "database_1.sqlite", folder)
    with (
        chdir(folder),
        patch.dict(os.environ, BINARY_MATCHBOX_DATA=str(folder / "data")),
        patch.dict(PARTS, ONCE),
    ):
        return [_run(line, record, folder) for line, record in runs]


def _run(line, record, folder):
    name, *arguments = shlex.split(line)
    (folder / "record.txt").write_text(record, "utf-8")
    printed = folder / "printed.json"
    with (
        printed.open("w", encoding="utf-8") as out,
        redirect_stdout(out),
        pytest.raises(SystemExit) as ended,
    ):
        main([name, *arguments, "--json"])
    assert ended.value.code == 0, line
    return name, json.loads(printed.read_bytes())
