from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from binary_matchbox import A, B, Deal, Place, Round
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.strong import WORST_ERROR
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.endgame import Endgame
from binary_matchbox.strategy.spots import Spot
from tests.games import played

random, casual, strong, perfect = (
    player_at(level, shipped())
    for level in (Level.RANDOM, Level.CASUAL, Level.STRONG, Level.PERFECT)
)


def hidden_views(player, rival, seeds):
    """The player's view, dice and move at each of its decisions before turn 7."""
    for seed in range(seeds):
        states = played((player, rival), seed)
        for match, step in zip(states, states[-1].round.history, strict=False):
            if step.seat is A and step.before.turn < 7:
                yield match.view(A), Dice(f"{seed}A"), step.move


def error(view, move):
    values = shipped().open_hand.move_values(view)
    by_result = {view.position.play(other): value for other, value in values.items()}
    return max(values.values()) - by_result[view.position.play(move)]


@pytest.mark.parametrize("rival", [random, strong, perfect])
def test_perfect_finds_its_way_back_to_the_strategy_from_a_view_alone(rival):
    for view, dice, move in hidden_views(perfect, rival, 100):
        node = perfect.node(view, dice)
        assert node.spot == Spot.of(view.position)
        assert move in [choice for _, (choice, _) in shipped().moves(node, view.hand)]


def odds_of_nodes(view):
    """The checker's chance that the strategy plays this history and ends at each node."""
    strategy, cards = shipped(), iter(view.cards)
    held = next(cards)
    opening = view.history[0].before if view.history else view.position
    nodes = {node: chance for chance, node in strategy.opening(opening, A, int(held))}
    for before, seat, move, after in view.history:
        hand = held + next(cards) if seat is A and isinstance(move, Place) else held
        later = Counter()
        for node, reach in nodes.items():
            if seat is B:
                odds = strategy.replies(node, after, A)[int(held)]
            else:
                odds = [
                    (c, to) for c, (m, to) in strategy.moves(node, hand) if before.play(m) == after
                ]
            for chance, target in odds:
                later[target] += reach * chance
        nodes, held = later, hand.replace(move.digit, "", 1) if len(hand) == 2 else held
    return nodes


def test_perfect_is_only_ever_at_nodes_that_the_checker_weighs():
    hands = set()
    for view, dice, _ in hidden_views(perfect, random, 100):
        assert odds_of_nodes(view)[perfect.node(view, dice)] > 0
        hands.add(view.cards[:2])
    assert hands == {"00", "01", "10", "11"}


def test_perfect_reaches_each_node_as_often_as_the_checker_supposes():
    views = (view for view, _, _ in hidden_views(perfect, random, 2000))
    in_doubt = (view for view in views if len(odds_of_nodes(view)) > 1)
    throws = 400
    for view in islice(in_doubt, 15):
        seen = Counter(perfect.node(view, Dice(str(seed))) for seed in range(throws))
        for node, chance in odds_of_nodes(view).items():
            spread = (throws * chance * (1 - chance)) ** 0.5
            assert abs(seen[node] - throws * chance) <= 4 * spread + 1


def test_every_move_has_dice_of_its_own():
    throws = {Dice(s).for_move(r, m).random() for s in "12" for r in (1, 2) for m in range(-1, 23)}
    assert len(throws) == 2 * 2 * 24


def test_perfect_takes_what_a_rivals_mistakes_offer():
    # Not quite all of them: it goes on hiding its card, in case the rival starts to play well.
    offered = sum(error(view, move) for view, _, move in hidden_views(random, perfect, 200))
    returned = sum(error(view, move) for view, _, move in hidden_views(perfect, random, 200))
    assert returned < 0.03 * offered


def test_strong_makes_errors_but_only_small_ones_that_look_good_on_the_table():
    errors = []
    for view, _, move in hidden_views(strong, perfect, 200):
        values = shipped().open_hand.move_values(view)
        errors.append(error(view, move))
        on_the_table = {other: view.position.play(other).margin(A) for other in values}
        assert on_the_table[move] >= on_the_table[max(values, key=values.get)]
    assert sum(errors) > 200
    assert max(errors) <= WORST_ERROR


def result(match):
    """1, 0 or -1 as A wins, goes on or loses with best play, through the rule book."""
    if not match.legal_moves:
        return {A: 1, None: 0, B: -1}[match.outcome and match.outcome.winner]
    outcomes = {after.round.position: after for after in map(match.play, match.legal_moves)}
    return (max if match.to_move is A else min)(map(result, outcomes.values()))


def best_for_points(view):
    return Endgame(view.position.rules).best(Spot.of(view.position), view.hand.count("1"))[1]


def test_in_the_last_two_turns_perfect_puts_the_match_before_points():
    sacrifices = Counter()
    for seed in range(150):
        start = next(m for m in played((random, random), seed) if m.round.position.turn == 7)
        while start.to_move is B:
            start = start.play(start.legal_moves[0])
        end = start
        while end.to_move:
            end = end.play(best_for_points(end.view(end.to_move)))
        a, b = end.totals
        # Playing for points would leave A one short of the target, or let B just reach it.
        for totals in [(999 - a, 0), (0, min(999, 1000 - b))]:
            match = replace(start, totals=totals)
            view = match.view(A)
            best = result(match.play(perfect(view, Dice("1"))))
            assert best == result(match)
            sacrifices[best] += result(match.play(best_for_points(view))) < best
    assert sacrifices[1], "no case of giving up points to win"
    assert sacrifices[0], "no case of giving up points so as not to lose"


def test_perfect_takes_over_a_round_that_it_did_not_start():
    round = Round.start(Deal("10", "00", "111101001010"))
    views = [round.play(first).play(round.legal_moves[0]) for first in round.legal_moves]
    views = [r.play(r.legal_moves[-1]) if r.to_move is B else r for r in views]
    strangers = [r.view(A) for r in views if perfect.node(r.view(A), Dice("1")) is None]
    assert strangers
    assert all(error(view, perfect(view, Dice("1"))) == 0 for view in strangers)
