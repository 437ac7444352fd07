"""Shows what the coach has to say about a choice."""

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.coach import Grade, Reason, hints
from binary_matchbox.coach.decision import ignores_match
from binary_matchbox.rules import View
from binary_matchbox.strategy.library import Knowledge
from binary_matchbox.strategy.spots import hands_are_known

from .screen import Screen

SHOWN_AT_FIRST = 4
GRADE_STYLES = {Grade.INACCURACY: "yellow", Grade.MISTAKE: "bold yellow", Grade.BLUNDER: "bold red"}


def signed(screen: Screen, points: float, decimals: int = 1) -> str:
    rounded = round(points, decimals)
    return (
        screen.figure(rounded, f"+.{decimals}f") if rounded else screen.figure(0, f".{decimals}f")
    )


def chance(screen: Screen, value: float, *, is_certain: bool = False) -> str:
    """As a whole percentage, which is 0 or 100 only for what is certain."""
    percent = int(100 * value + 0.5)
    if percent in (0, 100) and not is_certain:
        return screen.words("chance.nearly_all" if percent else "chance.nearly_none")
    return screen.words("chance.percent", percent=percent)


def show_hints(screen: Screen, view: View, strategy: Knowledge, *, every: bool = False) -> None:
    ranked, is_exact = hints(view, strategy), hands_are_known(view.position)
    shown = ranked if every else ranked[:SHOWN_AT_FIRST]
    columns = Column(style="bold", no_wrap=True), Column(justify="right", no_wrap=True)
    table = Table.grid(*columns, padding=(0, 2))
    for hint in shown:
        margin = signed(screen, hint.expected_margin, 0 if is_exact else 1)
        why = explained(screen, hint.reason)
        table.add_row(Text(screen.notation(hint.moves[0])), Text(margin), why)
    screen.show(table)
    if unlisted := len(ranked) - len(shown):
        screen.say("hint.unlisted", "dim", count=unlisted)
    screen.say("hint.exact" if is_exact else "hint.estimated", "dim")
    if ignores_match(view, strategy):
        screen.say("hint.ignores_match", "dim")


def explained(screen: Screen, reason: Reason | None) -> Text:
    """The sentence, and under it any line of moves, each with the scores that it leaves."""
    if reason is None:
        return Text()
    text = Text(screen.tell(reason))
    for _, seat, move, after in reason.line:
        scores = " ".join(f"{row}={row.score}" for row in after.rows)
        text.append(f"\n  {screen.name(seat)}: {screen.notation(move)}  ({scores})", "dim")
    return text
