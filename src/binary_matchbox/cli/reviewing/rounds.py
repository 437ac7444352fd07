"""A round's graph and its marked moves."""

from rich.padding import Padding
from rich.text import Text

from binary_matchbox.cli.hinting import GRADE_STYLES, explained
from binary_matchbox.cli.screen import Screen
from binary_matchbox.coach import Grade, ReviewedMove, ReviewedRound
from binary_matchbox.coach.options import thresholds
from binary_matchbox.rules import A, HouseRules

from .graphs import percent, show_round_graph


def show_round(screen: Screen, round: ReviewedRound, rules: HouseRules) -> None:
    screen.say("web.round", "bold", round=round.number)
    if round.deal:
        show_round_graph(screen, round, rules)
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
    screen.show(Text(f"{heading} {cost_in_words(screen, move)}", GRADE_STYLES[verdict.grade]))


def cost_in_words(screen: Screen, move: ReviewedMove) -> str:
    """In chances, unless they hardly moved; and in points."""
    verdict, sentences = move.verdict, []
    before, after = percent(screen, verdict.best_chance), percent(screen, verdict.win_chance)
    if verdict.chance_lost and before != after:
        code = "review.fall" if verdict.is_certain else "review.guessed_fall"
        sentences.append(screen.words(code, seat=move.step.seat, before=before, after=after))
    if verdict.error >= 1:
        code = "review.cost" if verdict.is_certain else "review.least_cost"
        sentences.append(screen.words(code, count=int(verdict.error)))
    return " ".join(sentences)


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
