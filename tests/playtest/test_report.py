"""The page and its verdicts, for generated matches."""

from copy import deepcopy

import pytest

from binary_matchbox.playtest.report import page, summaries
from tests.playtest.generated import surveyed


def verdicts(change=lambda rule_set, people: None):
    figures = deepcopy(surveyed()[1])
    change(figures["rule_sets"][0], figures["rule_sets"][0]["people"]["between_people"])
    page(surveyed()[0], figures, "es")
    return [answer.verdict for answer in summaries(figures, "en")[0].answers]


def estimate(mean, reach):
    return {"mean": mean, "ci95": [mean - reach, mean + reach], "matches": 10}


def test_verdicts_speak_only_of_what_has_enough_matches():
    found = verdicts()
    assert all(verdict.startswith("Between people: ") for verdict in found)
    assert not any("Against the computer" in verdict for verdict in found)
    assert found[1].startswith("Between people: 50.0% (")
    assert "Of the 11 abandoned, 11 got as far as round 1" in found[1]
    unfinished = verdicts(lambda _, people: people["length"]["rounds"].update(mean=None))
    assert unfinished[0].startswith("Too little to tell")


def test_the_verdict_on_abandoning_says_when_matches_are_too_recent_to_count():
    recent = verdicts(lambda _, people: people["abandoned"]["share"].update(mean=None, matches=0))
    assert "last 24 hours" in recent[1]
    assert "last 24 hours" not in verdicts()[1]


@pytest.mark.parametrize(("reach", "is_clear"), [(0.01, True), (0.1, False)])
def test_a_favourite_is_called_clear_only_if_it_is(reach, is_clear):
    def change(_, people):
        means = {"delta": 0.1, "sigma": 0.3, "phi": 0.1, "omega": 0.4}
        people["specials"]["used"] = {name: estimate(mean, reach) for name, mean in means.items()}
        people["errors"]["kinds"] = [
            {"kind": kind, "count": 100 * mean, "a_round": estimate(mean, reach)}
            for kind, mean in {"unexplained": 0.5, "too_soon": 0.4, "lower": 0.3}.items()
        ]

    *_, specials, errors = verdicts(change)
    assert "Omega most, in 40.0%" in specials
    assert "The commonest is using a special too soon" in errors
    assert ("clearly" not in specials, "clearly" not in errors) == (is_clear, is_clear)


def test_rules_that_were_not_studied_or_have_no_specials_say_so():
    def change(rule_set, people):
        rule_set.update(computer={}, rules="specials=none")
        people["errors"] = None

    *_, specials, errors = verdicts(change)
    assert (specials, "played most" in errors) == ("These rules have no specials.", True)
