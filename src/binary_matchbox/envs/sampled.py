"""A lower bound on the exploitability of any player, found by playing `perfect` against it."""

from binary_matchbox.players import Dice, Level, Player, player_at
from binary_matchbox.players.duel import mean_margin
from binary_matchbox.rules import Deal, Place, Position, Round, Seat, SetupError
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot, branches, hands_are_known

FEWEST_DEALS = 100
"""With fewer, a rare large mistake is too easily missed for Student's interval to hold."""


def exploitability_lower_bound(
    player: Player, deals: int = 1000, seed: int = 0, strategy: Strategy | None = None
) -> float:
    """In points a round, with 97.5% confidence. The true figure may be much higher.

    Each deal is played from both seats. For house rules, give the strategy that solves them.
    """
    if deals < FEWEST_DEALS:
        raise SetupError("research.deals", deals=deals, fewest=FEWEST_DEALS)
    strategy = strategy or shipped()
    rival = player_at(Level.PERFECT, strategy)
    gains = [steady_margin(rival, player, strategy, f"{seed}/{deal}") for deal in range(deals)]
    return max(mean_margin(gains).low, 0.0)


def steady_margin(first: Player, second: Player, strategy: Strategy, seed: str) -> float:
    """The first player's margin over a deal from both seats, with the luck of the draws taken out.

    A margin is the opening's open-hand value, plus what each draw and each move then changed. The
    openings cancel, and a draw changes nothing on average. So the moves alone have the same mean.
    """
    margin = 0.0
    for own_seat in Seat:
        round = Round.start(Deal.seeded(seed), rules=strategy.rules)
        while seat := round.to_move:
            player = first if seat is own_seat else second
            values = _open_hand_values(round, seat, strategy)
            round = round.play(player(round.view(seat), Dice(f"{seed}/{seat}")))
            loss = max(values.values()) - values[round.position]
            margin += -loss if seat is own_seat else loss
    return margin / len(Seat)


def _open_hand_values(round: Round, seat: Seat, strategy: Strategy) -> dict[Position, float]:
    """To the mover, of each position within reach."""
    assert round.hands
    position, hand = round.position, round.hands[seat]
    if hands_are_known(position):
        choices = Endgame(strategy.rules).choices(Spot.of(position), hand.count("1"))
        return {position.play(move, hand): value for value, move in choices}
    rival = int(round.hands[seat.rival][0])  # a second card dealt counts as a draw still to come
    values = {}
    for move, after, again in branches(Spot.of(position), strategy.rules):
        kept = hand.count("1") - (int(move.digit) if isinstance(move, Place) else 0)
        if kept in (0, 1):
            value = strategy.open_hand.value
            worth = value(after, kept, rival) if again else -value(after, rival, kept)
            values[position.play(move, hand)] = worth
    return values
