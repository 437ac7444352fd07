"""A daily deal and a challenge, at the table."""

import json
from base64 import b32decode, b32encode
from dataclasses import replace
from datetime import date
from pathlib import Path
from zlib import crc32

import pytest

from binary_matchbox import A, B, HouseRules, read_record
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.coach import review_match
from binary_matchbox.daily import Challenge, day_on
from binary_matchbox.daily.challenge import LONGEST_CODE
from binary_matchbox.players import Dice, Level, player_at
from binary_matchbox.rules import STANDARD, MatchboxError
from binary_matchbox.strategy.library import Library
from binary_matchbox.table import dumps, loads, seat_report, start_match, summary
from binary_matchbox.table.requests import match_options
from tests.games import EXAMPLE
from tests.released.records import OPENING, WITHOUT_DEAL
from tests.tables import NOON, after, table_of

DAY = "2026-12-02"
SENT = Challenge.of(read_record(EXAMPLE), 1, B, None, "Bea")


def start(seed="1", **request):
    return start_match(seed, match_options(request), Library(strategy_for), NOON)


def to_the_end(table):
    while seat := table.match.to_move:
        table = after(table, seat, table.match.legal_moves[0])
    return table


def refusal(action, *arguments, **request):
    with pytest.raises(MatchboxError) as caught:
        action(*arguments, **request)
    return caught.value.code


@pytest.mark.parametrize(
    "setup", [{"daily": DAY}, {"daily": "2026-12-05"}, {"challenge": SENT.code}]
)
def test_the_same_moves_get_the_same_replies_whatever_the_seed(setup):
    one, other = (to_the_end(loads(dumps(start(seed, **setup)))) for seed in "12")
    assert one.match == other.match


def test_par_is_told_only_at_the_end_and_nothing_follows():
    table = start(daily=DAY)
    assert summary(table)["single_round"]["par"] is None
    assert seat_report(table, A)["frames"][0]["hands"]["B"] == "??"
    table = to_the_end(table)
    (a, b), facts = table.match.totals, summary(table)["single_round"]
    par = day_on(date.fromisoformat(DAY)).par
    assert (facts["is_over"], facts["margin"], facts["par"]) == (True, a - b, par)
    for command in "next_round", "resign", "help":
        assert refusal(after, table, A, command) == "single.over"


def test_a_tie_ends_it_too_and_its_review_is_for_points():
    table = start(daily="2026-12-25")
    perfect = player_at(Level.PERFECT, strategy_for(STANDARD))
    while table.match.to_move:
        table = after(table, A, perfect(table.match.view(A), Dice("1")))
    assert table.is_over
    assert (summary(table)["single_round"]["margin"], table.match.outcome) == (0, None)
    [reviewed] = review_match(table.match, strategy_for(STANDARD))
    assert not reviewed.is_last


def test_resigning_ends_it_without_a_margin():
    facts = summary(after(start(daily=DAY), A, "resign"))["single_round"]
    assert (facts["is_over"], facts["margin"]) == (True, None)


@pytest.mark.parametrize("setup", [{"daily": DAY}, {"challenge": SENT.code}])
def test_only_practice_has_hints(setup):
    assert refusal(after, start(**setup), A, "help") == "single.no_hints"
    assert after(start(**setup, is_practice=True), A, "help").helped == {A}


@pytest.mark.parametrize(
    "extra",
    [
        {"rules": "quick"},
        {"leader": "A"},
        {"level": None},
        {"level": "casual"},
        {"challenge": SENT.code},
    ],
)
def test_nothing_else_can_be_chosen(extra):
    assert refusal(start, daily=DAY, **extra) == "single.own_rules"


def test_a_future_day_is_refused_in_a_challenge_too():
    day = day_on(date(2031, 1, 1))
    early = Challenge(STANDARD, day.deal, day.leader, day.level, 0, day=day.date)
    assert refusal(start, daily="2031-01-01") == "daily.not_yet"
    assert refusal(start, challenge=early.code) == "daily.not_yet"


def test_a_released_save_and_a_released_code_still_open():
    table = loads((Path(__file__).parents[1] / "data" / "set_round_4.json").read_bytes())
    assert to_the_end(table).match == to_the_end(start(daily=DAY)).match
    assert Challenge.read("hrzaebrrpr6dezrumf6ee7dtorzg63thpqyts7dtpr6eezlb") == SENT
    assert json.loads(dumps(table_of(1)))["format"] == 2


def test_the_friend_gets_the_senders_cards_and_place_against_a_stand_in():
    round, table = read_record(EXAMPLE).match.round, start(challenge=SENT.code.upper())
    dealt = table.match.round.deal
    assert (dealt.a, dealt.b, dealt.deck) == (round.deal.b, round.deal.a, round.deal.deck)
    assert table.match.round.first_leader is B
    assert (table.computer.level, SENT.is_stand_in) == (Level.STRONG, True)
    assert (table.terms.to_beat, table.terms.challenger) == (193 - 174, "Bea")


@pytest.mark.parametrize(
    "rules",
    [HouseRules(turns=4, rounds=1), HouseRules(turns=5, ones=7, target=10, scoring="winner")],
)
def test_house_rules_travel_but_not_how_the_match_ends(rules):
    played = to_the_end(table_of(3, rules=rules))
    sent = Challenge.read(Challenge.of(played.record, 1, A, Level.CASUAL).code)
    table = to_the_end(start(challenge=sent.code))
    assert table.match.rules == replace(rules, target=None, rounds=None)
    assert (table.computer.level, table.is_over) == (Level.CASUAL, True)
    assert sent.margin == played.match.totals[A] - played.match.totals[B]


def test_perfect_does_not_travel_under_rules_that_only_the_sender_has_solved():
    played = to_the_end(table_of(3, rules=HouseRules(turns=4, burns=False)))
    assert Challenge.of(played.record, 1, A, Level.PERFECT).level is Level.STRONG


def test_a_code_depends_on_nothing_but_its_round():
    first = to_the_end(table_of(3))
    going_on = after(replace(first, seed="another"), A, "next_round")
    assert Challenge.of(going_on.record, 1, A, None) == Challenge.of(first.record, 1, A, None)
    for record in going_on.record, after(going_on, A, "resign").record:
        assert refusal(Challenge.of, record, 2, A, None) == "challenge.unfinished"


def test_it_needs_a_finished_round_with_its_deal_and_the_right_day():
    assert refusal(Challenge.of, read_record(OPENING), 1, A, None) == "challenge.unfinished"
    assert refusal(Challenge.of, read_record(WITHOUT_DEAL), 1, A, None) == "challenge.no_deal"
    day = date.fromisoformat(DAY)
    assert refusal(Challenge.of, read_record(EXAMPLE), 1, A, None, "", day) == "challenge.other_day"


def test_a_challenge_from_a_daily_deal_is_that_deal():
    played, day = to_the_end(start(daily=DAY)), date.fromisoformat(DAY)
    again = start(challenge=Challenge.of(played.record, 1, A, played.computer.level, "", day).code)
    assert (to_the_end(again).match, again.terms.day) == (played.match, day)


@pytest.mark.parametrize("name", ["a|b|c", "<b>é</b>", "🔥" * 40, "two\nlines", "\ud800"])
def test_any_name_travels_within_the_limit(name):
    rules = HouseRules(
        turns=4,
        ones=5,
        scoring="winner",
        burns=False,
        placement="strict",
        specials=["delta", "sigma", "omega"],
    )
    sent = Challenge.of(to_the_end(table_of(3, rules=rules)).record, 1, A, Level.PINECONE, name)
    assert Challenge.read(sent.code) == sent
    assert sent.code.isalnum()
    assert len(sent.code) <= LONGEST_CODE


def test_every_cut_and_every_changed_letter_is_noticed():
    code = SENT.code
    cuts = [code[:length] for length in range(len(code))]
    slips = [code[:at] + "ab"[code[at] == "a"] + code[at + 1 :] for at in range(len(code) - 1)]
    for damaged in *cuts, *slips, "ñ", code * 20:
        assert refusal(Challenge.read, damaged) == "challenge.damaged"


@pytest.mark.parametrize(
    ("place", "field", "code"),
    [
        (0, "2", "newer"),
        (4, "volcano", "newer"),
        (1, "turns=4", "damaged"),
        (2, "ffff", "damaged"),
        (3, "C", "damaged"),
        (5, "256", "damaged"),
        (7, DAY, "damaged"),
        (8, "x" * 25, "damaged"),
    ],
)
def test_a_code_that_we_did_not_write_is_checked_all_the_same(place, field, code):
    fields = b32decode(SENT.code + "=" * (-len(SENT.code) % 8), casefold=True)[4:].split(b"|")
    fields[place] = field.encode()
    body = b"|".join(fields)
    written = b32encode(crc32(body).to_bytes(4) + body).decode().rstrip("=")
    assert refusal(Challenge.read, written) == f"challenge.{code}"
