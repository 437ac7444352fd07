import json
import sys

import pytest

from binary_matchbox.cli.saves import Slot
from binary_matchbox.cli.strategies import strategy_file
from binary_matchbox.records import read_rules, write_rules
from binary_matchbox.rules import PRESETS
from binary_matchbox.solver import solve
from binary_matchbox.strategy import shipped
from binary_matchbox.strategy.file import decode, encode

RULES = "burns=no specials=phi turns=5"


@pytest.mark.solver
def test_the_shipped_strategy_is_certified_exact(run):
    report = run("verify", "--json", "--exploitability", 0.000001).json
    assert report["version"] == shipped().version
    assert report["value_low"] <= -20 / 1287 <= report["value_high"]
    assert report["exploitability"] <= 0.000001


@pytest.mark.solver
def test_house_rules_offer_perfect_only_once_they_are_solved(run, data_folder):
    play = ("play", "--level", "perfect", "--rules", f"{RULES} target=300")
    refused = run(*play)
    assert refused.code == 2
    assert f'solve --rules "{RULES}"' in refused.err
    assert run("duel", "strong", "random", "--rules", RULES, "--rounds", 2).code == 0
    assert run("duel", "perfect", "random", "--rules", RULES).code == 2
    assert run("play", "--level", "casual", "--rules", RULES).code == 0

    report = run("solve", "--rules", RULES, "--exploitability", 0.005, "--json").json
    assert report["exploitability"] <= 0.005
    assert report["file"].startswith(str(data_folder))
    assert run(*play, typed="a\n" * 200).code == 0
    table = Slot(2).load()
    assert table.match.outcome
    assert table.computer.strategy_version == report["version"]
    assert "It is the same as" in run("solve", "--rules", RULES, "--exploitability", 0.005).out

    (file,) = (data_folder / "strategies").iterdir()
    file.write_bytes(file.read_bytes()[:-5])
    refused = run(*play)
    assert refused.code == 2
    assert "damaged" in refused.err
    assert "solve --rules" in refused.err


@pytest.mark.solver
def test_another_shape_is_solved_and_then_verified(run):
    rules = "turns=4 ones=5 placement=mirror"
    assert "solve --rules" in run("verify", "--rules", rules).err
    solved = run("solve", "--rules", f"{rules} rounds=2", "--json").json
    assert run("verify", "--rules", rules, "--json").json.items() <= solved.items()
    assert solved["exploitability"] <= 0.000001


@pytest.mark.parametrize("name", [name for name in PRESETS if name != "standard"])
@pytest.mark.solver
def test_a_preset_is_certified_exact_and_needs_no_new_file(run, data_folder, name):
    report = run("solve", "--rules", write_rules(PRESETS[name]), "--json").json
    assert (report["unchanged"], report["file"]) == (True, None)
    assert report["exploitability"] <= 0.000001


@pytest.mark.solver
def test_perfect_refuses_a_strategy_that_was_solved_for_another_payoff(run):
    rules = read_rules("turns=4")
    file = strategy_file(rules)
    file.parent.mkdir(parents=True)
    file.write_bytes(solve(rules, payoff=lambda own, rival: own > rival))
    assert "another payoff" in run("play", "--level", "perfect", "--rules", "turns=4").err
    assert "another payoff" in run("verify", "--file", file).err


def test_another_target_needs_no_new_data(run):
    assert "level perfect" in run("play", "--level", "perfect", "--rules", "target=100").out


def test_a_resumed_match_says_when_the_strategy_has_changed(run, data_folder):
    run("play", "--level", "strong")
    assert "updated" not in run("play", "--resume").err
    file = data_folder / "matches" / "1.json"
    file.write_text(file.read_text().replace(shipped().version, "an older one"))
    assert "updated" in run("play", "--resume").err


def never_mixing(columns):
    zeros = [0] * len(columns.beliefs)
    return columns._replace(second_branches=zeros, second_ranks=zeros)


def beliefs_off_by_a_thousandth(columns):
    return columns._replace(beliefs=[int(belief * 0.999) for belief in columns.beliefs])


def no_detours(columns):
    none = {name: [] for name in ("detour_branches", "detour_ranks", "detour_shares")}
    return columns._replace(detour_counts=[0] * len(columns.beliefs), **none)


@pytest.mark.parametrize("damage", [never_mixing, beliefs_off_by_a_thousandth, no_detours])
@pytest.mark.solver
def test_a_damaged_strategy_with_a_good_checksum_fails_the_certificate(run, tmp_path, damage):
    rules, columns, _ = decode(solve(read_rules("turns=6")))
    file = tmp_path / "damaged.strategy"
    file.write_bytes(encode(rules, damage(columns)))
    result = run("verify", "--file", file, "--json")
    assert result.code == 1
    assert json.loads(result.out)["exploitability"] > 0.005


@pytest.mark.solver
def test_a_coarse_strategy_is_not_saved_for_perfect_to_play(run, data_folder):
    report = run("solve", "--rules", "specials=phi", "--exploitability", 1, "--json").json
    assert 0.005 < report["exploitability"] <= 1
    assert list((data_folder / "strategies").iterdir()) == []


def test_solve_says_at_once_when_it_could_not_save(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "only one that ends in .strategy" in run("solve", "--out", tmp_path / "notes.txt").err
    assert "cannot be written" in run("solve", "--out", tmp_path / "notes.txt" / "a.strategy").err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_solve_says_what_to_install_when_numba_is_missing(run, monkeypatch):
    monkeypatch.delattr("binary_matchbox.solver")
    monkeypatch.setitem(sys.modules, "binary_matchbox.solver", None)
    assert '".[lab]"' in run("solve").err
