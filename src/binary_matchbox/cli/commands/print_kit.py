"""`print`: writes the print-and-play kit into a folder."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer
from rich.text import Text

from binary_matchbox.cli.folders import write_whole
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.terminal.keyboard import command_in
from binary_matchbox.locale import Message
from binary_matchbox.printing import (
    DOCUMENTS,
    MATCHBOX_DEPTH,
    Backs,
    Box,
    Options,
    Paper,
    Size,
    cards_in_play,
    make_kit,
)
from binary_matchbox.records import write_rules
from binary_matchbox.rules import STANDARD, MatchboxError

from .options import AsJson, Rules, house_rules

FOLDER = Path("binary-matchbox-kit")


def print_kit(
    context: typer.Context,
    out: Annotated[
        Path, typer.Option(metavar="DIR", readable=False, help="cli.print.out")
    ] = FOLDER,
    rules: Rules = None,
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, help="cli.print.paper")
    ] = Options.paper,
    size: Annotated[Size, typer.Option(case_sensitive=False, help="cli.print.size")] = Options.size,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="cli.print.low_ink")] = False,
    bleed: Annotated[bool, typer.Option("--bleed", help="cli.print.bleed")] = False,
    backs: Annotated[
        Backs, typer.Option(case_sensitive=False, help="cli.print.backs")
    ] = Options.backs,
    offset_x: Annotated[float, typer.Option(metavar="MM", help="cli.print.offset_x")] = 0,
    offset_y: Annotated[float, typer.Option(metavar="MM", help="cli.print.offset_y")] = 0,
    thickness: Annotated[
        float, typer.Option(metavar="MM", help="cli.print.thickness")
    ] = Options.thickness,
    seed: Annotated[int, typer.Option(metavar="N", help="cli.print.seed")] = Options.seed,
    force: Annotated[bool, typer.Option("--force", help="cli.print.force")] = False,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    options = Options(
        screen.language, paper, size, low_ink, bleed, backs, offset_x, offset_y, thickness, seed,
        house_rules(rules),
    )  # fmt: skip
    kit = make_kit(options)
    try:
        _save(screen, kit, out, force=force)
    except OSError as error:
        raise MatchboxError("print.unwritable", path=out, reason=error.strerror) from None

    stack = Box.for_kit(options).stack
    if size is Size.POCKET and stack > MATCHBOX_DEPTH:
        screen.warn(Message("print.too_deep", stack=ceil(stack), depth=MATCHBOX_DEPTH))
    if as_json:
        chosen = asdict(options) | {"rules": write_rules(options.rules)}
        screen.show_json({"folder": str(out), "files": list(kit), "options": chosen})
        return
    screen.say_unbroken("print.done", paper=Message(f"print.paper.{paper}"), path=out)
    if options.rules != STANDARD:
        screen.say("game.house_rules", rules=options.rules)
    cards = cards_in_play(options.rules)
    for name in (*DOCUMENTS, "tabletop"):
        file = f"{name}.pdf" if name in DOCUMENTS else f"{name}/"
        screen.show(f"  {file:16}{screen.words(f'print.file.{name}.about', cards=cards)}")
    screen.say("print.advice")


def _save(screen: Screen, kit: Mapping[str, bytes], out: Path, *, force: bool) -> None:
    """Whatever would stop it halfway is looked for first, so that two kits are not mixed."""
    files = {out / name: contents for name, contents in kit.items()}
    folders = sorted({file.parent for file in files})
    for folder in folders:
        if folder.exists() and not folder.is_dir():
            raise MatchboxError("print.not_a_folder", path=folder)
    for file in filter(Path.is_dir, files):
        raise MatchboxError("file.folder", path=file)
    existing = [name for name in kit if (out / name).exists() or (out / name).is_symlink()]
    if existing and not force:
        _ask_to_replace(screen, out, existing)
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    for file, contents in files.items():
        write_whole(file, contents)


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _ask_to_replace(screen: Screen, out: Path, existing: list[str]) -> None:
    names = ", ".join(dict.fromkeys(name.partition("/")[0] for name in existing))
    if not _can_ask():
        raise MatchboxError("print.exists", path=out, names=names)
    with suppress(EOFError, UnicodeError):
        answer = screen.errors.input(Text(screen.words("print.ask", path=out, names=names) + " "))
        if command_in(answer.strip()) == "yes":
            return
    raise MatchboxError("print.kept")
