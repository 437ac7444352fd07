"""`puzzle`: the puzzle of the day, and then the others, from the easiest."""

import datetime
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Column, Table

from binary_matchbox.cli.folders import data_folder
from binary_matchbox.cli.screen import PROGRAM, Screen
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.cli.terminal import Keyboard, finds_the_best
from binary_matchbox.coach import hints
from binary_matchbox.coach.puzzles import (
    Difficulty,
    Puzzle,
    Theme,
    puzzle_named,
    puzzle_of_the_day,
    puzzles,
)
from binary_matchbox.locale import Message
from binary_matchbox.rules import STANDARD, A, MatchboxError

from .options import named


def puzzle(
    context: typer.Context,
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="cli.puzzle.name")] = None,
    theme: Annotated[
        str | None, typer.Option(metavar="|".join(Theme), help="cli.puzzle.theme")
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="|".join(Difficulty), help="cli.puzzle.difficulty")
    ] = None,
    progress: Annotated[bool, typer.Option("--progress", help="cli.puzzle.progress")] = False,
) -> None:
    screen: Screen = context.obj
    if progress:
        _show_progress(screen)
        return
    kind = (
        named(Theme, theme, "--theme") if theme else None,
        named(Difficulty, difficulty, "--difficulty") if difficulty else None,
    )
    chosen = puzzle_named(name.lower()) if name else _next_unsolved(*kind)
    screen = screen.for_players((screen.words("game.you"), screen.words("web.rival")), you=A)
    level = screen.words(f"difficulty.{chosen.difficulty}")
    screen.say("puzzle.heading", "bold", name=chosen.name, difficulty=level)
    _introduce(screen, chosen)
    with suppress(EOFError, KeyboardInterrupt):
        if finds_the_best(
            screen, Keyboard(screen), chosen.view, hints(chosen.view, strategy_for(STANDARD))
        ):
            _mark_solved(screen, chosen)
        screen.say(f"theme.{chosen.theme}.idea", "dim")
        screen.say_unbroken("puzzle.another", program=PROGRAM)


def _introduce(screen: Screen, chosen: Puzzle) -> None:
    turn, (own, rival) = chosen.view.position.turn, chosen.totals
    if chosen.theme is Theme.GAMBLE:
        stakes = {"own": own, "theirs": rival, "target": STANDARD.target}
        screen.say("puzzle.last_round", "", turn=turn, lead=chosen.lead_needed, **stakes)
    else:
        screen.say("puzzle.intro", turn=turn)


def _next_unsolved(theme: Theme | None, difficulty: Difficulty | None) -> Puzzle:
    solved = _solved()
    queue = sorted(puzzles().values(), key=lambda one: list(Difficulty).index(one.difficulty))
    if not theme and not difficulty:
        queue.insert(0, puzzle_of_the_day(datetime.date.today()))
    for one in queue:
        is_wanted = theme in (None, one.theme) and difficulty in (None, one.difficulty)
        if is_wanted and one.name not in solved:
            return one
    raise MatchboxError("puzzle.all_solved")


def _show_progress(screen: Screen) -> None:
    solved = _solved()

    def tally(theme: Theme, difficulty: Difficulty) -> str:
        names = {
            p.name for p in puzzles().values() if (p.theme, p.difficulty) == (theme, difficulty)
        }
        return f"{len(names & solved)}/{len(names)}"

    columns = (Column(screen.words(f"difficulty.{one}"), justify="right") for one in Difficulty)
    table = Table("", "--theme", *columns, box=None, pad_edge=False)
    for theme in Theme:
        table.add_row(screen.words(f"theme.{theme}"), theme, *(tally(theme, d) for d in Difficulty))
    screen.show(table)


def _progress_file() -> Path:
    """The names of the solved puzzles, one to a line."""
    return data_folder() / "puzzles.txt"


def _solved() -> set[str]:
    try:
        return set(_progress_file().read_text("utf-8", errors="replace").split())
    except OSError:
        return set()


def _mark_solved(screen: Screen, solved: Puzzle) -> None:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        with _progress_file().open("a", encoding="utf-8") as file:
            print(solved.name, file=file)
    except OSError as error:
        screen.warn(Message("puzzle.not_saved", reason=error))
