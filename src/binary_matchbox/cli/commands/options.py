"""Arguments that several commands share, and how each is read."""

import secrets
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from binary_matchbox.cli.folders import data_folder
from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import LANGUAGES, Message, translate
from binary_matchbox.players import LADDER, Level
from binary_matchbox.records import MAX_BYTES, Record, RecordError, fold, read_record, read_rules
from binary_matchbox.rules import HouseRules, MatchboxError, Seat

Choice = TypeVar("Choice", bound=StrEnum)

AsJson = Annotated[bool, typer.Option("--json", help="cli.json")]
RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="cli.file")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="RULES", help="cli.rules")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="cli.seed")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="BINARY_MATCHBOX_DATABASE", help="cli.serve.database"),
]


def chosen_database(database: str | None) -> str | Path:
    return database or data_folder() / "matches.sqlite"


def open_record(path: str, screen: Screen, *, as_json: bool) -> Record:
    """Shows the lines that were passed over, unless the command's JSON is to list them."""
    record = _read_file(path)
    if record.skipped and not as_json:
        screen.warn(Message("record.skipped"))
        lines = (f"  {screen.quote(line)}" for line in record.skipped)
        screen.errors.print("\n".join(lines), soft_wrap=True)
    return record


def _read_file(path: str) -> Record:
    # One byte more than the limit is enough to refuse a file, however large it is.
    try:
        if path == "-":
            return read_record(sys.stdin.buffer.read(MAX_BYTES + 1))
        with Path(path).open("rb") as file:
            return read_record(file.read(MAX_BYTES + 1))
    except RecordError as cause:
        raise MatchboxError("file.refused", path=path, cause=cause) from None
    except FileNotFoundError:
        raise MatchboxError("file.missing", path=path) from None
    except IsADirectoryError:
        raise MatchboxError("file.folder", path=path) from None
    except OSError as error:
        raise MatchboxError("file.unreadable", path=path, reason=error.strerror) from None


def house_rules(text: str | None) -> HouseRules:
    try:
        return read_rules(text or "")
    except MatchboxError as cause:
        raise MatchboxError("cli.bad_rules", cause=cause) from None


def level_named(name: str) -> Level:
    """The level that has this name, or whose rival has it, in either language."""
    for level in Level:
        codes = f"level.{level}", f"rival.{level}"
        if fold(name) in (fold(translate(lang, code)) for lang in LANGUAGES for code in codes):
            return level
    raise MatchboxError("cli.bad_level", text=name, levels=", ".join([Level.RANDOM, *LADDER]))


def named(kind: type[Choice], name: str, option: str) -> Choice:
    """The choice that has this name, or whose title in either language starts with it."""
    for choice in kind:
        titles = (translate(language, f"{option[2:]}.{choice}") for language in LANGUAGES)
        if fold(name) in (choice, *(fold(title.split()[0]) for title in titles)):
            return choice
    raise MatchboxError("cli.bad_choice", option=option, text=name, choices=", ".join(kind))


def seat_named(name: str, option: str) -> Seat:
    if name.upper() not in Seat.__members__:
        raise MatchboxError("cli.bad_seat", option=option, text=name)
    return Seat[name.upper()]


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(128) if seed is None else seed
