"""The shipped days: that they never change, that par is true, and that they have decisions."""

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from statistics import fmean

import pytest

from binary_matchbox import A
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.coach import Grade
from binary_matchbox.coach.decision import Decision
from binary_matchbox.daily import check_has_begun, day_on, streak
from binary_matchbox.daily.days import CYCLE, FILE, FIRST_DAY
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.players.casual import casual_choices, greedy_choices
from binary_matchbox.rules import STANDARD, Deal, MatchboxError
from binary_matchbox.strategy.library import Library
from binary_matchbox.table import MatchOptions, SingleRound, start_match, summary
from scripts.build_days import Walk, chosen_for, dates_to_add
from tests.tables import NOON, after

RELEASED = {728: "df2910ab703aa32fd9811807f0fbc72dd6a785c2692aed89bb7645e2b6acb0d9"}
"""The digest of so many lines. A release that adds days adds an entry, and changes none."""
SAMPLE = [FIRST_DAY + timedelta(days) for days in range(0, CYCLE, 53)]  # every weekday, twice


def played(day, level, seed):
    """The tables that a player in seat A meets, and the last."""
    options = MatchOptions.of_round(SingleRound.of_day(day), ("", ""), day)
    tables = [start_match(seed, options, Library(strategy_for), NOON)]
    player = player_at(level, strategy_for(STANDARD))
    while not (table := tables[-1]).is_over:
        tables.append(after(table, A, player(table.match.view(A), Dice(seed))))
    return tables


def margin(day, level, seed):
    return summary(played(day, level, seed)[-1])["single_round"]["margin"]


@pytest.mark.parametrize(("count", "digest"), RELEASED.items())
def test_no_released_day_has_changed(count, digest):
    dates = [date.fromisoformat(line.split()[0]) for line in FILE.read_text().splitlines()[:count]]
    assert sha256("".join(f"{day_on(one).line}\n" for one in dates).encode()).hexdigest() == digest


def test_every_date_is_there_once_and_has_a_rival_whose_play_is_fixed():
    dates = [date.fromisoformat(line.split()[0]) for line in FILE.read_text().splitlines()]
    assert dates == sorted(set(dates))
    assert dates[:CYCLE] == [FIRST_DAY + timedelta(days) for days in range(CYCLE)]
    assert {day_on(one).level for one in dates} == {"casual", "strong", "perfect"}


@pytest.mark.parametrize("day", SAMPLE, ids=str)
def test_par_is_what_perfect_gets_at_the_table(day):
    assert chosen_for(day) == day_on(day)
    margins = Walk(day_on(day)).margins()
    assert sum(margins.values()) == pytest.approx(1)
    assert round(fmean(margins.keys(), margins.values())) == day_on(day).par
    assert {margin(day, Level.PERFECT, seed) for seed in "123"} <= set(margins)


def test_the_walk_has_the_odds_of_perfect_where_it_mixes():
    day = day_on(date(2026, 12, 3))._replace(
        deal=Deal.of("1000000111010111"), leader=A, dice=Dice("f23c2f")
    )
    walk, perfect = Walk(day), player_at(Level.PERFECT, strategy_for(STANDARD))
    ends = []
    for seed in range(150):
        round = walk.start
        while seat := round.to_move:
            player, dice = (perfect, Dice(str(seed))) if seat is A else (walk.rival, day.dice)
            round = round.play(player(round.view(seat), dice))
        ends.append(round.position.margin(A))
    assert len(walk.margins()) > 1
    for end, chance in walk.margins().items():
        assert ends.count(end) / len(ends) == pytest.approx(chance, abs=0.1)


@pytest.mark.parametrize("day", SAMPLE, ids=str)
def test_the_coach_finds_several_choices_where_a_plausible_move_is_a_mistake(day):
    def is_a_trap(view):
        decision = Decision.of(view, strategy_for(STANDARD))
        assert not decision.best.is_for_the_match
        habits = (
            likes(view.position, view.legal_moves) for likes in (greedy_choices, casual_choices)
        )
        grades = {
            decision.option(move).grade_beside(decision.best) for moves in habits for move in moves
        }
        return bool(grades & {Grade.MISTAKE, Grade.BLUNDER})

    assert sum(is_a_trap(one.match.view(A)) for one in played(day, Level.PERFECT, "1")[:-1]) >= 3
    assert margin(day, Level.CASUAL, day_on(day).dice.seed) <= day_on(day).par - 32


def test_after_the_last_day_they_come_round_again():
    for days in 0, 5, CYCLE - 1:
        first, again = (day_on(FIRST_DAY + timedelta(days + lap * CYCLE)) for lap in (0, 40))
        assert (again[1:], again.number) == (first[1:], days + 40 * CYCLE + 1)
    assert day_on(date.max).number


def test_only_days_that_are_still_to_come_are_added():
    lines, last = ["2028-11-27\t..."], date(2029, 3, 1)
    assert next(dates_to_add(lines, last, today=date(2027, 1, 1))) == date(2028, 11, 28)
    assert next(dates_to_add(lines, last, today=date(2029, 1, 1))) == date(2029, 1, 31)


def test_a_date_opens_when_it_begins_anywhere_and_none_before_the_first():
    check_has_begun(date(2027, 1, 2), datetime(2027, 1, 1, 10, tzinfo=UTC))
    with pytest.raises(MatchboxError, match="not begun"):
        check_has_begun(date(2027, 1, 2), datetime(2027, 1, 1, 9, 59, tzinfo=UTC))
    with pytest.raises(MatchboxError, match="begin on 2026-12-01"):
        day_on(date(2026, 11, 30))


@pytest.mark.parametrize(("today", "current"), [(5, 2), (6, 2), (7, 2), (8, 0), (4, 3), (20, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, current):
    kept = [date(2027, 1, day) for day in (6, 1, 2, 3, 5)]
    assert streak(kept, date(2027, 1, today)) == (current, 3)
