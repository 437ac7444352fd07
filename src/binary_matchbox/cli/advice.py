"""Shows what the coach has to say about a choice."""

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.coach import Decision, Grade, Reason, hints

from .screen import Screen

SHOWN_AT_FIRST = 4
GRADE_STYLES = {Grade.INACCURACY: "yellow", Grade.MISTAKE: "bold yellow", Grade.BLUNDER: "bold red"}


def signed(points: float, decimals: int = 1) -> str:
    return f"{round(points, decimals) + 0:+.{decimals}f}"  # adding 0 leaves no "-0.0"


def show_hints(screen: Screen, decision: Decision, *, every: bool = False) -> None:
    ranked = hints(decision)
    shown = ranked if every else ranked[:SHOWN_AT_FIRST]
    columns = Column(style="bold", no_wrap=True), Column(justify="right", no_wrap=True)
    table = Table.grid(*columns, padding=(0, 2))
    for hint in shown:
        margin = signed(hint.option.margin, 0 if decision.is_exact else 1)
        why = explained(screen, hint.reason)
        table.add_row(Text(screen.notation(hint.option.move)), Text(margin), why)
    screen.show(table)
    if unlisted := len(ranked) - len(shown):
        screen.say("hint.unlisted", "dim", count=unlisted)
    screen.say("hint.exact" if decision.is_exact else "hint.estimated", "dim")


def explained(screen: Screen, reason: Reason | None) -> Text:
    """The sentence, and under it any line of moves, each with the scores that it leaves."""
    if reason is None:
        return Text()
    text = Text(screen.tell(reason))
    for _, seat, move, after in reason.line:
        scores = " ".join(f"{row}={row.score}" for row in after.rows)
        text.append(f"\n  {screen.name(seat)}: {screen.notation(move)}  ({scores})", "dim")
    return text
