"""A clock's arithmetic, and what the passing of time does to a table."""

from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis.strategies import builds, integers, lists, sampled_from, tuples

from binary_matchbox import A, B, Ending, MatchboxError, Outcome, Seat, read_record, write_record
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import Level
from binary_matchbox.protocol.commands import SetPaused
from binary_matchbox.rules import TimeControl
from binary_matchbox.table import after_command, dumps, loads, summary
from binary_matchbox.table.clock import Clock, Stopwatch
from binary_matchbox.table.matches import keep_time
from binary_matchbox.table.timekeeping import after_outages, deadline_of
from tests.tables import NOON, after, table_of

LENGTHS = integers(0, 10**7)
CONTROLS = builds(TimeControl, integers(10, 10_800), integers(0, 180))


@given(CONTROLS, sampled_from(Seat), LENGTHS)
def test_a_move_costs_only_its_mover_and_leaves_at_least_the_increment(control, seat, spent):
    before = Clock.of(control)
    left = before.after_move(seat, spent).left
    assert left[seat.rival] == before.left[seat.rival]
    assert (
        left[seat] - 1000 * control.increment + min(spent, before.left[seat]) == before.left[seat]
    )


@given(lists(tuples(LENGTHS, LENGTHS)))
def test_a_stopwatch_counts_just_the_time_that_it_ran(stretches):
    stopping = skipping = Stopwatch(0)
    now = 0
    for running, stopped in stretches:
        start, now = now + running, now + running + stopped
        stopping = stopping.stopped(start).stopped(now).started(now).started(now + 1)
        skipping = skipping.skipping(start, now).skipping(start, now)
    ran = sum(running for running, _ in stretches)
    assert stopping.reading(now) == skipping.reading(now) == ran
    assert stopping.reaches(ran + 5) == skipping.reaches(ran + 5) == now + 5


class Play:
    """A table, and the time there."""

    def __init__(self, clock=(60, 2), **options):
        self.now = NOON
        self.table = table_of(1, leader=A, clock=clock and TimeControl(*clock), **options)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        self.table = keep_time(self.table, strategy_for, self.now)
        return self

    def send(self, seat, command):
        self.table = after(self.table, seat, command, self.now)
        return self

    def move(self, times=1):
        for _ in range(times):
            self.send(self.table.to_move, self.table.match.legal_moves[0])
        return self

    def finish_the_round(self):
        while self.table.to_move:
            self.move()
        return self

    def refusal(self, seat, command):
        with pytest.raises(MatchboxError) as refused:
            self.send(seat, command)
        return refused.value.code

    @property
    def clock(self):
        return summary(self.table)["clock"]


def test_no_clock_runs_until_both_have_moved():
    play = Play().wait(200).move()
    assert play.clock["running"] is None
    play.wait(200).move()
    assert play.clock["left"] == {"A": 60_000, "B": 60_000}
    assert play.clock["running"] == play.table.to_move.name


@pytest.mark.parametrize(("seconds", "left"), [(0.5, 62), (1, 62), (11, 52), (61.999, 2)])
def test_a_second_is_free_and_a_move_sent_with_time_showing_has_another_to_arrive(seconds, left):
    play = Play().move(2)
    seat = play.table.to_move
    assert play.wait(seconds).move().clock["left"][seat.name] == 1000 * left


def test_a_late_move_is_refused_even_before_the_loss_is_noticed():
    play = Play().move(2)
    seat, move = play.table.to_move, play.table.match.legal_moves[0]
    play.now += timedelta(seconds=62)
    assert play.refusal(seat, move) == "table.too_late"
    assert play.wait(0).table.match.outcome == Outcome(seat.rival, Ending.TIMEOUT)
    assert (play.clock["left"][seat.name], play.clock["running"]) == (0, None)
    assert deadline_of(play.table) is None


def test_a_summary_is_free_and_only_both_players_can_cut_it_short():
    play = Play().finish_the_round()
    clock = play.clock
    play.send(A, "next_round").send(A, "next_round").wait(12.9)
    assert (play.table.match.round_number, play.clock) == (1, clock)
    assert play.wait(0.1).table.match.round_number == 2
    assert play.clock["left"] == clock["left"]
    play.finish_the_round().send(B, "next_round")
    assert play.table.match.round_number == 2
    assert play.send(A, "next_round").table.match.round_number == 3


def test_a_computer_is_always_ready_and_the_showing_of_its_moves_is_free():
    play = Play(level=Level.RANDOM).move()
    shown = len(play.table.match.round.history)
    assert deadline_of(play.table) == NOON + timedelta(seconds=shown + 60 + 1)
    play.finish_the_round().send(A, "next_round")
    assert (play.table.match.round_number, play.table.to_move) == (2, A)
    play.finish_the_round().wait(30)
    assert (play.table.match.round_number, play.table.to_move) == (3, A)


@settings(deadline=None, max_examples=40)
@given(lists(tuples(sampled_from(["move", "pause", "outage"]), integers(0, 25)), max_size=25))
def test_only_a_move_adds_time_and_a_save_keeps_every_clock(steps):
    play = Play().move(2)
    for step, seconds in steps:
        if not play.wait(seconds).table.to_move:
            break
        before, start = deadline_of(play.table), round(1000 * play.now.timestamp())
        if step == "move":
            play.move()
            continue
        if step == "pause":
            play.table = after_command(play.table, SetPaused(True), play.now)
            play.wait(1000)
            play.table = after_command(play.table, SetPaused(False), play.now)
        else:
            play.table = after_outages(play.table, [(start, start + 1_000_000)] * 2)
            play.wait(1000)
        assert 999 <= (deadline_of(play.table) - before).total_seconds() <= 1001
    assert loads(dumps(play.table)) == play.table


def test_a_match_with_no_clock_can_be_claimed_after_a_day():
    play = Play(None).move(2)
    seat = play.table.to_move.rival
    assert play.wait(3600).refusal(seat, "claim") == "table.claim_in_hours"
    assert play.wait(23 * 3600).refusal(seat, "claim") == "table.claim_in_minutes"
    assert play.wait(1).refusal(seat.rival, "claim") == "table.no_claim"
    assert play.send(seat, "claim").table.match.outcome == Outcome(seat, Ending.ABANDONMENT)
    assert Play((10_800, 0)).move(2).wait(10_000).refusal(seat, "claim") == "table.no_claim"


def timed_out():
    return Play().move(2).wait(62)


def never_begun():
    return Play().move().wait(301)


def claimed():
    play = Play(None).move(2).wait(10**5)
    return play.send(play.table.to_move.rival, "claim")


def claimed_before_it_began():
    return Play(None).move().wait(10**5).send(A, "claim")


@pytest.mark.parametrize("ending", [never_begun, claimed_before_it_began])
def test_a_match_that_never_began_is_called_off_and_not_lost(ending):
    facts = summary(ending().table)
    assert (facts["status"], facts["outcome"], facts["to_move"]) == ("called_off", None, None)


@pytest.mark.parametrize(
    ("ending", "language", "lines"),
    [
        (timed_out, "en", ["# Clock: 60+2", "resigns  # timeout"]),
        (timed_out, "es", ["# Reloj: 60+2", "abandona  # tiempo agotado"]),
        (claimed, "en", ["resigns  # abandonment"]),
        (claimed, "es", ["abandona  # ausencia"]),
        (never_begun, "en", ["# Called off", "Deal"]),
        (never_begun, "es", ["# Anulada"]),
    ],
)
def test_a_record_says_how_time_ended_its_match(ending, language, lines):
    record = ending().table.public_record
    text = write_record(record, language)
    assert all(line in text for line in lines)
    quoted = "".join(f"> {line}\r\n" for line in text.splitlines())
    assert read_record(text) == read_record(quoted) == record


def test_any_other_comment_is_only_a_comment():
    plain = "A: Ana # Clock: 60+2\nRound 1\n1. A R1, B R0\n"
    remarks = "# Clock: 1+2\n# Called off\n" + plain + "# Clock: 60+2\n# called off by rain\n"
    assert read_record(remarks) == read_record(plain)
    assert read_record(plain).clock is None
    resigned = read_record(plain + "B resigns # timeout, nearly\n# Called off")
    assert (resigned.match.outcome.reason, resigned.is_called_off) == (Ending.RESIGNATION, False)


def test_a_save_of_format_5_opens_whole():
    saved = (Path(__file__).parents[1] / "data" / "on_a_clock_5.json").read_text().strip()
    table = loads(saved)
    assert dumps(table) == saved
    assert (table.timing.organiser, table.bots) == ("room/7", {B})
    assert (summary(table)["status"], table.match.round_number) == ("called_off", 2)
    assert table.timing.clock.left == (80000, 56000)
