"""`help`: the rules in force, with examples that the rule book itself works out."""

from collections.abc import Callable

from rich.table import Column, Table

from binary_matchbox.cli.board import drawn, sum_of
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach.examples import BEFORE_A_SPECIAL, ROW_TO_EXTEND, ROW_TO_READ, SWAPS
from binary_matchbox.rules import (
    L0,
    L1,
    PASS,
    R0,
    R1,
    HouseRules,
    Place,
    Placement,
)


def show_help(
    screen: Screen, rules: HouseRules, turn_page: Callable[[], None], *, with_commands: bool = True
) -> None:
    _heading(screen, "help.read")
    screen.show(drawn(screen, ROW_TO_READ))
    screen.say("help.read.sum", sum=sum_of(ROW_TO_READ))

    _heading(screen, "help.place", row=ROW_TO_EXTEND, score=ROW_TO_EXTEND.score)
    screen.show(_examples([_place_example(screen, place) for place in (L0, L1, R0, R1)]))
    if rules.placement is Placement.STANDARD:
        screen.say("help.restriction")

    if rules.specials:
        turn_page()
        _show_specials(screen, rules)

    turn_page()
    _heading(screen, "help.win", target=rules.target)
    screen.say(f"help.scoring_{rules.scoring}")
    if with_commands:
        _heading(screen, "help.commands")
        screen.say("help.coach_commands")


def _heading(screen: Screen, code: str, **params: object) -> None:
    screen.show()
    screen.say(f"{code}.title", "bold")
    screen.say(code, "", **params)


def _examples(rows: list[tuple[str, str, str]]) -> Table:
    table = Table.grid(Column(style="bold", no_wrap=True), padding=(0, 2), pad_edge=True)
    for row in rows:
        table.add_row(*row)
    return table


def _place_example(screen: Screen, place: Place) -> tuple[str, str, str]:
    row = ROW_TO_EXTEND.extended(place.end, place.digit)
    action = screen.words(f"menu.place_{place.end}", digit=place.digit)
    return screen.notation(place), action, f"{row} = {row.score}"


def _show_specials(screen: Screen, rules: HouseRules) -> None:
    before = BEFORE_A_SPECIAL.rows
    _heading(screen, "help.specials", mine=before[0], theirs=before[1], move=screen.notation(PASS))
    examples = []
    for swap in SWAPS:
        if swap.special in rules.specials:
            mine, theirs = swap.apply(*before)
            result = screen.words("menu.scores", mine=mine, theirs=theirs)
            examples.append((screen.notation(swap), screen.words(f"help.{swap.special}"), result))
    screen.show(_examples(examples))
    screen.say("help.burns" if rules.burns else "help.no_burns")
