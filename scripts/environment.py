"""Builds `.venv` from the lock file, for `matchbox` and `check`. It needs nothing but Python."""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
# Installing the game also fetches the client's third-party files, which the last of these pins.
INPUTS = ("pyproject.toml", "uv.lock", "package-lock.json")


def prepare(*needs: str) -> None:
    """Install the game, and what these `uv export` flags add, unless that was done before."""
    inputs = b"".join((ROOT / name).read_bytes() for name in INPUTS)
    here, locked = (hashlib.sha256(data).hexdigest() for data in (os.fsencode(ROOT), inputs))
    stamp = VENV / "matchbox.stamp"
    done = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    wanted = sorted({*needs, *done[2:]})
    if done == [here, locked, *wanted]:
        return
    print(words("script.setting_up"), file=sys.stderr)
    try:
        if done and done[0] != here:  # after a move, its scripts would point at the old folder
            shutil.rmtree(VENV)
        _sync(wanted)
        stamp.write_text(" ".join([here, locked, *wanted]))
    except OSError as error:
        sys.exit(words("script.failed", reason=error, path=ROOT))
    except KeyboardInterrupt:
        sys.exit(130)


def hand_over(*arguments: str) -> None:
    """Become the environment's Python. `-P` keeps the user's folder out of the import path."""
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process, so wait for the child and leave Ctrl-C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _sync(needs: list[str]) -> None:
    from .installer import InstallError, install  # noqa: PLC0415  (slow to import, seldom needed)

    try:
        install(needs)
    except InstallError as error:
        sys.exit(error.explained())


def words(code: str, **params: object) -> str:
    from binary_matchbox.locale import system_language, translate  # noqa: PLC0415  (seldom needed)

    asked = " ".join(sys.argv).replace("=", " ").partition("--lang ")[2][:2]
    return translate(asked if asked in ("en", "es") else system_language(), code, **params)
