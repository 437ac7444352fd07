"""The daily deal in the terminal."""

import shutil
from datetime import datetime

import pytest

from binary_matchbox.cli.saves import Slot, saved_numbers

WHOLE_ROUND = "a\n" * 20


@pytest.fixture
def daily(run, monkeypatch):
    """Runs the command at a local time in December 2026, and gives what it says."""

    def daily(time, *arguments, typed=WHOLE_ROUND):
        now = datetime.fromisoformat(f"2026-12-{time}")
        monkeypatch.setattr("binary_matchbox.cli.commands.daily.local_time", lambda: now)
        result = run("daily", *arguments, typed=typed)
        return " ".join((result.err + result.out).split())

    return daily


def test_it_is_scored_against_par_once(daily):
    said = daily("02T09:00Z")
    assert "Your margin is" in said
    assert "playing to 1000" not in said
    shared = said.split("given away: ")[1]
    assert shared.startswith("Binary Matchbox, daily deal 2: ")
    assert shared.endswith("par Days in a row: 1. Best streak: 1.")
    again = daily("02T10:00Z")
    assert "You have played this day" in again
    assert again.endswith(shared)
    assert saved_numbers() == [1]


def test_an_attempt_begun_before_midnight_goes_on_and_counts_for_its_date(daily, run):
    daily("02T23:58Z", typed="a\nquit\n")
    assert "daily deal of 2026-12-02, unfinished" in run("saved").out
    assert "Days in a row: 1." in daily("03T00:05Z", "2026-12-02")
    assert "Days in a row: 2." in daily("03T00:15Z")
    assert "Days in a row: 0. Best streak: 2." in daily("05T00:15Z", "--calendar")


def test_a_late_day_is_marked_and_mends_no_streak(daily):
    daily("02T12:00Z")
    daily("04T12:00Z")
    said = daily("04T12:30Z", "2026-12-03")
    assert "(played late)" in said
    assert "Days in a row: 1. Best streak: 1." in said
    assert "9999-12" in daily("04T13:00Z", "9999-12-31", "--calendar")
    assert daily("04T13:00Z", "--calendar").count("*") == 2  # with the legend's


def test_flying_east_over_a_date_or_west_into_one_leaves_the_streak_true(daily):
    daily("01T22:00-08:00")
    assert "Daily deal 2," in daily("03T08:00+11:00")
    assert "Days in a row: 3." in daily("03T09:00+11:00")
    assert "Days in a row: 3." in daily("02T18:00-08:00")
    assert len(saved_numbers()) == 3


def test_resigning_uses_the_attempt_and_practice_counts_for_nothing(daily):
    assert "once you have finished" in daily("02T12:00Z", "--practice")
    said = daily("02T12:00Z", typed="hint\nresign\ny\n")
    assert "it has no hints. You can practise" in said
    assert "no score" in said
    assert "Your margin is" in daily("02T12:10Z", "--practice", typed=f"hint\n{WHOLE_ROUND}")
    assert Slot(2).load().helped
    assert "Days in a row: 0." in daily("02T12:20Z")


def test_of_two_terminals_the_first_to_end_counts(daily, run, data_folder):
    daily("02T12:00Z", typed="quit\n")
    shutil.copy(data_folder / "matches" / "1.json", data_folder / "matches" / "2.json")
    run("play", "2", typed="resign\ny\n")
    run("play", "1", typed=WHOLE_ROUND)
    assert "Days in a row: 0." in daily("02T13:00Z")


@pytest.mark.parametrize(
    ("date", "words"),
    [("2026-12-03", "not begun"), ("2020-01-01", "begin on 2026-12-01"), ("soon", "not a date")],
)
def test_other_dates_are_refused(daily, date, words):
    assert words in daily("02T23:00Z", date)
    assert not saved_numbers()


def test_playtest_leaves_it_out(daily, run, data_folder):
    daily("02T12:00Z")
    figures = run("playtest", data_folder / "matches", "--json").json
    assert (figures["left_out"]["single_rounds"], figures["rule_sets"]) == (1, [])
