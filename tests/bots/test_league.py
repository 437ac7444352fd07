import csv
from pathlib import Path

import pytest

from binary_matchbox.bots.bot import Bot
from binary_matchbox.bots.league import RUNGS, Entry
from binary_matchbox.players import LADDER
from tests.bots.samples import STARTER, bot_that

SMALL = ("--rules", "kids", "--seed", 1, "--matches", 4, "--cores", 1)


def by_name(result):
    return {line["name"]: line for line in result.json["players"]}


def test_the_result_is_the_same_on_any_number_of_cores_even_if_a_bot_remembers(run, write):
    remembers = "seen.append(1)", "return view.legal_moves[len(seen) % len(view.legal_moves)]"
    players = write("seen = []\n" + bot_that(*remembers)), "casual"
    options = ("--rules", "turns=4 rounds=1", "--seed", 1, "--matches", 22, "--json")
    one, two = (run("league", *players, *options, "--cores", cores) for cores in (1, 2))
    assert one.json == two.json
    lines = by_name(one)
    assert lines["casual"]["place"] == 1
    assert sum(line["win_rate"] for line in lines.values()) == pytest.approx(1)
    for line in lines.values():
        assert line["matches"] == 22
        assert line["ci95"][0] < line["win_rate"] < line["ci95"][1]


def test_a_bot_that_plays_as_a_rival_is_placed_beside_it_and_told_of_its_flaw(run, write):
    source = "from binary_matchbox.players import *\nplay = player_at(Level.STRAW)"
    result = run(
        "league", write(source), "random", "--matches", 20, "--seed", 1, "--cores", 1, "--json"
    )
    line = by_name(result)["mine.py"]
    assert line["ladder"]["level"] in ("casual", "straw")
    costs = [error["points_a_round"] for error in line["errors"]]
    assert costs == sorted(costs, reverse=True)
    assert "duck" in [error["kind"] for error in line["errors"][:2]]


@pytest.mark.parametrize("rung", range(len(RUNGS) + 1))
def test_four_rivals_are_enough_to_find_any_rung(rung):
    entry = Entry(Bot("bot", ("bot",), Path()))
    while level := entry.next_to_try:
        entry.climb[level] = [float(LADDER.index(level) < rung)]
    assert entry.rung == rung
    assert len(entry.climb) <= 4


def test_broken_bots_forfeit_and_the_league_goes_on(run, write):
    hangs, broken = write(bot_that("time.sleep(600)"), "hangs.py"), write("def", "broken.py")
    result = run("league", hangs, broken, "random", *SMALL, "--move-time", 0.05, "--json")
    lines = by_name(result)
    assert (lines["random"]["place"], lines["random"]["win_rate"]) == (1, 1)
    assert [lines[bot]["forfeits"] for bot in (hangs, broken)] == [6, 6]
    assert [lines[bot]["place"] for bot in (hangs, broken)] == [2, 2]
    assert lines[hangs]["faults"][0]["code"] == "bots.hung"
    assert lines[hangs]["faults"][0]["position"]["turn"] == 1
    assert "broken.py forfeits. Python could not load the file (SyntaxError)." in result.err


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("es", ";")])
def test_the_text_and_the_csv_keep_a_name_as_text(run, write, language, separator):
    name = write(STARTER.read_text(), "=ñ[b]\x1b.py")
    result = run("league", name, "random", *SMALL, "--csv", "table.csv", "--lang", language)
    assert "=ñ[b]\\x1b.py" in result.out
    lines = Path("table.csv").read_text("utf-8-sig").splitlines()
    heading, *rows = csv.reader(lines, delimiter=separator)
    assert {row[1] for row in rows} == {"'=ñ[b]\\x1b.py", "random"}
    assert {len(row) for row in rows} == {len(heading)}
    assert sum(float(row[3].replace(",", ".")) for row in rows) == 1


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("casual", "two players or more"),
        ("casual wick", "casual is in the league twice"),
        ("casual perfect --rules burns=no", "solve --rules"),
        ("casual random --csv mine.py", "only one that ends in .csv"),
        ("casual random --move-time nan", "--move-time takes"),
    ],
)
def test_what_cannot_be_played_is_refused_first(run, write, arguments, told):
    write("")
    result = run("league", *arguments.split())
    assert (result.code, result.out) == (2, "")
    assert told in result.err
