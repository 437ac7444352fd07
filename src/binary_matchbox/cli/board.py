"""Draws cards, rows and lists of moves."""

from itertools import groupby

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.rules import Position, Round, Row, Seat

from .screen import SEAT_STYLES, Screen

CARD_WIDTH = 5
_CARD = ("┌───┐", "│ {} │", "└───┘")
_ASCII_CARD = ("+---+", "| {} |", "+---+")


def card_style(digit: str, style: str) -> str:
    return f"bold {style}" if digit == "1" else style


def sum_of(row: Row) -> str:
    """The working behind a score, such as `128 + 64 + 1 = 193`."""
    terms = [str(place) for place in row.places if row.digit_at(place) == "1"]
    return f"{' + '.join(terms)} = {row.score}" if len(terms) > 1 else str(row.score)


def drawn(screen: Screen, row: Row, turns: int, style: str = "") -> Text:
    """The row's cards over their place values. All of those show, so that two rows line up."""
    lines = []
    for part in _ASCII_CARD if screen.console.options.ascii_only else _CARD:
        gap = " " * CARD_WIDTH * (turns - len(row))
        lines.append(Text.assemble(gap, *((part.format(d), card_style(d, style)) for d in row)))
    values = Text()
    for place in Row.scoring(0, turns).places:
        counts = place in row.places and row.digit_at(place) == "1"
        values.append(f"{place:^{CARD_WIDTH}}", "bold" if counts else "dim")
    return Text("\n", no_wrap=True, overflow="crop").join([*lines, values] if row else [values])


def show_rows(screen: Screen, position: Position, top: Seat) -> None:
    """Names and sums go beside the cards where there is room, to fit a screen of 24 lines."""
    turns = position.rules.turns
    for seat in (top, top.rival):
        row, style = position.rows[seat], SEAT_STYLES[seat]
        name = Text(screen.name(seat), f"bold {style}")
        score = sum_of(row) if row else screen.words("board.empty")
        if screen.is_narrow:
            screen.show(Text.assemble(name, ": ", score))
            screen.show(drawn(screen, row, turns, style))
        else:
            beside = Table.grid(Column(width=CARD_WIDTH * turns), padding=(0, 1))
            label = Text.assemble(name, "\n" if row else ": ", score)
            beside.add_row(drawn(screen, row, turns, style), label)
            screen.show(beside)


def turn_table(screen: Screen, round: Round) -> Table:
    """A line for each turn: its moves, and the rows that they leave."""

    def cell(row: Row) -> str:
        return row if screen.is_narrow or not row else f"{row} = {row.score:3}"

    table = Table(
        Column(screen.words("replay.turn"), justify="right"),
        screen.words("replay.moves"),
        *(Column(seat.name, justify="right", style=SEAT_STYLES[seat]) for seat in Seat),
        box=None,
        pad_edge=False,
    )
    for turn, group in groupby(round.history, key=lambda step: step.before.turn):
        steps = list(group)
        between = "\n" if screen.is_narrow else ", "
        moves = between.join(f"{step.seat} {screen.notation(step.move)}" for step in steps)
        table.add_row(str(turn), Text(moves), *(cell(row) for row in steps[-1].after.rows))
    return table
