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
from binary_matchbox.players import Level, player_at
from binary_matchbox.rules import PRESETS, A
from tests.bots.samples import bot_that
from tests.games import DATA
from tests.offline.hosting import ONCE
from tests.playtest.generated import (
    at_turn,
    brief_self_play,
    store,
    stored,
    table_of,
    told,
    write_folder,
)
from tests.printing.typeset import typeset_once
from tests.released.records import AFTER_EACH_TURN, IN_PLAY, RECORDS
from tests.server.clients import Browser, client
from tests.serving import served

# Each is a command line, and the record that it finds in `record.txt`.
RUNS = [
    *((f"{name} record.txt", record) for name in ("replay", "review") for record in RECORDS),
    *(("hint record.txt", record) for record in AFTER_EACH_TURN),
    ("hint record.txt", IN_PLAY + "3. B R1, A L1\n"),  # some of its moves have no reason
    ("perft record.txt --depth 1", IN_PLAY),
    ("duel random casual --rounds 4 --seed 1", ""),
    ("duel random casual --matches 4 --seed 1", ""),
    ("league wobbly.py random --rules kids --matches 4 --seed 1 --cores 1", ""),
    ("backup copy.sqlite --database database_1.sqlite", ""),
    ("profiles --database profiles.sqlite", ""),
    ("export --database database_1.sqlite", ""),
    ("playtest --database generated.sqlite --out people.html", ""),
    ("playtest generated", ""),
    ("print --out kit", ""),
    ("site --out site --server https://matchbox.test", ""),
]
SOLVER_RUNS = [
    ("solve --rules 'turns=4 specials=none'", ""),
    ("verify --rules 'turns=4 specials=none'", ""),
    ("verify --rules kids --last-round", ""),
    ("lab --rules 'turns=5 specials=phi target=40' --compare kids --out r.html", ""),
]


def tour(folder, runs):
    """Each run's command, and what it printed. In one process, numba compiles the solver once."""
    copy(DATA / "database_1.sqlite", folder)
    (folder / "wobbly.py").write_text(bot_that("assert view.round_number < 3 or view.seat is A"))
    if any(line.startswith("playtest") for line, _ in runs):
        _generate_matches(folder)
    if any(line.startswith("profiles") for line, _ in runs):
        with served(folder / "profiles.sqlite") as site, client(site.url) as http:
            Browser(http).make()
    with (
        chdir(folder),
        patch.dict(os.environ, BINARY_MATCHBOX_DATA=str(folder / "data")),
        patch.dict(PARTS, ONCE),
        brief_self_play(),
        # `perfect` may well make no error, and an empty list shows none of its keys.
        patch("binary_matchbox.playtest.self_play.player_at", lambda *_: player_at(Level.CASUAL)),
        typeset_once(),
    ):
        return [_run(line, record, folder) for line, record in runs]


def _generate_matches(folder):
    """Enough of each kind for every figure, and a few records that are too little for any."""
    tables = []
    for level in (None, Level.RANDOM):
        options = {"rules": PRESETS["quick"], "level": level}
        stopped = table_of(0, stop=at_turn(2, 2), **options)
        tables += [
            *(table_of(n, **options) for n in range(10)),
            stopped,
            told(stopped, A, "resign"),
        ]
    store(folder / "generated.sqlite", map(stored, tables))
    records = write_folder(folder / "generated", [tables[0], *tables[::12]])
    counts = {"yes": 2, "partly": 1, "no": 0}
    (records / "opinions.json").write_text(
        json.dumps({"rules": "", "fun": counts, "clear": counts})
    )
    (records / "empty.txt").touch()
    (records / "illegal.txt").write_text("Round 1\n1. A R2")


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
