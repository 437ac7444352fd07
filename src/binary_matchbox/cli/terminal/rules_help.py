"""`help`: the rules in force, with examples that the rule book itself works out."""

from collections.abc import Callable

from rich.table import Column, Table

from binary_matchbox.cli.board import drawn, sum_of
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach.examples import ROW_TO_READ, row_to_extend, swap_examples
from binary_matchbox.rules import (
    DIGITS,
    PASS,
    HouseRules,
    Place,
    Row,
    placements,
)


def show_help(
    screen: Screen, rules: HouseRules, turn_page: Callable[[], None], *, with_commands: bool = True
) -> None:
    _heading(screen, "help.read", turns=rules.turns)
    screen.show(drawn(screen, ROW_TO_READ, rules.turns))
    screen.say("help.read.sum", sum=sum_of(ROW_TO_READ))

    row = row_to_extend(rules)
    cards = {"zeros": rules.zeros, "ones": rules.ones, "turns": rules.turns}
    _heading(screen, "help.place", row=row, score=row.score, **cards)
    allowed = placements(row, DIGITS, rules.placement)
    screen.show(_examples([_place_example(screen, row, place) for place in allowed]))
    for ban in rules.placement.bans:
        screen.say(f"help.{ban.name}")

    if rules.specials:
        turn_page()
        _show_specials(screen, rules)

    turn_page()
    screen.show()
    screen.say("help.win.title", "bold")
    ending = "help.win_by_rounds" if rules.rounds else "help.win"
    screen.say(ending, count=rules.rounds, target=rules.target)
    if rules.ones >= rules.turns:
        screen.say("help.full_row", score=rules.full_row)
    screen.say("help.next_leader")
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


def _place_example(screen: Screen, start: Row, place: Place) -> tuple[str, str, str]:
    row = start.extended(place.end, place.digit)
    action = screen.words(f"menu.place_{place.end}", digit=place.digit)
    return screen.notation(place), action, f"{row} = {row.score}"


def _show_specials(screen: Screen, rules: HouseRules) -> None:
    position, swaps = swap_examples(rules)
    before = position.rows
    _heading(screen, "help.specials", mine=before[0], theirs=before[1], move=screen.notation(PASS))
    examples = []
    for swap in swaps:
        mine, theirs = swap.apply(*before)
        result = screen.words("menu.scores", mine=mine, theirs=theirs)
        examples.append((screen.notation(swap), screen.words(f"help.{swap.special}"), result))
    screen.show(_examples(examples))
    screen.say("help.burns" if rules.burns else "help.no_burns")
