"""The rivals make a ladder, and the line about each one's habit is true."""

from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from binary_matchbox import STANDARD, Phase, Special, Swap
from binary_matchbox.locale import catalogue
from binary_matchbox.players import LADDER, Level, player_at
from binary_matchbox.players.duel import match_share
from binary_matchbox.players.last_turns import last_turn_values
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.spots import hands_are_known
from tests.games import played

DELTA, SIGMA, PHI, OMEGA = Special
ROUNDS = 60
OTHERS = [player_at(level) for level in Level if not level.needs_strategy]


@cache
def decisions(level):
    """Each view in which it had a move, and that move, against a mixed field."""
    player, seen = player_at(level, shipped()), []

    def watched(view, dice):
        seen.append((view, player(view, dice)))
        return seen[-1][1]

    for seed in range(ROUNDS):
        played((watched, OTHERS[seed % len(OTHERS)]), seed)
    return seen


def share(level, phase, claim, when=lambda view: True):
    """Of its moves in that phase and those views, how many the claim holds for."""
    cases = [(v, move) for v, move in decisions(level) if v.position.phase is phase and when(v)]
    assert len(cases) >= 15
    return fmean(claim(view, move) for view, move in cases)


def margin(view, move):
    return view.position.play(move).margin(view.seat)


def is_highest(view, move):
    return margin(view, move) == max(margin(view, other) for other in view.legal_moves)


def is_highest_with_its_card(view, move):
    same = (other for other in view.legal_moves if other.digit == move.digit)
    return margin(view, move) == max(margin(view, other) for other in same)


def is_lowest_with_its_card(view, move):
    same = (other for other in view.legal_moves if other.digit == move.digit)
    return margin(view, move) == min(margin(view, other) for other in same)


def uses(*specials):
    return lambda _, move: isinstance(move, Swap) and move.special in specials


def plays(digit):
    return lambda _, move: move.digit == digit


def holding(digit):
    return lambda view: digit in view.hand


def turns(first, last):
    return lambda view: first <= view.position.turn <= last


def left(*specials, before=8):
    return lambda v: v.position.turn < before and bool({*specials} & {*v.position.specials})


def gone(*specials):
    return lambda view: not {*specials} & {*view.position.specials}


PLACE, DECIDE = Phase.PLACE, Phase.DECIDE


def test_tinder_grabs_points_but_never_takes_a_card():
    assert share(Level.TINDER, PLACE, is_highest) == 1
    assert share(Level.TINDER, DECIDE, uses(DELTA, PHI)) == 0
    assert share(Level.TINDER, DECIDE, uses(SIGMA, OMEGA)) > 0


def test_wick_starts_with_its_0s_and_then_climbs():
    assert share(Level.CASUAL, PLACE, plays("0"), lambda v: turns(1, 3)(v) and "0" in v.hand) == 1
    assert share(Level.CASUAL, PLACE, is_highest, turns(4, 8)) == 1


def test_straw_plays_every_1_at_once_and_seldom_has_one_for_the_end():
    assert share(Level.STRAW, PLACE, plays("1"), holding("1")) == 1
    assert share(Level.STRAW, PLACE, plays("1"), turns(8, 8)) < 0.1


def test_twig_keeps_low_but_leaps_before_the_last_special():
    assert share(Level.TWIG, PLACE, is_lowest_with_its_card, left(DELTA, PHI, before=7)) == 1
    assert share(Level.TWIG, PLACE, is_highest, turns(7, 7)) == 1


def test_pinecone_hoards_but_never_tries_to_stay_behind():
    assert share(Level.PINECONE, PLACE, plays("0"), holding("0")) == 1
    assert share(Level.PINECONE, DECIDE, uses(*Special), turns(1, 6)) == 0
    assert share(Level.PINECONE, PLACE, is_highest_with_its_card) == 1


def test_ember_keeps_low_only_while_delta_is_on_the_table():
    assert share(Level.EMBER, PLACE, is_lowest_with_its_card, left(DELTA)) == 1
    assert share(Level.EMBER, PLACE, is_highest, gone(DELTA)) == 1


def test_coal_keeps_low_but_never_counts():
    assert share(Level.COAL, PLACE, is_lowest_with_its_card, left(DELTA, PHI)) == 1
    assert share(Level.COAL, DECIDE, is_highest, turns(7, 7)) == 1
    assert share(Level.COAL, DECIDE, is_as_good_as_counting, turns(7, 7)) < 0.8


def test_torch_keeps_low_and_waits_but_forgets_delta():
    assert share(Level.TORCH, PLACE, is_lowest_with_its_card, left(PHI)) == 1
    assert share(Level.TORCH, DECIDE, uses(*Special), turns(1, 6)) == 0
    assert share(Level.TORCH, DECIDE, uses(DELTA), left(DELTA)) == 0
    assert share(Level.TORCH, PLACE, is_highest, gone(PHI)) == 1


def test_rocket_burns_delta_and_phi_early_and_then_shoots_up():
    def burns(view, move):
        return uses(DELTA, PHI)(view, move) and margin(view, move) == view.position.margin(
            view.seat
        )

    assert (
        share(Level.ROCKET, DECIDE, burns, left(DELTA, before=5)) > 0.5
    )  # it takes two equal cards
    assert share(Level.ROCKET, PLACE, is_highest_with_its_card, gone(DELTA, PHI)) == 1


def test_bonfire_keeps_low_and_counts_but_uses_no_special_early():
    assert share(Level.BONFIRE, PLACE, is_lowest_with_its_card, left(DELTA, PHI)) == 1
    assert share(Level.BONFIRE, DECIDE, is_as_good_as_counting, turns(7, 7)) == 1
    assert share(Level.BONFIRE, DECIDE, uses(*Special), turns(1, 6)) == 0


def is_as_good_as_counting(view, move):
    return shortfall(view, move) == 0


def shortfall(view, move):
    """Moves that leave the same table have one value between them."""
    play, known = view.position.play, hands_are_known(view.position)
    values = last_turn_values(view) if known else shipped().open_hand.move_values(view)
    return max(values.values()) - next(values[m] for m in values if play(m) == play(move))


def test_lumen_errs_only_for_quick_points():
    def is_tempted(view, move):
        lower = (m for m in view.legal_moves if margin(view, m) < margin(view, move))
        return any(shortfall(view, other) == 0 for other in lower)

    errors = [one for one in decisions(Level.STRONG) if shortfall(*one) > 0]
    assert 0.05 < len(errors) / len(decisions(Level.STRONG)) < 0.35
    assert all(is_tempted(*error) for error in errors)


def test_no_rival_has_a_hold_on_sol():
    """The certificate has the proof, for any way of playing."""
    sol = player_at(Level.PERFECT, shipped())
    rounds = (played((sol, OTHERS[seed % len(OTHERS)]), seed)[-1] for seed in range(ROUNDS))
    assert fmean(match.totals[0] - match.totals[1] for match in rounds) > 20


# Too few matches to show 60 to 80%, which `benchmarks/ladder.py` does.
@pytest.mark.parametrize(("lower", "higher"), list(pairwise(LADDER[:-1])))
def test_each_rival_beats_the_one_below_but_not_always(lower, higher):
    players = [player_at(level, shipped()) for level in (higher, lower)]
    deals = range(15 if higher.needs_strategy else 50)
    assert 0.5 < fmean(match_share(*players, STANDARD, f"ladder/{n}") for n in deals) < 0.9


def test_every_level_but_random_is_on_the_ladder_and_has_its_words():
    assert sorted(LADDER) == sorted(set(Level) - {Level.RANDOM})
    for level in LADDER:
        words = {f"level.{level}", *(f"rival.{level}{part}" for part in ("", ".habit", ".tip"))}
        assert words <= set(catalogue("en"))
