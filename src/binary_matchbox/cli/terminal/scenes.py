"""What the players see: the table, their hand, and each move as it is made."""

from rich.text import Text

from binary_matchbox.cli.board import card_style, show_rows
from binary_matchbox.cli.results import say_round_result, say_totals
from binary_matchbox.cli.screen import SEAT_STYLES, Screen
from binary_matchbox.rules import A, B, Match, Place, Position, Seat, Step, Swap, View
from binary_matchbox.table import Table

_GREEK = {"delta": "Δ", "sigma": "Σ", "phi": "Φ", "omega": "Ω"}


def seated(screen: Screen, table: Table) -> Screen:
    """A screen that knows what to call the players of this table."""
    given = table.names
    if table.computer is None:
        a, b = (given[seat] or screen.words("game.player", letter=seat.name) for seat in Seat)
        return screen.for_players((a, b))
    you = table.computer.seat.rival
    rival = table.computer.bot[0] if table.computer.bot else screen.words("game.computer")
    names = you.pair(given[you] or screen.words("game.you"), rival)
    return screen.for_players(names, you)


def show_table(screen: Screen, match: Match, with_totals: bool = True) -> None:
    """Everything that lies face up."""
    position = match.round.position
    screen.show()
    screen.say(
        "game.turn",
        "bold",
        round=match.round_number,
        turn=position.turn,
        turns=match.rules.turns,
        seat=position.leader,
    )
    if with_totals:
        say_totals(screen, match)
    show_position(screen, position)


def show_position(screen: Screen, position: Position) -> None:
    show_rows(screen, position, top=_top(screen))
    if position.rules.specials and position.turns_left:
        names = [_special_name(screen, special) for special in position.specials]
        screen.say("game.specials" if names else "game.no_specials", specials=", ".join(names))


def _top(screen: Screen) -> Seat:
    return B if screen.you is A else A


def _special_name(screen: Screen, special: str) -> str:
    name = screen.words(f"special.{special}")
    return name if screen.console.options.ascii_only else f"{_GREEK[special]} {name}"


def show_hand(screen: Screen, view: View) -> None:
    line = Text(screen.words("game.hand", seat=view.seat))
    for digit in view.hand or "":
        line.append(f" [{digit}]", card_style(digit, SEAT_STYLES[view.seat]))
    if view.cards and view.position.draw is not None:
        line.append("  " + screen.words("game.drew", digit=view.cards[-1]), "dim")
    screen.show(line)
    screen.say(f"game.{view.position.phase.value}", "bold")


def narrate(screen: Screen, step: Step) -> None:
    before, seat, move, after = step
    style, row = SEAT_STYLES[seat], after.rows[seat]
    if isinstance(move, Place):
        code = f"news.place_{move.end}" if before.rows[seat] else "news.place_first"
        screen.say(code, style, seat=seat, digit=move.digit, row=row, score=row.score)
        if after.turn > before.turn and after.specials and after.rows[A] == after.rows[B]:
            screen.say("news.tie", "dim")
    elif not isinstance(move, Swap):
        screen.say("news.pass", style, seat=seat)
    elif after.rows == before.rows:
        screen.say("news.burn", style, seat=seat, special=move.special)
    else:
        code = "news.swap_across" if move.special.crosses else "news.swap_within"
        places = {"first": move.first, "second": move.second}
        screen.say(code, style, seat=seat, rival=seat.rival, special=move.special, **places)
        for owner in Seat:
            was, now = before.rows[owner], after.rows[owner]
            if was != now:
                change = f"{was} = {was.score}  ->  {now} = {now.score}"
                screen.show(Text(f"  {screen.name(owner)}: {change}", SEAT_STYLES[owner]))


def show_round_end(screen: Screen, match: Match, with_totals: bool = True) -> None:
    screen.show()
    show_rows(screen, match.round.position, top=_top(screen))
    say_round_result(screen, match.round, match.round_number)
    if with_totals:
        say_totals(screen, match)
    if match.rules.rounds and match.round_number >= match.rules.rounds and not match.outcome:
        screen.say("result.extra_round")
