"""A best reply found the slow way: through the rule book, with true odds, history by history."""

from collections import defaultdict
from functools import cache
from operator import itemgetter

from binary_matchbox import Phase, Place, View
from binary_matchbox.envs import ACTIONS, action_mask, observation


def best_reply(policy, position, seat, held, belief):
    """The expected margin of a rival who holds `held`, against the policy at this seat.

    Nobody has drawn yet for the position, and the policy holds a 1 with the chance `belief`.
    """

    @cache
    def odds(position, hand):
        view = View(seat, hand, None, position, (), legal_moves=position.legal_moves(hand))
        answer = policy(observation(view)[None], action_mask(view)[None])[0]
        return [(move, answer[ACTIONS[move]]) for move in view.legal_moves]

    def draws(position, hands):
        if position.phase is Phase.DECIDE or not position.turns_left:
            return [("", 1)]
        left = {card: position.unplayed(card) - hands.count(card) for card in "01"}
        return [(card, count / sum(left.values())) for card, count in left.items() if count > 0]

    def walk(position, own, worlds):
        """`worlds` has the chance of this history with each hand that the policy may hold."""
        total = sum(worlds.values())
        shares = tuple((hand, round(weight / total, 13)) for hand, weight in sorted(worlds.items()))
        return total * onward(position, own, shares)

    @cache  # histories that leave the rival believing just the same have the same future
    def onward(position, own, worlds):
        if position.to_move is None:
            return -position.rules.margin(*seat.pair(*position.scores))
        seen = defaultdict(lambda: defaultdict(float))  # by what the rival sees next
        for hand, weight in filter(itemgetter(1), worlds):
            for card, chance in draws(position, own + hand):
                if position.to_move is not seat:
                    seen[card][hand] += weight * chance
                    continue
                for move, share in odds(position, hand + card):
                    if share:
                        seen[move][kept(hand + card, move)] += weight * chance * share
        if position.to_move is seat:
            return sum(walk(position.play(move), own, alike) for move, alike in seen.items())
        return sum(
            max(
                walk(position.play(move), kept(own + card, move), alike)
                for move in position.legal_moves(own + card)
            )
            for card, alike in seen.items()
        )

    return walk(position, held, {"0": 1 - belief, "1": belief})


def kept(hand, move):
    return hand.replace(move.digit, "", 1) if isinstance(move, Place) else hand
