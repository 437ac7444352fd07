"""Shows a review: each round's graph and marked moves, and the players' accounts."""

from collections.abc import Sequence

from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from binary_matchbox.coach import Account, Grade, ReviewedMove, ReviewedRound
from binary_matchbox.coach.options import thresholds
from binary_matchbox.coach.review import total_account
from binary_matchbox.rules import A, B, HouseRules, Seat

from .hinting import GRADE_STYLES, explained, signed
from .screen import SEAT_STYLES, Screen

SMALLEST_SCALE = 32  # points, so that an even round looks even
SYMBOLS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def show_round(screen: Screen, round: ReviewedRound, rules: HouseRules) -> None:
    screen.say("web.round", "bold", round=round.number)
    if round.deal:
        screen.say("review.graph", "dim", seat=A)
        screen.show(_graph(screen, round, rules))
    else:
        screen.say("review.no_deal", "dim")
    marked = [move for move in round.moves if move.verdict.grade]
    for move in marked:
        screen.show()
        show_mark(screen, move)
        _show_better(screen, move)
    if not marked:
        screen.say("review.clean")
    screen.show()


def show_mark(screen: Screen, move: ReviewedMove) -> None:
    step, verdict = move.step, move.verdict
    assert verdict.grade
    heading = screen.words(
        "review.mark",
        turn=step.before.turn,
        name=step.seat,
        move=screen.notation(step.move),
        grade=screen.words(f"grade.{verdict.grade}", count=1),
    )
    cost = "review.cost" if verdict.is_certain else "review.least_cost"
    cost = screen.words(cost, count=int(verdict.error)) if verdict.error >= 1 else ""
    screen.show(Text(f"{heading} {cost}", GRADE_STYLES[verdict.grade]))


def _show_better(screen: Screen, move: ReviewedMove) -> None:
    verdict = move.verdict
    assert verdict.better
    better = screen.words("review.better", move=screen.notation(verdict.better))
    lines = explained(screen, verdict.fault), Text(f"{better} ") + explained(screen, verdict.merit)
    for line in filter(None, lines):
        screen.show(Padding.indent(line, 2))
    swing = round(move.swing or 0) * (1 if move.step.seat is A else -1)
    if abs(swing) >= max(thresholds(move.step.before.rules)[Grade.INACCURACY], 2):
        aside = screen.words(
            "review.swung_for" if swing > 0 else "review.swung_against", points=abs(swing)
        )
        screen.show(Padding.indent(Text(aside, "dim"), 2))


def _graph(screen: Screen, round: ReviewedRound, rules: HouseRules) -> Table:
    """A line for each move, and for each deal or draw that matters, with a bar for the value."""
    assert round.deal
    lines = [("", Text(screen.words("review.deal"), "dim"), round.deal.after)]
    for step, verdict, values, _ in round.moves:
        assert values
        move = Text(f"{step.seat} {screen.notation(step.move)}", SEAT_STYLES[step.seat])
        if verdict.grade:
            move.append(f" {SYMBOLS[verdict.grade]}", GRADE_STYLES[verdict.grade])
        lines.append((str(step.before.turn), move, values.before))
        if abs(values.luck) >= 0.5 and step.after.to_move:
            draw = screen.words("review.draw", letter=step.after.to_move.name)
            lines.append(("", Text(draw, "dim"), values.after))
    scale = max(SMALLEST_SCALE * rules.scale, *(abs(value) for *_, value in lines))
    decimals = 0 if rules.scale > 1 / 4 else 1
    table = Table.grid("", Column(no_wrap=True), Column(justify="right"), "", padding=(0, 1))
    for turn, what, value in lines:
        table.add_row(turn, what, signed(screen, value, decimals), _bar(screen, value / scale))
    return table


def _bar(screen: Screen, share: float) -> Text:
    half = 5 if screen.is_narrow else 22
    block, axis = "#|" if screen.console.options.ascii_only else "█│"
    left, right = (block * round(half * max(side * share, 0)) for side in (-1, 1))
    return Text.assemble((left.rjust(half), SEAT_STYLES[B]), (axis, "dim"), (right, SEAT_STYLES[A]))


def show_accounts(screen: Screen, rounds: Sequence[ReviewedRound], rules: HouseRules) -> None:
    names = (Column(Text(screen.name(seat), SEAT_STYLES[seat]), justify="right") for seat in Seat)
    table = Table("", *names, box=None, pad_edge=False)
    for grade in Grade:
        counts = (sum(round.marks(seat, grade) for round in rounds) for seat in Seat)
        table.add_row(screen.words(f"grade.{grade}", count=2).capitalize(), *map(str, counts))
    accounts = [account for seat in Seat if (account := total_account(rounds, seat))]
    for field in Account._fields if accounts else ():
        sign = -1 if field == "errors" else 1
        points = (signed(screen, sign * getattr(account, field)) for account in accounts)
        table.add_row(screen.words(f"account.{field}"), *points, style="bold" * (field == "result"))
    if not accounts:
        points = (signed(screen, -sum(round.errors(seat) for round in rounds)) for seat in Seat)
        table.add_row(screen.words("account.least_errors"), *points)
    screen.show(table)
    if accounts and not all(round.deal for round in rounds):
        screen.say("review.dealt_only", "dim")
    if rounds[-1].deal and not rounds[-1].is_over:
        screen.say("review.unfinished", "dim", round=rounds[-1].number)
    if accounts:
        screen.say("review.parts", "dim")
    screen.say(
        "review.thresholds", "dim", **{str(grade): at for grade, at in thresholds(rules).items()}
    )
