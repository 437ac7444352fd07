from functools import cache
from itertools import count, islice
from random import Random

import pytest

from binary_matchbox import A
from binary_matchbox.certificate import BestReply
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.file import ONE, decode, encode
from binary_matchbox.strategy.strategy import SHIPPED_FILE
from tests.certificate.brute_force import BruteForce
from tests.games import played

perfect, strong = (player_at(level, shipped()) for level in (Level.PERFECT, Level.STRONG))


def late_positions(turn, most_specials):
    """Starts of a turn from real play, where the strategy's held card is truly in doubt."""
    for seed in count():
        match = next(m for m in played((perfect, strong), seed) if m.round.position.turn == turn)
        position, node = match.round.position, perfect.node(match.view(A), Dice(f"{seed}A"))
        fewest = min(map(position.unplayed, "01"))
        if 0 < node.belief < 1 and len(position.specials) <= most_specials and fewest > 1:
            yield position, node


@cache
def cases():
    return [*islice(late_positions(6, 2), 6), *islice(late_positions(5, 1), 2)]


def bound(strategy, position, node):
    return BestReply(strategy).sums(position, node, [node.weight(0), node.weight(1)])


@pytest.mark.parametrize("number", range(8))
def test_the_checker_agrees_with_a_walk_of_full_histories(number):
    position, node = cases()[number]
    checked = bound(shipped(), position, node)
    shown = BruteForce(shipped(), shows_nodes=True).sums(position, node)
    real = BruteForce(shipped(), shows_nodes=False).sums(position, node)
    assert checked == pytest.approx(shown, abs=1e-4)
    # A real rival does not see the strategy's private dice, and so can do no better.
    assert all(sum_ >= least - 1e-9 for sum_, least in zip(real, checked, strict=True))


def with_wrong_beliefs():
    rules, columns, _ = decode(SHIPPED_FILE.read_bytes())
    random = Random(1)
    beliefs = [
        min(max(b + random.randint(-ONE // 50, ONE // 50), 1), ONE - 1) for b in columns.beliefs
    ]
    return Strategy(encode(rules, columns._replace(beliefs=beliefs)))


def test_the_bound_still_holds_when_the_beliefs_in_the_file_are_wrong():
    damaged, position, node = with_wrong_beliefs(), *cases()[0]
    node = damaged.replies(node, position, A)[0][0][1]
    checked = bound(damaged, position, node)
    real = BruteForce(damaged, shows_nodes=True).sums(position, node)
    assert all(least < sum_ for least, sum_ in zip(checked, real, strict=True))
