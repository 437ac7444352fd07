"""How quickly the totals grow with good play, and so whether a round is likely to be the last."""

from typing import NamedTuple, Self

from binary_matchbox.rules import A, B, Deal, HouseRules, Pair, Round

from .endgame import Endgame
from .open_hand import OpenHand
from .spots import Spot, hands_are_known

LIKELY = 0.8
"""A round is taken as the last if it would end the match this often. Much below that, playing for
the match costs more than it gains. Saves replay `perfect`'s moves, so this may not change."""


class Pace(NamedTuple):
    """The pace is a sample of well-played rounds, each as the points that the players banked."""

    rounds: tuple[Pair[int], ...]

    @classmethod
    def sampled(cls, open_hand: OpenHand, count: int) -> Self:
        """The deals are seeded, so the same rules always have the same pace."""
        rules, rounds = open_hand.rules, []
        endgame = Endgame(rules)
        for number in range(count):
            round = Round.start(Deal.seeded("pace", number + 1, rules), A, rules)
            while seat := round.to_move:
                view = round.view(seat)
                assert view.hand is not None
                if hands_are_known(view.position):
                    _, move = endgame.best(Spot.of(view.position), view.hand.count("1"))
                else:
                    values = open_hand.move_values(view)
                    move = max(values, key=values.__getitem__)
                round = round.play(move)
            rounds.append(round.points)
        return cls(tuple(rounds))

    def chance_of_ending(self, totals: Pair[int], rules: HouseRules, round_number: int) -> float:
        """How often that round, begun with these totals, brings the match to its count."""
        if rules.rounds:
            return float(round_number >= rules.rounds)
        needs = rules.target - totals[A], rules.target - totals[B]
        endings = sum(
            one >= mine or other >= theirs
            for one, other in self.rounds
            for mine, theirs in (needs, needs[::-1])
        )
        return endings / (2 * len(self.rounds))

    def is_last(self, totals: Pair[int], rules: HouseRules, round_number: int) -> bool:
        """Whether to play that round for the match, and not for its margin."""
        return self.chance_of_ending(totals, rules, round_number) >= LIKELY
