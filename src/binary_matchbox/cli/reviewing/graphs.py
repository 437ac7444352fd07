"""The chance of winning as a line of bars: through a match, or through a round."""

from collections.abc import Sequence

from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.cli.hinting import GRADE_STYLES, chance, signed
from binary_matchbox.cli.screen import SEAT_STYLES, Screen
from binary_matchbox.coach import Grade, ReviewedRound
from binary_matchbox.rules import A, B, HouseRules

SMALLEST_SCALE = 32  # points, so that an even round looks even
SYMBOLS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def percent(screen: Screen, odds: float) -> str:
    """A review keeps 0 and 1 for what is certain."""
    return chance(screen, odds, is_certain=odds in (0, 1))


def show_match_graph(screen: Screen, rounds: Sequence[ReviewedRound]) -> None:
    screen.say("review.story", "bold")
    screen.say("review.chances", "dim", seat=A)
    lines = [(screen.words("review.start"), rounds[0].span.before)]
    lines += [(screen.words("web.round", round=one.number), one.span.after) for one in rounds]
    table = Table.grid(Column(no_wrap=True), _figures(), "", padding=(0, 1))
    for label, odds in lines:
        table.add_row(label, percent(screen, odds), _bar(screen, 2 * odds - 1))
    screen.show(table)
    screen.show()


def show_round_graph(screen: Screen, round: ReviewedRound, rules: HouseRules) -> None:
    """A numbered line for each move, and a line for each deal or draw that matters."""
    assert round.deal
    assert round.chances
    lines = [("", Text(screen.words("review.deal"), "dim"), round.chances.after, round.deal.after)]
    for number, move in enumerate(round.moves, 1):
        step, verdict, values, _ = move
        assert values
        assert move.chances
        what = Text(f"{step.seat} {screen.notation(step.move)}", SEAT_STYLES[step.seat])
        if verdict.grade:
            what.append(f" {SYMBOLS[verdict.grade]}", GRADE_STYLES[verdict.grade])
        lines.append((f"{step.before.turn} #{number}", what, move.chances.before, values.before))
        if (abs(values.luck) >= 0.5 or abs(move.chances.luck) >= 0.01) and step.after.to_move:
            draw = screen.words("review.draw", letter=step.after.to_move.name)
            lines.append(("", Text(draw, "dim"), move.chances.after, values.after))
    scale = max(SMALLEST_SCALE * rules.scale, *(abs(points) for *_, points in lines))
    decimals, is_decided = 0 if rules.scale > 1 / 4 else 1, round.is_decided
    labels = Column(style="dim", no_wrap=True), Column(no_wrap=True)
    table = Table.grid(*labels, _figures(), _figures("dim"), "", padding=(0, 1))
    for label, what, odds, points in lines:
        bar = _bar(screen, points / scale if is_decided else 2 * odds - 1)
        table.add_row(label, what, percent(screen, odds), signed(screen, points, decimals), bar)
    screen.say("review.graph", "dim", seat=A)
    if is_decided:
        screen.say("review.decided", "dim")
    screen.show(table)


def _figures(style: str = "") -> Column:
    return Column(justify="right", no_wrap=True, style=style)


def _bar(screen: Screen, share: float) -> Text:
    half = 3 if screen.is_narrow else 16
    block, axis = "#|" if screen.console.options.ascii_only else "█│"
    left, right = (block * round(half * max(side * share, 0)) for side in (-1, 1))
    return Text.assemble((left.rjust(half), SEAT_STYLES[B]), (axis, "dim"), (right, SEAT_STYLES[A]))
