"""What a player hears first: how well they played, their best move, and one thing to learn."""

from collections.abc import Sequence

from rich.padding import Padding
from rich.text import Text

from binary_matchbox.cli.hinting import GRADE_STYLES
from binary_matchbox.cli.screen import PROGRAM, SEAT_STYLES, Screen, quoted
from binary_matchbox.coach import ReviewedMove, ReviewedRound
from binary_matchbox.coach.summary import Appraisal, MoveId, appraise, moves_by_id
from binary_matchbox.rules import Seat

from .rounds import cost_in_words


def show_appraisal(
    screen: Screen, rounds: Sequence[ReviewedRound], seat: Seat, file: str | None = None
) -> None:
    """Given the record's file, it says how to try the move again."""
    appraisal, moves = appraise(rounds, seat), moves_by_id(rounds)
    heading = screen.words("review.accuracy", seat=seat)
    screen.show(Text(f"{heading}: {_accuracy(screen, appraisal)}", f"bold {SEAT_STYLES[seat]}"))
    screen.show()
    screen.say("review.best_move", "bold", seat=seat)
    if at := appraisal.best_move:
        _indented(screen, *_move(screen, at, moves[at]), _praise(screen, moves[at]))
    else:
        _indented(screen, screen.words("review.no_best_move"))
    screen.show()
    if not appraisal.takeaway:
        screen.say("review.no_takeaway")
        screen.show()
        return
    idea, (at, *others) = appraisal.takeaway
    screen.show(Text(f"{screen.words('review.takeaway')}: {screen.words(f'idea.{idea}')}", "bold"))
    times = screen.words("review.takeaway.times", count=1 + len(others))
    _indented(screen, f"{screen.words(f'idea.{idea}.advice')} {times}")
    screen.show()
    if (costliest := appraisal.mistakes[0]) != at:
        _show_slip(screen, at, moves[at], file)
    screen.say("review.costliest", "bold", seat=seat)
    _show_slip(screen, costliest, moves[costliest], file)


def _accuracy(screen: Screen, appraisal: Appraisal) -> str:
    if appraisal.rating is None:
        return screen.words("review.no_accuracy")
    rating = screen.words(f"rating.{appraisal.rating}")
    return f"{appraisal.accuracy} {screen.words('review.out_of')}. {rating}"


def _praise(screen: Screen, move: ReviewedMove) -> Text:
    praise = move.verdict.praise
    assert praise
    code = "review.praise.tempting" if praise.is_tempting else "review.praise.rare"
    why = screen.tell(praise.reason) if praise.reason else ""
    return Text.assemble((screen.words(code, count=praise.others), "green"), " ", why)


def _show_slip(screen: Screen, at: MoveId, move: ReviewedMove, file: str | None) -> None:
    """It keeps the better move back, for a second try."""
    grade, fault = move.verdict.grade, move.verdict.fault
    assert grade
    why = screen.tell(fault) if fault and not fault.tells_answer else ""
    cost = Text(cost_in_words(screen, move), GRADE_STYLES[grade])
    _indented(screen, *_move(screen, at, move), why, cost)
    if file:
        options = f"--retry {move.step.seat.name} --round {at.round} --move {at.move + 1}"
        command = f"{PROGRAM} review {quoted(file)} {options}"
        screen.console.print(
            "  " + screen.words("review.retry_how", command=command), soft_wrap=True
        )
    screen.show()


def _move(screen: Screen, at: MoveId, move: ReviewedMove) -> tuple[str, Text]:
    """When it was played, and in what position."""
    before, verdict = move.step.before, move.verdict
    when = screen.words("web.moment", round=at.round, turn=before.turn)
    rows = zip(Seat, before.rows, strict=True)
    facts = [f"{screen.name(seat)} {row}={row.score}" for seat, row in rows if row]
    if verdict.is_certain:
        facts.append(screen.words("review.hand", hand=" ".join(verdict.hand)))
    return f"{when}: {screen.notation(move.step.move)}", Text(", ".join(facts), "dim")


def _indented(screen: Screen, *lines: Text | str) -> None:
    for line in filter(None, lines):
        screen.show(Padding.indent(line, 2))
