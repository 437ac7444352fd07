"""Intervals cover figures that are known, in matches whose rounds are far from independent."""

from random import Random

import pytest

from binary_matchbox.playtest.estimates import LEAST_MATCHES, Ratio

TRIALS = 1000


def successes(random, chance, tries):
    return sum(random.random() < chance for _ in range(tries))


def habit(random):
    """Some players nearly always do it, and others hardly ever."""
    rounds = random.randint(2, 14)
    return successes(random, random.betavariate(0.6, 1.4), rounds), rounds


def rare_error(random):
    rounds = random.randint(2, 14)
    return successes(random, random.uniform(0, 0.02), 4 * rounds), rounds


def common_error(random):
    rounds = random.randint(2, 14)
    return successes(random, random.betavariate(2, 6), 8 * rounds), rounds


WORLDS = {
    "habit": (Ratio.share, 0.3, habit),
    "abandoned": (Ratio.share, 0.1, lambda random: (random.random() < 0.1, 1)),
    "rare error": (Ratio.mean, 0.04, rare_error),
    "common error": (Ratio.mean, 2, common_error),
    "rounds": (Ratio.mean, 5.1, lambda random: (5 + (random.random() < 0.1), 1)),
    "minutes": (Ratio.mean, 10, lambda random: (round(random.gammavariate(3, 200)), 60)),
}


def ratio_of(matches):
    ratio = Ratio()
    for match in matches:
        ratio.add(*match)
    return ratio


@pytest.mark.parametrize("matches", [LEAST_MATCHES, 40])
@pytest.mark.parametrize("world", WORLDS)
def test_an_interval_covers_the_truth_about_95_times_in_100(world, matches):
    (estimate, truth, draw), random = WORLDS[world], Random(world)
    samples = (ratio_of(draw(random) for _ in range(matches)) for _ in range(TRIALS))
    covered = sum(low <= truth <= high for low, high in (estimate(s)["ci95"] for s in samples))
    assert covered / TRIALS >= 0.92
    assert covered / TRIALS <= 0.98 or matches == LEAST_MATCHES or world == "rounds"


def test_more_rounds_that_only_repeat_their_match_give_no_more_certainty():
    short, long = (ratio_of([(0, n), (n, n)] * 10).share()["ci95"] for n in (1, 100))
    assert long == pytest.approx(short, abs=0.015)


def test_what_was_never_seen_may_yet_happen():
    never = ratio_of([(0, 1)] * 20)
    assert never.share()["ci95"] == pytest.approx([0, 0.18], abs=0.01)
    assert never.mean()["ci95"] == pytest.approx([0, 0.22], abs=0.01)


def test_a_figure_needs_enough_matches_that_had_a_chance_of_it():
    matches = [(500, 1000)] * (LEAST_MATCHES - 1) + [(0, 0)] * 50
    assert ratio_of(matches).share() == {"mean": None, "ci95": None, "matches": LEAST_MATCHES - 1}
    assert ratio_of([*matches, (1, 2)]).share()["mean"] == 0.5


def test_an_interval_stops_at_the_least_that_can_be():
    rounds = Ratio()
    for length in [1] * LEAST_MATCHES + [2]:
        rounds.add(length)
    assert rounds.mean()["ci95"][0] < 1 == rounds.mean(least=1)["ci95"][0]
