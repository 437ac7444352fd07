"""Shows what the coach has to say about a choice."""

from itertools import groupby

from rich.padding import Padding
from rich.text import Text

from binary_matchbox.coach import Grade, Hint, Reason, hints
from binary_matchbox.coach.decision import ignores_match
from binary_matchbox.coach.ranking import is_decided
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
    decided = is_decided(ranked)
    if ranked[0].is_for_the_match or decided:
        screen.say("hint.decided" if decided else "hint.for_the_match")
    for hint in shown:
        figures = screen.words(
            "hint.points" if decided else "hint.chance_and_points",
            chance=chance(screen, hint.win_chance, is_certain=hint.is_sure),
            margin=signed(screen, hint.expected_margin, 0 if is_exact else 1),
        )
        screen.show(Text.assemble((screen.notation(hint.moves[0]), "bold"), "  ", figures))
        if hint.reason:
            screen.show(Padding.indent(Text(screen.tell(hint.reason)), 2))
        show_line(screen, hint)
    if unlisted := len(ranked) - len(shown):
        screen.say("hint.unlisted", "dim", count=unlisted)
    screen.say("hint.exact" if is_exact else "hint.estimated", "dim")
    if ignores_match(view, strategy) and not decided:
        screen.say("hint.ignores_match", "dim")


def show_line(screen: Screen, hint: Hint) -> None:
    """What the hint's line supposes, and then each of its turns with the scores that it leaves."""
    lines, seat = [], hint.line[0].seat
    if hint.supposes:
        held, draws = hint.supposes
        theirs, own = (screen.words("line.then").join(draws[one]) for one in (seat.rival, seat))
        held = screen.words("line.and").join(held)
        lines.append(screen.words("line.supposes", seat=seat, held=held, theirs=theirs, own=own))
    for turn, grouped in groupby(hint.line, lambda step: step.before.turn):
        steps = list(grouped)
        moves = ", ".join(f"{screen.name(s.seat)} {screen.notation(s.move)}" for s in steps)
        rows = " ".join(f"{row or '-'}={row.score}" for row in steps[-1].after.rows)
        lines.append(f"{turn}. {moves}  ({rows})")
    screen.show(Padding.indent(Text("\n".join(lines), "dim"), 2))


def shortfall(screen: Screen, ranked: list[Hint], hint: Hint) -> str:
    """How much worse a move is than the best: in chances, if they show it, and then in points."""
    before, after = (chance(screen, h.win_chance, is_certain=h.is_sure) for h in (ranked[0], hint))
    sentences = []
    if hint.win_chance < ranked[0].win_chance and before != after and not is_decided(ranked):
        sentences.append(screen.words("hint.drop", before=before, after=after))
    if hint.loss >= 1:
        sentences.append(screen.words("trial.missed", count=int(hint.loss)))
    return " ".join(sentences) or screen.words("trial.not_it")


def without_answer(screen: Screen, reason: Reason | None) -> str:
    """A fault, for someone who may yet try again."""
    if reason and reason.tells_answer:
        return screen.words(f"{reason.code}.vague", seat=reason.params["seat"])
    return screen.tell(reason) if reason else ""


def explained(screen: Screen, reason: Reason | None) -> Text:
    """The sentence, and under it any line of moves, each with the scores that it leaves."""
    if reason is None:
        return Text()
    text = Text(screen.tell(reason))
    for _, seat, move, after in reason.line:
        scores = " ".join(f"{row}={row.score}" for row in after.rows)
        text.append(f"\n  {screen.name(seat)}: {screen.notation(move)}  ({scores})", "dim")
    return text
