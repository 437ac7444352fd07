"""If one of these fails, run `scripts/build_findings.py --measure`, and read what changed."""

import pytest

from binary_matchbox import STANDARD, HouseRules
from binary_matchbox.lab.contest import Contest
from binary_matchbox.lab.handicaps import open_values
from binary_matchbox.lab.study import advice_worth, self_play
from binary_matchbox.solver.open_hand import Side
from binary_matchbox.strategy import shipped
from scripts.build_findings import LAB_PAGE, PAGE, lab_page, markdown

pytestmark = pytest.mark.solver


def flat(figures, path=""):
    if not isinstance(figures, dict | list):
        return {path: figures}
    parts = figures.items() if isinstance(figures, dict) else enumerate(figures)
    return {k: v for key, part in parts for k, v in flat(part, f"{path}/{key}").items()}


def assert_same(fresh, stored):
    assert flat(fresh) == pytest.approx(flat(stored), abs=1e-6)


def test_the_page_is_written_from_the_figures(findings):
    assert PAGE.read_text("utf-8") == markdown(findings)


def test_the_presets_table_is_current(findings):
    assert LAB_PAGE.read_text("utf-8") == lab_page(findings)


@pytest.mark.parametrize("level", ["perfect", "casual"])
def test_self_play_is_current(level, findings, players):
    assert_same(self_play(players[level], shipped(), STANDARD, seed=1), findings["play"][level])


@pytest.mark.parametrize("rival", ["guide", "first_six"])
def test_duels_are_current(rival, findings, players):
    contest = Contest.between(players["perfect"], players[rival], STANDARD)
    assert_same(contest.duel(f"1/perfect/{rival}"), findings["duels"]["perfect"][rival])


def test_worths_are_current(findings, players):
    assert_same(advice_worth("stay_behind", players, STANDARD), findings["advice"]["stay_behind"])
    values = open_values(Side(STANDARD), Side(HouseRules(specials=("sigma", "phi", "omega"))))
    assert_same(sum(values) / 2, findings["worth"]["delta"])
