"""Finds the bot that some words on a command line name, and the command that runs it."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from binary_matchbox.rules import MatchboxError

_JAVASCRIPT = (".js", ".mjs", ".cjs")
_RUNNER = ("-P", "-B", "-X", "utf8", "-m", "binary_matchbox.bots.runner")


@dataclass(frozen=True)
class Bot:
    """A bot is a Python file that defines `play`, or a program that answers JSON lines."""

    name: str
    """As it was typed."""
    command: tuple[str, ...]
    folder: Path
    """Where it runs."""
    python_file: Path | None = None
    syntax_check: tuple[str, ...] = ()
    """A command that fails if a program's source is broken, without running it."""

    def __str__(self) -> str:
        return self.name

    @property
    def short_name(self) -> str:
        return Path(self.command[-1]).stem


def find_bot(text: str, folder: Path) -> Bot | None:
    """A file, or else a command of several words. None if the text looks like neither."""
    path = Path(os.path.normpath(folder / os.path.expanduser(text)))  # noqa: PTH111  (never fails)
    if os.path.isfile(path):  # noqa: PTH113  (nor does this, however long the name)
        return _in_file(text, path)
    words = _words(text)
    if len(words) > 1 and (program := _program(words[0], folder)):
        return Bot(text, (program, *words[1:]), folder)
    if Path(text).suffix or Path(text).name != text:
        is_folder = os.path.isdir(path)  # noqa: PTH112
        raise MatchboxError("file.folder" if is_folder else "file.missing", path=text)
    return None


def _in_file(name: str, file: Path) -> Bot:
    suffix = file.suffix.lower()
    if suffix == ".py":
        return Bot(name, (sys.executable, *_RUNNER, str(file)), file.parent, file)
    if suffix in _JAVASCRIPT:
        if not (node := shutil.which("node")):
            raise MatchboxError("bots.no_node", bot=name)
        return Bot(name, (node, str(file)), file.parent, syntax_check=(node, "--check", str(file)))
    if not os.access(file, os.X_OK):
        raise MatchboxError("bots.not_a_program", bot=name)
    return Bot(name, (str(file),), file.parent)


def _words(command: str) -> list[str]:
    try:
        # On Windows a backslash is part of a path.
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError:
        return []


def _program(word: str, folder: Path) -> str | None:
    return shutil.which(word if Path(word).name == word else str(folder / word))
