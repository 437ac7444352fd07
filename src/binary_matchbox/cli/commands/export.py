"""`export`: writes a database's finished matches as records."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from binary_matchbox.cli.folders import save
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import Message
from binary_matchbox.playtest import Unread
from binary_matchbox.playtest.exporting import file_name, record_text
from binary_matchbox.playtest.report import counted
from binary_matchbox.playtest.report.reading import refusal_of
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import SaveError

from .options import AsJson, Database, chosen_database

DEFAULT_FOLDER = Path("exported-records")


def export(
    context: typer.Context,
    database: Database = None,
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="cli.export.out", show_default=False)
    ] = DEFAULT_FOLDER,
    as_json: AsJson = False,
) -> None:
    # Imported here, since the other commands would start a second later for it.
    from binary_matchbox.server.matches.archive import every_match  # noqa: PLC0415

    screen: Screen = context.obj
    if out.exists() and not out.is_dir():
        raise MatchboxError("export.not_a_folder", path=out)
    left_out = "unfinished", "played_on", "single_rounds", "damaged"
    counts = dict.fromkeys(("written", "already_there", "in_the_way", *left_out), 0)
    warnings = []
    with progress_bar(screen, "export.working") as progress:
        for match_id, changed_at, table, _ in every_match(chosen_database(database), progress):
            if isinstance(table, SaveError):
                counts["damaged"] += 1
                warnings.append(refusal_of(Unread.row(changed_at, table)))
            elif table.terms:  # a record would pass it off as an abandoned match
                counts["single_rounds"] += 1
            elif not table.match.outcome:
                counts["unfinished"] += 1
            elif table.origin:  # a record would pass its copied moves off as played
                counts["played_on"] += 1
            else:
                file = out / file_name(match_id, table)
                counts[result := _write_new(file, record_text(table).encode())] += 1
                if result == "in_the_way":
                    warnings.append(Message("export.differs", path=file))
    _make_folder(out)  # even with nothing in it, for whatever reads it next
    for warning in warnings:
        screen.warn(warning)

    if as_json:
        matches = counts["written"] + counts["already_there"]
        screen.show_json({"matches": matches, **counts, "folder": str(out)})
        return
    for key, count in counts.items():
        if count or key == "written":
            screen.show(counted(screen, f"export.{key}", count))
    screen.say_unbroken("export.folder", path=out)


def _write_new(file: Path, contents: bytes) -> Literal["written", "already_there", "in_the_way"]:
    _make_folder(file.parent)
    try:
        if file.is_symlink() or file.exists():
            is_same = file.is_file() and file.read_bytes() == contents
            return "already_there" if is_same else "in_the_way"
    except OSError as error:
        raise MatchboxError("file.unreadable", path=file, reason=error.strerror) from None
    save(file, contents)
    return "written"


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise MatchboxError("file.unwritable", path=folder, reason=error.strerror) from None
