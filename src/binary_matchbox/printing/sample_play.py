"""A few rounds between casual players, which give the kit an example and a match's length."""

from contextlib import suppress
from functools import lru_cache
from itertools import cycle, islice
from statistics import fmean

from binary_matchbox.coach.examples import EXAMPLE_ROUND
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.records import read_record
from binary_matchbox.rules import (
    MOST_ROUNDS_BETWEEN_COMPUTERS,
    B,
    Deal,
    HouseRules,
    MatchboxError,
    Round,
    Swap,
    round_rules,
    settle,
)

_ROUNDS = 24
_MINUTES_A_TURN = 0.35  # from the designer's quarter of an hour for a standard match


def designers_round(rules: HouseRules) -> Round | None:
    """If these rules allow it."""
    example = read_record(EXAMPLE_ROUND).match.round
    with suppress(MatchboxError):
        round = Round.start(example.deal, rules=rules)
        for step in example.history:
            round = round.play(step.move)
        return round
    return None


def example_round(rules: HouseRules) -> Round:
    return designers_round(rules) or max(_rounds(round_rules(rules)), key=_interest)


def usual_rounds(rules: HouseRules) -> float:
    """How many a match takes, on average."""
    results = [round.position.scores for round in _rounds(round_rules(rules))]

    def length(start: int) -> int:
        totals, played = (0, 0), 0
        for scores in islice(cycle(results), start, start + MOST_ROUNDS_BETWEEN_COMPUTERS):
            played += 1
            totals, outcome = settle(scores, totals, rules, played)
            if outcome:
                break
        return played

    return fmean(map(length, range(len(results))))


def usual_minutes(rules: HouseRules) -> int:
    """Rounded as a game's box would have it."""
    minutes = usual_rounds(rules) * rules.turns * _MINUTES_A_TURN
    return 5 * round(minutes / 5) or 2


@lru_cache(maxsize=16)
def _rounds(rules: HouseRules) -> list[Round]:
    player, rounds = player_at(Level.CASUAL), []
    for number in range(_ROUNDS):
        round = Round.start(Deal.seeded("kit", number, rules), rules=rules)
        while seat := round.to_move:
            round = round.play(player(round.view(seat), Dice(f"{number}/{seat}")))
        rounds.append(round)
    return rounds


def _interest(round: Round) -> tuple[bool, bool, int, int]:
    """An ordinary ending, a sum in B's row, many kinds of move, and then a close finish."""
    scores, rules = round.position.scores, round.position.rules
    moves = [step.move for step in round.history]
    kinds = {move.special if isinstance(move, Swap) else move for move in moves}
    is_ordinary = round.winner is not None and rules.full_row not in scores
    return is_ordinary, scores[B].bit_count() > 1, len(kinds), min(scores) - max(scores)
