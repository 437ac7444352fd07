import re
from functools import reduce
from operator import getitem

import pytest

from binary_matchbox.lab import answers, page
from binary_matchbox.locale import LANGUAGES
from binary_matchbox.reporting.document import Voice


def altered(figures, changes):
    for path, value in changes.items():
        *outer, last = path.split("/")
        reduce(getitem, outer, figures)[last] = value
    return figures


def all_advice(never, always):
    costs = {"never_costs": never, "always_costs": always, "beginner_gains": 0}
    return {f"advice/{name}": costs for name in ("zeros_early", "save_ones", "stay_behind")}


@pytest.mark.parametrize(
    ("changes", "part", "words"),
    [
        ({}, 1, "Yes. Leading first is worth next to nothing"),
        ({"value": 3}, 1, "an advantage: +3.00"),
        ({"value": -3}, 1, "a handicap"),
        ({"play/perfect/hands/leading/01": 99}, 1, "for a perfect player is 01"),
        ({}, 2, "No. "),
        ({"duels/perfect/last_two/margin": 20}, 2, "Partly. "),
        ({"duels/perfect/last_two/margin": 0.1}, 2, "Yes. "),
        ({f"duels/perfect/{p}/margin": 0.1 for p in ("last_two", "first_six")}, 2, "Under these"),
        ({}, 2, "errors cost most on turn 5"),
        ({"play/casual/points_lost": [0] * 8}, 2, "no errors to speak of"),
        ({}, 3, "All three pieces are sound, and staying behind"),
        ({"advice/stay_behind/never_costs": 0}, 3, "only some of it pays, and saving 1s"),
        (all_advice(never=1, always=9), 3, "none of it pays"),
        (all_advice(never=1, always=9), 3, "the opposite is better"),
        (all_advice(never=0, always=0), 3, "makes no difference"),
        ({"rules": "specials=none"}, 3, "nothing to stay behind for"),
        ({}, 4, "It changes little. The right to burn"),
        ({"worth/burns": 9}, 4, "It matters. The right to burn"),
        ({"worth/omega": 50}, 4, "Omega is worth most, at 50.0 points a round, and Sigma least"),
        ({"play/perfect/specials/delta/used": 0}, 4, "never use it"),
        ({"play/perfect/specials/phi/burnt": 1e-10}, 4, "turn 6, and never burn it"),
        ({"rules": "placement=free"}, 4, "the standard game's restriction"),
        ({"rules": "specials=phi"}, 4, "Phi, the only special"),
        ({"rules": "specials=none"}, 4, "no specials"),
        ({}, 5, "A rival can always stop a 255"),
        ({"perfect_score_can_be_forced": True}, 5, "in one deal out of 12,870"),
        ({"rules": "ones=7"}, 5, "too few 1s for a 255"),
        ({"rules": "ones=7"}, 5, "No round can tie"),
        ({"rules": "ones=10"}, 5, "With hands face up, a rival can always stop"),
        ({}, 5, "The rows tie in 8% of rounds"),
        ({"play/perfect/ties": 0.3}, 5, "rounds. They tie 30% of their rounds."),
        ({"play/casual/match/draws/mean": 0.25}, 5, "and 25% between casual ones"),
        ({"play/casual/perfect_score": 0.4}, 5, "its chance in a round is 40%"),
        ({"play/casual/perfect_score": 0.002}, 5, "its chance in a round is 1 in 500"),
        (
            {"duels/perfect/strong/wins": 0.7, "duels/perfect/strong/losses": 0.2},
            6,
            "50% of rounds",
        ),
        ({"duels/perfect/strong/match_wins/ci95": [0.49, 0.51]}, 6, "cannot tell them apart"),
        ({"duels/perfect/guide/margin": 200}, 7, "does not help"),
        ({}, 7, "while Delta or Phi is on the table"),
        ({"rules": "specials=phi"}, 7, "while Phi is on the table"),
        ({"rules": "specials=sigma"}, 7, "the end that makes your row higher"),
    ],
)
def test_the_words_follow_the_figures(changes, part, words, findings):
    figures = altered(findings, changes)
    answer = answers(figures, "en")[part - 1]
    assert words in " ".join([answer.verdict, *(p.text for p in answer.paragraphs), *answer.steps])
    assert answers(figures, "es")[part - 1].verdict != answer.verdict


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_has_its_charts_and_needs_nothing_else(language, findings):
    html = page([findings], language)
    assert f'<html lang="{language}">' in html
    assert html.count("<rect") > 50
    assert all(shared in html for shared in ("--paper:", ".striker {", ".unseen {", ".aside {"))
    links = re.findall(r'(?:href="|src="|url\("?)(.....)', html)
    assert set(links) == {"data:", "#part"}
    assert "<script" not in html


def test_numbers_are_written_as_each_language_writes_them():
    english, spanish = Voice("en"), Voice("es")
    assert str(english.margin(-1234.56)) == "\N{MINUS SIGN}1,234.6"
    assert str(spanish.margin(1234.56)) == "+1\N{NO-BREAK SPACE}234,6"
    assert str(english.margin(-0.01)) == "0.0"


def test_rounding_never_turns_the_rare_into_the_impossible():
    voice = Voice("en")
    assert [str(voice.percent(x)) for x in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert [str(voice.share(x)) for x in (0.5, 0.996, 0.0002)] == ["50%", "99.6%", "0.02%"]
    assert str(voice.rate({"mean": 1, "ci95": [0.9998, 1]})) == "100.0% (99.9 to 100.0)"
