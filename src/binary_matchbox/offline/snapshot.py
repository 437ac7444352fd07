"""Readies Python for a snapshot of its memory, and picks up from one, in the browser.

Starting from a snapshot skips compiling and importing every module. The build cannot make one,
since that means running Pyodide. A snapshot holds only memory: no files, and no fresh luck.
"""

import gc
import json
import pkgutil
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from binary_matchbox.locale import LANGUAGES, catalogue
from binary_matchbox.offline.engine import answer
from binary_matchbox.rules import PRESETS
from binary_matchbox.strategy.library import shipped

_PACKAGE = Path(__file__).parents[1]

_data_files: dict[Path, bytes] = {}
_generators: list[Random] = []


def prepare() -> None:
    """Does now what would otherwise hold up the first answers of every visit."""
    for module in pkgutil.walk_packages([str(_PACKAGE)], f"{_PACKAGE.name}."):
        import_module(module.name)
    for file in _PACKAGE.rglob("*.*"):
        if file.suffix not in (".py", ".pyc"):
            _data_files[file] = file.read_bytes()
    for language in LANGUAGES:
        catalogue(language)
    for rules in PRESETS.values():
        shipped(rules)
    _rehearse()
    gc.collect()
    # `random` has one, and so has `tempfile`. The game's own are of another type, and have seeds.
    _generators.extend(one for one in gc.get_objects() if type(one) is Random)
    gc.freeze()  # or a collection would soon go through all of it again


def resume() -> None:
    """Fails unless the game works, so that the page can start Python afresh."""
    for generator in _generators:
        generator.seed()
    for file, contents in _data_files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents)
    _data_files.clear()
    _ask("levels", rules="")


def _rehearse() -> None:
    """Plays a round, to fill the caches. A match's luck comes from its own seed, not this one."""
    _ask("teaching")
    match = _ask("start", seed="rehearsal", setup={"level": "perfect"})
    report = _ask("report", saved=match["saved"], seat="A")
    while moves := report["choices"]["moves"]:
        move = {"command": moves[-1]["notation"], "version": report["version"]}
        match = _ask("command", saved=match["saved"], seat="A", **move)
        report = match["report"]


def _ask(name: str, **request: object) -> Any:  # noqa: ANN401
    return json.loads(answer(name, json.dumps(request), "en"))["value"]
