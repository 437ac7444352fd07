"""The list of moves, each with what it would score. It has letters, since cards are digits."""

from collections.abc import Mapping
from string import ascii_lowercase

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.cli.screen import Screen
from binary_matchbox.locale import Message
from binary_matchbox.records import fold, read_move
from binary_matchbox.rules import (
    DIGITS,
    PASS,
    MatchboxError,
    Move,
    Phase,
    Place,
    Swap,
    View,
)


def short_list(view: View) -> dict[str, Move]:
    """Every placement; or a pass and, for each special, the swap that gains most at once."""
    position = view.position
    if position.phase is not Phase.DECIDE:
        return dict(zip(ascii_lowercase, view.legal_moves, strict=False))

    def appeal(swap: Swap) -> tuple[int, bool]:
        after = position.play(swap)
        return after.margin(view.seat), after.rows == position.rows

    moves: list[Move] = [PASS]
    for special in position.specials:
        swaps = [m for m in view.legal_moves if isinstance(m, Swap) and m.special is special]
        harmless = [swap for swap in swaps if appeal(swap)[0] >= position.margin(view.seat)]
        if harmless:
            moves.append(max(harmless, key=appeal))
    return dict(zip(ascii_lowercase, moves, strict=False))


def move_meant(screen: Screen, view: View, line: str) -> Move:
    """The move for a letter of the list, or in record notation; or a card, if it has one place."""
    word, listed = fold(line).removesuffix(")"), short_list(view)
    if word in listed:
        return listed[word]
    if word in tuple(DIGITS) and view.position.phase is Phase.PLACE:
        left, right = (place for place in Place if place.digit == word)
        if right not in view.legal_moves and left in view.legal_moves:
            return left
        if left in view.legal_moves:
            notations = {"left": screen.notation(left), "right": screen.notation(right)}
            raise MatchboxError("menu.which_end", digit=word, **notations)
        return right
    if (len(word) == 1 and word in ascii_lowercase) or word.isdecimal():
        raise MatchboxError("menu.not_listed", letters=", ".join(listed))
    return read_move(line)


def show_short_list(screen: Screen, view: View) -> None:
    listed = short_list(view)
    _show(screen, view, {move: f"{letter})" for letter, move in listed.items()})
    moves, row = view.legal_moves, view.position.rows[view.seat]
    for ban in view.position.rules.placement.bans if view.position.phase is Phase.PLACE else ():
        if ban.applies_to(row) and ban.place.digit in (view.hand or ""):
            rule = Message(f"illegal.{ban.name}", row=row)
            screen.say("menu.barred", "dim", move=screen.notation(ban.place), rule=rule)
    if unlisted := len(moves) - len(listed):
        screen.say("menu.more", "dim", count=unlisted)


def show_every_move(screen: Screen, view: View) -> None:
    letters = {move: f"{letter})" for letter, move in short_list(view).items()}
    _show(screen, view, {move: letters.get(move, "") for move in view.legal_moves})


def _show(screen: Screen, view: View, labels: Mapping[Move, str]) -> None:
    table = Table.grid(Column(), Column(style="bold", no_wrap=True), padding=(0, 2))
    for move, label in labels.items():
        action, result = _describe(screen, view, move)
        cells = [result or action] if screen.is_narrow else [action, result]
        table.add_row(*map(Text, [label, screen.notation(move), *cells]))
    screen.show(table)


def _describe(screen: Screen, view: View, move: Move) -> tuple[str, str]:
    """What the move does, and what it leaves if that is news."""
    seat, before = view.seat, view.position
    after = before.play(move)
    mine, theirs = after.rows[seat], after.rows[seat.rival]
    if isinstance(move, Place):
        code = f"menu.place_{move.end}" if before.rows[seat] else "menu.place_first"
        return screen.words(code, digit=move.digit), f"{mine} = {mine.score}"
    scores = screen.words("menu.scores", mine=mine.score, theirs=theirs.score)
    if not isinstance(move, Swap):
        return screen.words("menu.pass"), scores
    if after.rows == before.rows:
        return screen.words("menu.burn"), "" if screen.is_narrow else scores
    code = "menu.swap_across" if move.special.crosses else "menu.swap_within"
    return screen.words(code, first=move.first, second=move.second), scores
