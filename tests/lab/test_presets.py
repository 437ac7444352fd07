"""Each preset has its words and its strategy, and is what `docs/lab.md` says."""

import pytest

from binary_matchbox import STANDARD, A
from binary_matchbox.certificate import certify
from binary_matchbox.lab.contest import Contest
from binary_matchbox.lab.contestants import contestants
from binary_matchbox.locale import LANGUAGES, translate
from binary_matchbox.records import read_rules
from binary_matchbox.rules import PRESETS
from binary_matchbox.solver import solve
from binary_matchbox.strategy import Strategy, shipped
from binary_matchbox.strategy.library import SHIPPED_FILES

SHORTER = [name for name, rules in PRESETS.items() if rules != STANDARD]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_presets_word_gives_its_rules(language):
    assert {name: read_rules(translate(language, f"rule.{name}")) for name in PRESETS} == PRESETS


def test_each_preset_has_a_file_of_its_own_and_no_other_is_shipped():
    folder = SHIPPED_FILES[STANDARD].parent
    assert {file.stem for file in folder.glob("*.strategy")} == {*PRESETS}
    assert len(SHIPPED_FILES) == len(PRESETS)


@pytest.mark.solver
@pytest.mark.parametrize("name", SHORTER)  # the solver's own tests have the standard game
def test_the_shipped_strategy_is_current_and_certified(name):
    strategy = shipped(PRESETS[name])
    assert strategy.version == Strategy(solve(PRESETS[name])).version
    assert certify(strategy).exploitability <= 1e-6


@pytest.mark.solver
@pytest.mark.parametrize("name", SHORTER)
@pytest.mark.parametrize("level", ["perfect", "casual", "beginner"])
def test_rounds_never_tie_full_rows_are_rare_and_leading_is_fair(name, level):
    rules = PRESETS[name]
    player = contestants(shipped(rules))[level]
    contest = Contest.between(player, player, rules)
    figures = contest.among_equals()
    assert figures["ties"] == 0
    assert figures["perfect_score"] == pytest.approx(1 / 126 if name == "kids" else 0)
    assert figures["perfect_score"] * (rules.rounds or 1) < 0.03
    assert abs(contest.mean(rules.margin, A)) < 0.01
