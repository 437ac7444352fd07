"""`help`: the rules in force, with examples that the rule book itself works out."""

from collections.abc import Callable

from rich.table import Column, Table

from binary_matchbox.cli.board import drawn, sum_of
from binary_matchbox.cli.screen import Screen
from binary_matchbox.rules import (
    L0,
    L1,
    PASS,
    R0,
    R1,
    HouseRules,
    Place,
    Placement,
    Row,
    delta,
    omega,
    phi,
    sigma,
)

_ROW_TO_READ = Row("1011")
_ROW_TO_EXTEND = Row("011")
_MINE, _THEIRS = Row("0011"), Row("1100")
_SWAPS = (delta(4, 8), sigma(8, 1), phi(8), omega(4, 2))


def show_help(screen: Screen, rules: HouseRules, turn_page: Callable[[], None]) -> None:
    _heading(screen, "help.read")
    screen.show(drawn(screen, _ROW_TO_READ))
    screen.say("help.read.sum", sum=sum_of(_ROW_TO_READ))

    _heading(screen, "help.place", row=_ROW_TO_EXTEND, score=_ROW_TO_EXTEND.score)
    screen.show(_examples([_place_example(screen, place) for place in (L0, L1, R0, R1)]))
    if rules.placement is Placement.STANDARD:
        screen.say("help.restriction")

    if rules.specials:
        turn_page()
        _show_specials(screen, rules)

    turn_page()
    _heading(screen, "help.win", target=rules.target)
    screen.say(f"help.scoring_{rules.scoring}")
    _heading(screen, "help.commands")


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
    row = _ROW_TO_EXTEND.extended(place.end, place.digit)
    action = screen.words(f"menu.place_{place.end}", digit=place.digit)
    return screen.notation(place), action, f"{row} = {row.score}"


def _show_specials(screen: Screen, rules: HouseRules) -> None:
    _heading(screen, "help.specials", mine=_MINE, theirs=_THEIRS, move=screen.notation(PASS))
    examples = []
    for swap in _SWAPS:
        if swap.special in rules.specials:
            mine, theirs = swap.apply(_MINE, _THEIRS)
            result = screen.words("menu.scores", mine=mine, theirs=theirs)
            examples.append((screen.notation(swap), screen.words(f"help.{swap.special}"), result))
    screen.show(_examples(examples))
    screen.say("help.burns" if rules.burns else "help.no_burns")
