"""`playtest`: writes a report on how people play, from a folder of records or a database."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from binary_matchbox.cli.folders import check_writable, save
from binary_matchbox.cli.progress import progress_bar
from binary_matchbox.cli.screen import Screen
from binary_matchbox.cli.strategies import library
from binary_matchbox.playtest import (
    LeftOut,
    Opinions,
    Played,
    Reading,
    Survey,
    Unread,
    read_folder,
    report,
)
from binary_matchbox.reporting.document import Figures
from binary_matchbox.rules import MatchboxError
from binary_matchbox.table import SaveError

from .options import AsJson, Database, chosen_database

DEFAULT_FILE = Path("playtest-report.html")
_MOST_SHOWN = 10  # of a list's lines, or of the sets of rules. The page has them all.


def playtest(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Argument(metavar="FOLDER", help="cli.playtest.folder")
    ] = None,
    database: Database = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.playtest.out")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="cli.playtest.seed")] = 1,
    as_json: AsJson = False,
) -> None:
    screen: Screen = context.obj
    source = context.get_parameter_source("database")
    if folder and source and source.name == "COMMANDLINE":  # the environment's gives way
        raise MatchboxError("playtest.one_source")
    file = out or (None if as_json else DEFAULT_FILE)
    if file:
        check_writable(file, ".html", "lab.not_a_report")

    now = datetime.now(UTC)
    with progress_bar(screen, "playtest.reading") as progress:
        if folder:
            survey = Survey(read_folder(folder, now, progress, file), seed)
        else:
            survey = Survey(_read_database(chosen_database(database), now, progress), seed)
    figures = _study(screen, survey)
    if file:
        save(file, report.page(survey, figures, screen.language).encode())

    if as_json:
        screen.show_json(figures | {"file": file and str(file)})
    else:
        _tell(screen, survey, figures)
        screen.say_unbroken("lab.saved", path=file)


def _read_database(
    location: str | Path, now: datetime, progress: Callable[[float], object]
) -> Iterator[Reading]:
    # Imported here, since the other commands would start a second later for it.
    from binary_matchbox.server.matches.archive import matches_in, one_moment_of  # noqa: PLC0415
    from binary_matchbox.server.rooms.archive import every_room  # noqa: PLC0415

    with one_moment_of(location) as connection:
        yield from map(Opinions.of_room, every_room(connection))
        for _, changed_at, table, is_invitation in matches_in(connection, progress):
            if isinstance(table, SaveError):
                yield Unread.row(changed_at, table)
            else:
                yield (
                    LeftOut.INVITATIONS
                    if is_invitation
                    else Played.of_table(table, now - changed_at)
                )


def _study(screen: Screen, survey: Survey) -> Figures:
    knowledge_of = library(screen)
    if not survey.studied:
        return survey.figures(knowledge_of)
    for rules in survey.studied:
        _ = knowledge_of(rules).open_hand  # now, since working it out has a bar of its own
    with progress_bar(screen, "playtest.reviewing") as progress:
        return survey.figures(knowledge_of, progress)


def _tell(screen: Screen, survey: Survey, figures: Figures) -> None:
    too_little = screen.words("playtest.too_little", least=figures["least_matches"])
    summaries = report.summaries(figures, screen.language)
    screen.say("playtest.read", size=report.what_was_read(screen, figures))
    if not summaries:
        screen.show(too_little)
    for heading, answers in summaries[:_MOST_SHOWN]:
        screen.show(Text.assemble("\n", (heading, "bold underline")))
        for answer in answers:
            screen.show(Text.assemble("\n", (answer.question, "bold"), "\n", answer.verdict))
        if not answers:
            screen.show(too_little)
    _mention_the_rest(screen, len(summaries))
    for heading, lines in report.lists(screen, survey).items():
        screen.show(Text.assemble("\n", (heading, "bold")))
        screen.console.print("\n".join(lines[:_MOST_SHOWN]), soft_wrap=True)
        _mention_the_rest(screen, len(lines))
    screen.show()


def _mention_the_rest(screen: Screen, total: int) -> None:
    if total > _MOST_SHOWN:
        screen.show(report.counted(screen, "playtest.more", total - _MOST_SHOWN))
