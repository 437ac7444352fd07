import errno
import os

import pdfplumber
import pytest

from binary_matchbox.cli.commands import print_kit
from binary_matchbox.printing import DOCUMENTS, Options
from binary_matchbox.records import read_rules
from binary_matchbox.rules import PRESETS
from tests.printing.typeset import typeset_once

SMALL_KIT = {"cards.pdf": b"cards", "box.pdf": b"box", "tabletop/one.png": b"one"}


@pytest.fixture
def ordered(monkeypatch):
    """The options that kits were asked for with. Each is a small stand-in, for speed."""
    orders = []
    monkeypatch.setattr(print_kit, "make_kit", lambda options: orders.append(options) or SMALL_KIT)
    return orders


@pytest.fixture
def out(tmp_path):
    """A folder that has one of the kit's names, and another file."""
    folder = tmp_path / "[bold]kit"
    folder.mkdir()
    (folder / "box.pdf").write_bytes(b"mine")
    (folder / "notes.txt").write_bytes(b"notes")
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@typeset_once()
def test_the_whole_kit_lands_in_a_new_folder(run, tmp_path):
    folder = tmp_path / "para regalar" / "año"
    report = run("print", "--out", folder, "--paper", "Letter", "--lang", "es", "--json").json
    assert set(report["files"]) == set(contents(folder)) > {f"{name}.pdf" for name in DOCUMENTS}
    with pdfplumber.open(folder / "box.pdf") as box:
        assert (box.pages[0].width, box.pages[0].height) == (612, 792)
        assert "Cajón" in box.pages[0].extract_text()


def test_with_no_folder_named_the_kit_gets_one_of_its_own(run, ordered, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "is in binary-matchbox-kit" in run("print").out
    assert contents(tmp_path / "binary-matchbox-kit") == SMALL_KIT


def test_every_option_reaches_the_kit(run, ordered, tmp_path):
    flags = "--size pocket --low-ink --bleed --offset-x -1.5 --offset-y 2 --thickness 0.2 --seed 9"
    result = run("print", "--out", tmp_path / "kit", *flags.split())
    assert (result.code, result.err) == (0, "")
    assert f"The kit for A4 paper is in {tmp_path / 'kit'}" in result.out
    assert ordered == [Options("en", "a4", "pocket", True, True, "duplex", -1.5, 2, 0.2, 9)]


def test_so_do_house_rules_and_a_presets_name(run, ordered, tmp_path):
    result = run("print", "--out", tmp_path / "kit", "--rules", "turnos=5 especiales=fi")
    assert "House rules: specials=phi turns=5" in result.out
    assert "The 11 cards" in result.out
    report = run("print", "--out", tmp_path / "other", "--rules", "kids", "--json").json
    assert read_rules(report["options"]["rules"]) == PRESETS["kids"]
    assert [order.rules for order in ordered] == [
        read_rules("turns=5 specials=phi"),
        PRESETS["kids"],
    ]


def test_a_pocket_kit_too_deep_for_a_matchbox_is_made_with_a_warning(run, ordered, tmp_path):
    result = run("print", "--out", tmp_path / "kit", "--size", "pocket", "--backs", "fold")
    assert result.code == 0
    assert "stacks to 18 mm" in result.err


def test_with_no_terminal_existing_files_are_refused_until_forced(run, ordered, out):
    before = contents(out)
    result = run("print", "--out", out, typed="yes\n")
    assert result.code == 2
    assert "already has box.pdf" in result.err
    assert "--force" in result.err
    assert contents(out) == before
    assert run("print", "--out", out, "--force").code == 0
    assert contents(out) == before | SMALL_KIT


@pytest.mark.parametrize(
    ("typed", "agrees"),
    [("y\n", True), (" Sí\n", True), ("no\n", False), ("\n", False), ("", False)],
)
def test_at_a_terminal_it_asks_first(run, ordered, out, monkeypatch, typed, agrees):
    monkeypatch.setattr(print_kit, "_can_ask", lambda: True)
    before = contents(out)
    result = run("print", "--out", out, typed=typed)
    assert "[bold]kitalreadyhasbox.pdf.Replacethem?" in "".join(result.err.split())  # unwrapped
    assert (result.code, contents(out)) == ((0, before | SMALL_KIT) if agrees else (2, before))


@pytest.mark.parametrize(
    ("obstacle", "make", "cause"),
    [
        ("tabletop", "touch", "the kit needs a folder"),
        ("cards.pdf", "mkdir", "a folder, not a file"),
    ],
)
def test_something_in_the_way_stops_it_before_any_writing(run, ordered, out, obstacle, make, cause):
    getattr(out / obstacle, make)()
    before = contents(out)
    result = run("print", "--out", out, "--force")
    assert (result.code, contents(out)) == (2, before)
    assert cause in result.err


def test_a_folder_that_cannot_be_made_is_named(run, ordered, out):
    result = run("print", "--out", out / "notes.txt" / "kit")
    assert result.code == 2
    assert f"{out / 'notes.txt' / 'kit'}: The kit cannot be written in this folder (" in result.err


def test_so_is_one_that_cannot_be_written_in(run, ordered, out, monkeypatch):
    def refuse(**_):  # permissions would not stop a test that runs as root
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

    monkeypatch.setattr(print_kit, "TemporaryFile", refuse)
    result = run("print", "--out", out, "--force")
    assert (result.code, contents(out)["box.pdf"]) == (2, b"mine")
    assert "(Permission denied)" in result.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--paper a3", "'a3' is not one of"),
        ("--thickness 250", "Thickness of a sheet (mm): this must be from 0.1 to 0.5, not 250"),
        ("--thickness nan", "not nan"),
        ("--offset-y 5.1", "must be from -5 to 5"),
        ("--offset-x 1 --backs fold", "duplex"),
        ("--rules turns=9", "--rules: A round has from 4 to 8 turns"),
        ("--seed -1", "must be from 0 to 999999"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(run, tmp_path, flags, cause):
    result = run("print", "--out", tmp_path / "kit", *flags.split())
    assert (result.code, (tmp_path / "kit").exists()) == (2, False)
    assert cause in result.err
