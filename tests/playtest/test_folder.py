"""`playtest FOLDER`, on what a designer might gather."""

import os
import re
from datetime import UTC, datetime

import pytest

from binary_matchbox import A
from binary_matchbox.cli.saves import Slot
from binary_matchbox.players import Level
from tests.games import DATA, EXAMPLE
from tests.playtest.generated import NAMES, at_turn, table_of, told, write_folder

NAMED = f"A: {NAMES[0]}\nB: {NAMES[1]}\n{EXAMPLE}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "records").mkdir()
    return tmp_path / "records"


def put(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Too little to tell"), ("es", "No hay bastante")]
)
@pytest.mark.parametrize("files", [{}, {"one.txt": EXAMPLE}])
def test_a_few_records_are_too_little_to_tell(folder, run, files, language, words):
    put(folder, files)
    result = run("playtest", folder, "--lang", language)
    assert (result.code, words in result.out) == (0, True)
    assert words in (folder.parent / "playtest-report.html").read_text("utf-8")


def test_json_writes_no_page_and_is_the_same_in_both_languages(folder, run):
    put(folder, {"one.txt": EXAMPLE, "two.txt": "Round 1\n1. A R2"})
    figures = run("playtest", folder, "--json").json
    assert (figures["matches"], figures["rounds"], figures["file"]) == (1, 1, None)
    assert run("playtest", folder, "--json", "--lang", "es").json == figures
    assert not list(folder.parent.glob("*.html"))


def test_files_that_cannot_be_read_are_listed_with_line_and_cause(folder, run):
    put(
        folder,
        {
            "deep/wide.TXT": NAMED.encode("utf-16"),
            "deep/no suffix": NAMED.replace(NAMES[0], "Íñigo").encode("windows-1252"),
            "deep/illegal.txt": "Round 1\n\n1. A R1, A R0",
            "empty.txt": "",
            "huge.txt": "#" * 1_000_001,
            "photo.png": b"\x89PNG\0\x81",
            "save.json": "{}",
            ".git/config": "hidden",
            ".DS_Store": b"\0",
        },
    )
    if os.name != "nt":
        os.mkfifo(folder / "pipe")
        (folder / "deep" / "loop").symlink_to(folder)
        (folder / "gone").symlink_to(folder / "nowhere")
    run("playtest", folder, "--out", folder / "report.html")
    figures = run("playtest", folder, "--json", "--out", folder / "report.html").json
    assert figures["matches"] == 2
    odd = {"pipe": (None, "record.not_text"), "gone": (None, "playtest.cannot_open")}
    assert {its["source"]: (its["line"], its["code"]) for its in figures["unreadable"]} == {
        "deep/illegal.txt": (3, "illegal.out_of_turn"),
        "empty.txt": (None, "record.no_round"),
        "huge.txt": (None, "record.too_big"),
        "photo.png": (None, "record.not_text"),
        "save.json": (None, "save.damaged"),
    } | ({} if os.name == "nt" else odd)
    listed = "deep/illegal.txt: line 3: That move is out of turn: B is to move."
    assert listed in run("playtest", folder).out
    assert listed in (folder / "report.html").read_text("utf-8")


def test_nobody_is_named(folder, run):
    one, other = NAMES
    write_folder(folder, map(table_of, range(10)))
    put(
        folder,
        {
            "seat.txt": NAMED.replace("1. A R1, B R0", "1. A R1, A R0"),
            "quoted.txt": NAMED.replace("2. A L0", "2. Wenceslao L0"),
            "heading.txt": NAMED.replace("A: ", "A = ", 1),
            f"{one}/{one.upper()}_vs_zacarias2.txt": "?",
            f"{one}Vs{other}.txt": NAMED,
            f"{other}-again.txt": NAMED,
        },
    )
    pages = [run("playtest", folder, *more) for more in (["--lang", "es"], ["--json"])]
    page = re.sub(
        r"base64,[\w+/=]+", "", (folder.parent / "playtest-report.html").read_text("utf-8")
    )
    shown = page + "".join(its.out + its.err for its in pages)
    assert re.findall(r"(?i)xiomara|zacar|wenceslao|\bAna\b", shown) == []
    assert "X…/X…_vs_z…2.txt" in page
    assert len(pages[1].json["unreadable"]) == 4


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such names")
def test_a_files_name_stays_text(folder, run):
    put(folder, {"<script>[bold]\x1b[2J{x}.txt": "?"})
    result = run("playtest", folder)
    assert "<script>[bold]\\x1b[2J{x}.txt" in result.out
    assert "&lt;script&gt;" in (folder.parent / "playtest-report.html").read_text("utf-8")


def test_a_copy_counts_once_and_a_possible_one_is_pointed_out(folder, run):
    put(
        folder,
        {
            "game.txt": EXAMPLE,
            "game (1).txt": "From the forum\r\n" + EXAMPLE.replace("Round", "Ronda"),
            "later.txt": EXAMPLE + "Round 2\n1. A R0",
            "others.txt": NAMED,
        },
    )
    figures = run("playtest", folder, "--json").json
    assert figures["matches"] == 3
    assert figures["copies"] == [
        {"file": "game (1).txt", "of": "game.txt", "counted": False},
        {"file": "game.txt", "of": "later.txt", "counted": True},
    ]
    assert "game (1).txt: The same match as game.txt" in run("playtest", folder).out


def test_the_terminals_saves_count_once_each_and_know_their_times(data_folder, run):
    old = table_of(1, stop=at_turn(2, 2), level=Level.CASUAL)
    fresh = table_of(2, stop=at_turn(1, 2), level=Level.CASUAL, start=datetime.now(UTC))
    for table in (table_of(3, level=Level.CASUAL), told(old, A, "help"), fresh):
        Slot().save(table)
    put(data_folder / "matches", {"9.json": (DATA / "terminal_save_1.json").read_bytes()})
    figures = run("playtest", data_folder / "matches", "--json").json
    assert (figures["matches"], figures["unreadable"], figures["copies"]) == (4, [], [])
    found = figures["rule_sets"][0]["people"]["against_computer"]
    assert found["fates"] == {"finished": 1, "resigned": 0, "abandoned": 1, "in_play": 1}
    assert (found["length"]["minutes"]["matches"], found["helped_seats"]) == (1, 1)


def test_bad_arguments_are_refused_by_their_cause(folder, run, monkeypatch):
    put(folder, {"one.txt": EXAMPLE})
    for arguments, cause in [
        (["missing"], "no such folder"),
        ([folder / "one.txt"], "This is a file"),
        ([folder, "--database", "x"], "not both"),
        ([folder, "--out", folder / "one.txt"], "only one that ends in .html"),
    ]:
        result = run("playtest", *arguments)
        assert (result.code, cause in result.err) == (2, True), result.err
    monkeypatch.setenv("BINARY_MATCHBOX_DATABASE", "elsewhere")
    assert run("playtest", folder, "--json").json["matches"] == 1
