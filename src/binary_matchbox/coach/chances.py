"""The chance of winning the match as an onlooker sees it, who knows both held cards."""

from statistics import fmean

from binary_matchbox.rules import DIGITS, A, Pair, Phase, Round
from binary_matchbox.strategy.forecast import forecast_of
from binary_matchbox.strategy.library import Knowledge

from .decision import Decision
from .outlook import outlook_for


def open_chances(
    round: Round, totals: Pair[int], round_number: int, strategy: Knowledge
) -> tuple[float, float]:
    """A's, before and after the mover's draw. The second card dealt counts as a draw on turn 1."""
    position, seat = round.position, round.to_move
    if seat is None:
        outlook = outlook_for(forecast_of(strategy), position.rules, totals, round_number)
        return (chance := outlook.after_rows(*position.scores)), chance
    assert round.hands
    hand, rival = round.hands[seat], round.hands[seat.rival][:1]

    def chance_with(hand: str) -> float:
        held = (0, 1) if rival == "1" else (1, 0)
        best = Decision(strategy, position, hand, totals, held, round_number).best
        return best.chance if seat is A else 1 - best.chance

    if position.phase is not Phase.PLACE or not position.turns_left:
        return (chance := chance_with(hand)), chance
    deck = {digit: position.unplayed(digit) - (hand[0] + rival).count(digit) for digit in DIGITS}
    chances = {digit: chance_with(hand[0] + digit) for digit in DIGITS if deck[digit]}
    return fmean(chances.values(), [deck[digit] for digit in chances]), chances[hand[1]]
