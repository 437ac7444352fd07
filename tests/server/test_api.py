import re

import pytest

from binary_matchbox import read_record
from binary_matchbox.players import Level
from tests.games import EXAMPLE, ONE_AGAINST_ZERO, ROOT
from tests.server.clients import SeatClient, start


@pytest.mark.parametrize("level", Level)
def test_a_whole_match_is_played_and_its_record_agrees(http, level):
    (seat,) = start(http, level=level, rules="target=300")
    report = seat.report()
    while not report["outcome"]:
        report = seat.play_on()
    match = read_record(seat.get("/record").text).match
    assert tuple(report["totals"].values()) == match.totals
    assert report["outcome"]["winner"] == match.outcome.winner.name
    assert len(report["results"]) == match.round_number


def test_a_match_starts_with_no_body_at_all(http):
    assert list(http.post("/api/v1/matches").json()["tokens"]) == ["A"]


def test_a_report_has_each_moves_score_and_why_an_end_is_barred(site, http):
    site.seed = ONE_AGAINST_ZERO
    a, b = start(http, level=None, leader="A")
    for seat, move in [(a, "R1"), (b, "R0"), (b, "pass")]:
        seat.send(move).raise_for_status()
    choices = a.report()["choices"]
    assert {m["notation"]: m["scores"]["A"] for m in choices["moves"]} == {
        "L0": 1,
        "R0": 2,
        "R1": 3,
    }
    assert choices["barred"] == {"L1": {"code": "illegal.restriction", "params": {"row": "1"}}}
    assert b.report()["choices"] == {"moves": [], "barred": {}}


def test_a_token_reads_and_moves_only_its_own_seat(http):
    a, b = start(http, level=None, leader="A")
    (other,) = start(http)
    assert b.send("R0").json()["code"] == "illegal.out_of_turn"
    stranger = SeatClient(http, a.path.rpartition("/")[2], other.token)
    for answer in (stranger.get(), stranger.get("/record"), stranger.send("resign", version=1)):
        assert (answer.status_code, answer.json()["code"]) == (404, "server.no_seat")
    assert http.get(a.path).status_code == http.get(f"{a.path}/record").status_code == 404
    assert a.report()["version"] == 1


def test_summaries_list_only_the_tokens_matches_from_the_one_played_last(http):
    (first,), (second,), _ = start(http, names={"A": "Ana"}), start(http), start(http)
    first.send("resign")
    listed = http.post("/api/v1/summaries", json={"tokens": [second.token, first.token, "x"]})
    matches = listed.json()["matches"]
    assert [(m["names"]["A"], bool(m["outcome"])) for m in matches] == [("Ana", True), ("", False)]


def test_a_replay_has_every_move_and_the_hands_of_a_known_deal(shared_http):
    replay = shared_http.post("/api/v1/replays", content=EXAMPLE.encode("utf-16")).json()
    frames = replay["rounds"][0]["frames"]
    assert (frames[0]["hands"], frames[0]["deck"]) == ({"A": "10", "B": "00"}, 12)
    assert frames[6]["move"]["cards"] == ["B2", "A1"]
    assert (frames[-1]["scores"], frames[-1]["deck"]) == ({"A": 174, "B": 193}, 0)


def test_commas_in_a_text_are_not_counted_as_values(shared_http):
    record = '# "' + "one, two, " * 6000 + "\n" + EXAMPLE
    assert shared_http.post("/api/v1/coach/review", json={"record": record}).status_code == 200


def test_unsolved_house_rules_offer_fewer_levels_and_say_what_to_run(shared_http):
    assert shared_http.get("/api/v1/levels?rules=target%3D200").json()["levels"] == list(Level)
    offer = shared_http.get("/api/v1/levels?rules=burns%3Dno").json()
    assert offer["levels"] == [level for level in Level if level != "perfect"]
    assert 'solve --rules "burns=no"' in offer["message"]


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "code"),
    [
        ("POST", "matches", {"json": {"level": "wizard"}}, 422, "server.bad_field"),
        ("POST", "matches", {"json": {"seed": 1}}, 422, "server.bad_field"),
        ("POST", "matches", {"json": {"names": {"A": "x" * 25}}}, 422, "server.too_long"),
        ("POST", "matches", {"json": {"rules": "target=7"}}, 422, "setup.target"),
        (
            "POST",
            "matches",
            {"json": {"level": "perfect", "rules": "burns=no"}},
            422,
            "strategy.unsolved",
        ),
        ("POST", "matches", {"json": []}, 400, "server.not_json"),
        ("POST", "matches", {"content": b"{"}, 400, "server.not_json"),
        ("POST", "matches", {"content": b"\xff"}, 400, "server.not_json"),
        ("POST", "matches", {"content": b"[" * 100_000}, 400, "server.not_json"),
        ("POST", "matches", {"content": b'{"names": {"A": "\\ud800"}}'}, 422, "server.bad_field"),
        ("POST", "matches", {"content": b" " * 1_000_001}, 413, "server.too_large"),
        ("POST", "matches", {"json": dict.fromkeys(range(10_001))}, 413, "server.too_many_values"),
        ("POST", "scores", {"json": {"\\": [0] * 10_001}}, 413, "server.too_many_values"),
        ("POST", "replays", {"content": b"#" * 1_000_001}, 413, "server.too_large"),
        ("POST", "replays", {"content": b"Round 1\n1. A pass"}, 422, "illegal.must_place"),
        ("POST", "summaries", {"json": {"tokens": ["x"] * 501}}, 422, "server.bad_field"),
        ("POST", "matches/x/rematch", {}, 401, "server.no_token"),
        ("GET", "matches/x%00", {}, 404, "server.no_seat"),
        ("POST", "links", {"json": {"url": "javascript:x"}}, 422, "server.bad_field"),
        ("GET", "nothing", {}, 404, "server.no_route"),
        ("DELETE", "matches", {}, 405, "server.no_method"),
    ],
)
def test_a_bad_request_gets_a_code_and_a_translated_message(
    shared_http, method, path, options, status, code
):
    english, spanish = (
        shared_http.request(
            method,
            f"/api/v1/{path}",
            headers={"Accept-Language": language, "Content-Type": "application/json"},
            **options,
        )
        for language in ("fr, en;q=0.5", "es-MX,es;q=0.9")
    )
    assert (english.status_code, english.json()["code"]) == (status, code)
    assert spanish.json()["code"] == code
    assert spanish.json()["message"] != english.json()["message"]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("R7", "unreadable.unexpected"),
        ("pass", "illegal.must_place"),
        ("next_round", "illegal.round_unfinished"),
    ],
)
def test_a_refused_command_changes_nothing(http, command, code):
    (seat,) = start(http, leader="A")
    before = seat.report()
    assert seat.send(command).json()["code"] == code
    assert seat.report() == before


def test_every_route_is_in_the_manual_with_its_shapes(shared_http):
    manual = "\n".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    paths = shared_http.get("/api/v1/openapi.json").json()["paths"]
    assert len(paths) > 5
    for path, methods in paths.items():
        for method, operation in methods.items():
            route = f"| `{method.upper()} {re.sub('(match|room)_id', 'id', path)}` |"
            [row] = (line for line in manual.splitlines() if line.startswith(route))
            shapes = re.findall(
                r"schemas/(\w+)", str([operation.get("requestBody"), operation["responses"]])
            )
            assert re.findall(r"`([A-Z]\w+)`", row) == shapes
