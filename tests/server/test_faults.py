"""Kinds of fault that other card games have shipped: leaks, double moves and lost matches."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import httpx
import pytest
from hypothesis import given

from binary_matchbox import A, Match
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.players import Level
from binary_matchbox.table import MatchOptions, dumps, seat_report, start_match, summary
from tests.forking import forked_serving
from tests.games import ONE_AGAINST_ZERO, randoms, redealt, round_states, seats
from tests.server.clients import SeatClient, seeds_alike_to_a, start
from tests.serving import command_serving
from tests.tables import NOON, after, table_of


@given(round_states(), seats, randoms)
def test_a_seats_report_is_the_same_whatever_is_hidden_from_it(states, seat, random):
    def shown(round, seed):
        table = replace(table_of(seed), match=replace(Match.start(), round=round))
        return json.dumps([seat_report(table, seat), summary(table)])

    twins = [(round, redealt(round, seat, random)) for round in states[:-1] for _ in range(3)]
    twins = [(round, twin) for round, twin in twins if twin and twin.deal != round.deal]
    assert twins
    for round, twin in twins:
        assert shown(round, "one seed") == shown(twin, "another")


def test_every_route_sends_the_same_bytes_when_only_hidden_cards_differ(site, http):
    transcripts = set()
    for site.seed in seeds_alike_to_a():
        a, b = start(http, level=None, leader="A")
        answers = [a.get(), a.send("R1")]
        b.send("R0").raise_for_status()
        b.send("pass").raise_for_status()
        answers += [a.send("L1"), a.send("phi 1"), a.get(), a.get("/record"), a.send("resign")]
        answers += [http.post("/api/v1/summaries", json={"tokens": [a.token]})]
        match_id = a.path.rpartition("/")[2].encode()
        transcripts.add(tuple(answer.content.replace(match_id, b"") for answer in answers))
    assert len(transcripts) == 1


def test_no_seed_reaches_a_client_and_no_token_reaches_the_database(site, http, tmp_path):
    site.seed = "a-seed-that-must-stay-secret"
    (seat,) = start(http, level="perfect")
    table = site.store.load(seat.id).table
    sent = [json.dumps(seat.play_on()) + seat.get("/record").text for _ in range(14)]
    assert "Round 2" in sent[-1]
    assert sent[-1].count("Deal") == 1
    for secret in (site.seed, table.computer.dice.seed):
        assert secret in dumps(table)
        assert secret not in "".join(sent)
    assert all(seat.token.encode() not in file.read_bytes() for file in tmp_path.glob("matches.*"))


def test_a_move_sent_twice_applies_once_even_when_its_player_moves_again(site, http):
    site.seed = ONE_AGAINST_ZERO
    a, b = start(http, level=None, leader="A")
    a.send("R1")
    b.send("R0")
    b.send("phi 1")  # which gives B the lead, and so the next move too
    version = b.report()["version"]
    assert b.send("R0", version - 1).json()["code"] == "table.stale"
    assert b.report()["version"] == version
    assert b.report()["choices"]["moves"]


def test_of_many_copies_of_a_move_at_once_exactly_one_applies(http):
    (seat,) = start(http, leader="A")
    report = seat.report()
    move = report["choices"]["moves"][0]["notation"]
    with ThreadPoolExecutor(12) as threads:
        answers = threads.map(lambda _: seat.send(move, report["version"]), range(12))
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 11
    assert [frame["move"]["seat"] for frame in seat.report()["frames"][1:]].count("A") == 1


@pytest.mark.fault
def test_a_killed_server_loses_no_move_and_redeals_nothing(data_folder):
    with forked_serving() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        (seat,) = start(http, level="perfect")
        acknowledged = [seat.play_on() for _ in range(4)][-1]
    match_id = seat.path.rpartition("/")[2]
    with closing(sqlite3.connect(data_folder / "matches.sqlite")) as database:
        (saved,) = database.execute("SELECT saved FROM matches").fetchone()

    # The same match from its seed alone, on a table that was never put away.
    table = start_match(json.loads(saved)["seed"], MatchOptions(Level.PERFECT), strategy_for, NOON)
    expected = []
    for _ in range(20):
        command = str(next(iter(table.match.legal_moves), "next_round"))
        table = after(table, A, command)
        expected.append(seat_report(table, A)["frames"])

    with forked_serving() as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        again = SeatClient(http, match_id, seat.token)
        assert again.report() == acknowledged
        assert [again.play_on()["frames"] for _ in range(16)] == expected[4:]
        assert again.report()["round"] > 1


def test_the_real_server_deals_every_match_from_a_new_secret():
    with command_serving() as url, httpx.Client(base_url=url, trust_env=False) as http:
        openings = [start(http, leader="A")[0].report()["frames"][0] for _ in range(30)]
    assert len({opening["hands"]["A"] for opening in openings}) > 2
