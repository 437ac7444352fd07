"""Says how a round and a match stand."""

from binary_matchbox.locale import Message
from binary_matchbox.rules import A, B, Match, Round
from binary_matchbox.table.single_round import Terms, single_round_report

from .screen import Screen


def say_round_result(screen: Screen, round: Round, number: int) -> None:
    low, high = sorted(round.position.scores)
    code = "result.round_won" if round.winner else "result.round_tied"
    screen.say(code, "bold", seat=round.winner, round=number, high=high, low=low)


def say_totals(screen: Screen, match: Match) -> None:
    a, b = match.totals
    totals, rules = {"a": A, "a_total": a, "b": B, "b_total": b}, match.rules
    if rules.rounds:
        screen.say("result.totals_by_rounds", "", **totals, count=rules.rounds)
    else:
        screen.say("result.totals", "", **totals, target=rules.target)


def say_outcome(screen: Screen, match: Match) -> None:
    if outcome := match.outcome:
        screen.say(
            f"result.{outcome.reason}", "bold", seat=outcome.winner, score=match.rules.full_row
        )


def against_par(score: int) -> Message:
    code = "daily.above" if score > 0 else "daily.below" if score else "daily.level"
    return Message(code, count=abs(score))


def say_single_round(screen: Screen, terms: Terms, match: Match) -> None:
    report = single_round_report(terms, match)
    margin, par = report["margin"], report["par"]
    if margin is None:
        screen.say("single.gave_up", "bold")
    elif par is not None:
        figures = {"margin": f"{margin:+}", "par": f"{par:+}", "result": against_par(margin - par)}
        screen.say("daily.summary", "bold", **figures)
