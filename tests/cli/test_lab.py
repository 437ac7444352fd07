import sys

import pytest

from binary_matchbox import solver
from binary_matchbox.cli.commands.lab import _solved
from binary_matchbox.records import read_rules
from binary_matchbox.rules import Placement
from binary_matchbox.strategy import read_strategy
from scripts.build_findings import stored

SMALL = ("lab", "--rules", "turns=5 specials=none target=40")


@pytest.fixture(autouse=True)
def _few_matches_and_a_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("binary_matchbox.lab.contest._MATCHES", 200)
    monkeypatch.chdir(tmp_path)


@pytest.mark.solver
def test_two_rule_sets_are_measured_and_their_solves_are_shared(
    run, data_folder, tmp_path, monkeypatch
):
    (data_folder / "lab").mkdir(parents=True)
    damaged = data_folder / "lab" / "placement=free_specials=none_turns=5.strategy"
    damaged.write_text("damaged")

    other = "turns=5 specials=none placement=free"
    report = run(*SMALL, "--compare", other, "--seed", 7, "--out", "new/r.html", "--json").json
    assert read_strategy(damaged).fits(read_rules(other))
    assert len([*(data_folder / "lab").iterdir()]) == len(Placement) - 1  # `kids` has the first
    assert not (data_folder / "strategies").exists()

    compared = report["compared"]
    assert "target=40" in report["rules"]
    assert report["seed"] == "7"
    assert report["value"] == pytest.approx(report["open_hand_value"], abs=0.1)
    assert report["variants"]["no_restriction"]["edge"] == compared["profile"]["edge"]
    assert report["play"]["perfect"]["match"]["rounds"]["mean"] < 2.5
    assert compared["play"]["perfect"]["match"]["rounds"]["mean"] > 4
    assert report["play"]["perfect"]["perfect_score"] == pytest.approx(2 / 252)
    html = (tmp_path / report["file"]).read_text("utf-8")
    assert "At a glance" in html
    assert html.count("<h3>House rules: placement=free specials=none turns=5</h3>") == 7

    monkeypatch.setattr(solver, "solve", None)
    assert _solved(read_rules(other), print).version == read_strategy(damaged).version


def test_a_preset_needs_no_solving_before_it_is_played(run, monkeypatch):
    monkeypatch.setattr("binary_matchbox.lab.study", lambda *_: stored())
    assert " solve " not in run("lab", "--rules", "quick").out
    assert " solve " in run("lab", "--rules", "quick burns=no").out


def test_the_answers_are_told_and_written_in_the_users_language(run, tmp_path, monkeypatch):
    monkeypatch.setattr("binary_matchbox.lab.study", lambda *_: stored())
    code, out, err = run("lab", "--lang", "es")
    assert code == 0
    assert out.startswith("¿Es justo?\nSí.")
    assert out.endswith("El informe está en lab-report.html\n")
    assert "Midiendo" in err
    assert "¿Es justo?" in (tmp_path / "lab-report.html").read_text("utf-8")


def test_json_alone_writes_no_file(run, tmp_path, monkeypatch):
    monkeypatch.setattr("binary_matchbox.lab.study", lambda *_: stored())
    assert run("lab", "--json").json == stored()
    assert not list(tmp_path.glob("*.html"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rules", "burns=maybe"], "--rules: "),
        (["--compare", "colour=red"], "--compare: "),
        (["--rules", "burns=no", "--compare", "quemas=no"], "already being measured"),
        (["--out", "."], "is a folder"),
        (["--out", "notes.txt"], "only one that ends in .html"),
        (["--out", "notes.txt/report.html"], "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_any_work(arguments, cause, run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    code, out, err = run("lab", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
    assert "Measuring" not in err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "binary_matchbox.lab", None)
    code, _, err = run("lab")
    assert code == 2
    assert '".[lab]"' in err
