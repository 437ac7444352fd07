"""Shows a league's standings in the terminal, and writes them for a spreadsheet."""

from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.bots.questions import Json
from binary_matchbox.players import LADDER, Level
from binary_matchbox.spreadsheets import SEPARATORS, as_text, csv_file

from .screen import Screen

ERRORS_SHOWN = 3


def show_standings(screen: Screen, lines: list[Json]) -> None:
    def title(column: str) -> str:
        return screen.words(f"league.column.{column}")

    table = Table(
        Column("", justify="right"),
        Column(title("name"), overflow="fold"),
        *(Column(title(one), justify="right", no_wrap=True) for one in ("win_rate", "interval")),
        Column(title("ladder")),
        Column(title("forfeits"), justify="right", no_wrap=True),
        box=None,
        pad_edge=False,
    )
    for line in lines:
        low, high = line["ci95"]
        cells = (
            str(line["place"]),
            screen.quote(line["name"]),
            screen.figure(line["win_rate"], ".1%"),
            screen.words("league.interval", low=float(low), high=float(high)),
            _rung(screen, line),
            str(line["forfeits"] or ""),
        )
        table.add_row(*map(Text, cells))
    screen.show(table)
    for line in lines:
        if line["is_bot"]:
            _show_bot(screen, line)


def _rung(screen: Screen, line: Json) -> str:
    rung, level = line["ladder"]["rung"], line["ladder"]["level"]
    if not level:
        return screen.words("league.below", rival=_rival(screen, LADDER[0]))
    code = "league.above" if line["is_bot"] else "league.at"
    return screen.words(code, rival=_rival(screen, level), rung=rung)


def _rival(screen: Screen, level: Level) -> str:
    return screen.words(f"rival.{level}")


def _show_bot(screen: Screen, line: Json) -> None:
    def say(code: str, indent: int = 2, **params: object) -> None:
        screen.show(Padding.indent(Text(screen.words(code, **params)), indent))

    screen.show()
    screen.show(Text(screen.quote(line["name"]), "bold"))
    for met in line["ladder"]["against"]:
        level, (low, high) = met["name"], map(float, met["ci95"])
        if LADDER.index(level) + 1 - line["ladder"]["rung"] in (0, 1):  # its two neighbours
            figures = {"mean": met["win_rate"], "low": low, "high": high}
            say("league.against", rival=_rival(screen, level), level=level, **figures)
    if errors := line["errors"][:ERRORS_SHOWN]:
        say("league.errors", count=line["rounds_reviewed"])
        for error in errors:
            idea = screen.words(f"idea.{error['kind']}")
            say("league.error", 4, idea=idea, points=error["points_a_round"])
        say(f"idea.{errors[0]['kind']}.advice")
    elif line["rounds_reviewed"]:
        say("league.no_errors", count=line["rounds_reviewed"])


def standings_csv(screen: Screen, lines: list[Json]) -> bytes:
    columns = ("place", "name", "matches", "win_rate", "low", "high", "rung", "ladder", "forfeits")
    heading = [screen.words(f"league.column.{column}") for column in columns]
    for number in range(1, ERRORS_SHOWN + 1):
        heading += (screen.words(f"league.column.{c}", number=number) for c in ("error", "points"))
    rows = []
    for line in lines:
        rates = (screen.figure(rate, ".4f") for rate in (line["win_rate"], *line["ci95"]))
        row = [line["place"], as_text(screen.quote(line["name"])), line["matches"], *rates]
        row += line["ladder"]["rung"], _rung(screen, line), line["forfeits"]
        for error in line["errors"][:ERRORS_SHOWN]:
            idea = screen.words(f"idea.{error['kind']}")
            row += idea, screen.figure(error["points_a_round"], ".1f")
        rows.append(row + [""] * (len(heading) - len(row)))
    return csv_file([heading, *rows], SEPARATORS[screen.language])
