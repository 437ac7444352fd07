import gc
from functools import cache
from random import Random

import pytest

from binary_matchbox import STANDARD, A, Deal, HouseRules, Match, Position, Seat
from binary_matchbox.certificate import BestReply, certify, leaves
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.rules import PRESETS
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.file import ONE, decode, encode
from binary_matchbox.strategy.library import SHIPPED_FILES
from tests.certificate.brute_force import BruteForce
from tests.solver.payoffs import erratic

perfect, strong = (player_at(level, shipped()) for level in (Level.PERFECT, Level.STRONG))


def late_position(seed, turn, most_specials):
    """The start of a turn from real play, where the strategy's held card is truly in doubt."""
    match = Match.start(Deal.seeded(seed), Seat(seed % 2))
    while match.round.position.turn < turn:
        seat = match.to_move
        match = match.play((perfect, strong)[seat](match.view(seat), Dice(f"{seed}{seat}")))
    position, node = match.round.position, perfect.node(match.view(A), Dice(f"{seed}A"))
    fewest = min(map(position.unplayed, "01"))
    if 0 < node.belief < 1 and len(position.specials) <= most_specials and fewest > 1:
        return position, node
    return None


@cache
def cases():
    """Such positions are rare and slow to find, so these are the first seeds that give one."""
    found = [late_position(seed, 6, 2) for seed in (128, 549, 776, 950, 1579, 2315)]
    found += [late_position(seed, 5, 1) for seed in (6, 156)]
    assert all(found), "play has changed, so look for other seeds"
    return found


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


def with_wrong_beliefs(data, payoff=None):
    rules, columns, _ = decode(data, payoff)
    random = Random(1)
    beliefs = [
        min(max(b + random.randint(-ONE // 50, ONE // 50), 1), ONE - 1) for b in columns.beliefs
    ]
    return Strategy(encode(rules, columns._replace(beliefs=beliefs), payoff), payoff)


def test_the_bound_still_holds_when_the_beliefs_in_the_file_are_wrong():
    damaged, position, node = with_wrong_beliefs(SHIPPED_FILES[STANDARD].read_bytes()), *cases()[0]
    node = damaged.replies(node, position, A)[0][0][1]
    checked = bound(damaged, position, node)
    real = BruteForce(damaged, shows_nodes=True).sums(position, node)
    assert all(least < sum_ for least, sum_ in zip(checked, real, strict=True))


@pytest.mark.parametrize("offset", [-1000, 0, 1000])
@pytest.mark.parametrize("leader", Seat)
def test_the_bound_holds_for_a_payoff_that_does_not_lie_evenly_about_zero(offset, leader):
    def payoff(own, rival):
        return erratic(own, rival) + offset

    rules = HouseRules(turns=4, specials=("phi",))
    damaged = with_wrong_beliefs(solve(rules, payoff=payoff), payoff)
    opening = Position.opening(leader, rules)
    node = damaged.opening(opening, A, held=0)[0][1]
    real = BruteForce(damaged, shows_nodes=True).sums(opening, node)
    checked = bound(damaged, opening, node)
    assert all(least < sum_ for least, sum_ in zip(checked, real, strict=True))


def test_certifying_reports_its_progress_and_leaves_the_collector_on():
    done = []
    certify(shipped(PRESETS["family"]), done.append, payoff=erratic)
    assert done == sorted(done)
    assert 0 < done[0] < 0.5 < done[-1] <= 1
    assert gc.isenabled()


@pytest.mark.parametrize("payoff", [None, erratic])
def test_a_second_process_gives_the_same_certificate(payoff, monkeypatch):
    strategy = shipped(PRESETS["family"])
    alone = certify(strategy, payoff=payoff)
    monkeypatch.setattr(leaves, "BATCH", 50)
    monkeypatch.delattr(leaves.Leaves, "_reply")  # so that no leaf can be valued in this process
    assert certify(strategy, payoff=payoff, in_parallel=True) == alone
