"""The server and the offline engine serve one table of operations."""

import json

import pytest

from benchmarks.long_records import tied_rounds
from binary_matchbox.coach.puzzles import puzzles
from binary_matchbox.offline import engine
from binary_matchbox.operations import MATCH_QUERIES, OPERATIONS
from tests.games import EXAMPLE
from tests.server.clients import start

REQUESTS = {
    "day": {"date": "2026-12-02"},
    "challenge": {"record": EXAMPLE, "round": 1, "seat": "B", "name": "Bea"},
    "challenge_terms": {"code": "hrzaebrrpr6dezrumf6ee7dtorzg63thpqyts7dtpr6eezlb"},
    "rules": {"rules": "turns=6"},
    "levels": {"rules": "target=500"},
    "teaching": {"rules": "turns=4 placement=mirror"},
    "journey": {},
    "translation": {"record": EXAMPLE},
    "replay": EXAMPLE.encode(),
    "score": {"names": {"A": "Ana"}, "date": "2025-03-01", "entries": ["leads B", "R1"]},
    "hint": {"record": EXAMPLE, "round": 1, "move": 20},
    "review": {"record": EXAMPLE},
    "mistakes": {"record": EXAMPLE, "round": 1, "seat": "A"},
    "puzzles": {"date": "2025-03-01"},
    "puzzle": {"name": next(iter(puzzles()))},
}


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_both_editions_give_the_same_answer(shared_http, operation):
    request = REQUESTS[operation.name]
    is_file = operation.request is bytes
    way = "content" if is_file else "params" if operation.method == "GET" else "json"
    served = shared_http.request(operation.method, f"/api/v1/{operation.path}", **{way: request})
    offline = engine.answer(operation.path, json.dumps(list(request) if is_file else request), "en")
    assert json.loads(offline) == {"value": served.raise_for_status().json()}


def test_both_editions_play_and_show_a_match_alike(site, http):
    def offline(name, **request):
        return json.loads(engine.answer(name, json.dumps(request), "en"))["value"]

    setup = {"level": "perfect", "leader": "A", "date": "2025-03-01"}
    (seat,), kept = start(http, **setup), offline("start", seed=site.seed, setup=setup)
    for _ in range(15):
        report = seat.report()
        move = next(iter(report["choices"]["moves"]), {"notation": "next_round"})["notation"]
        kept = offline(
            "command", saved=kept["saved"], seat="A", command=move, version=report["version"]
        )
        assert seat.send(move).json() == kept["report"]
    for query in MATCH_QUERIES:
        served = seat.get(query.path)
        shown = served.text if query.answer is str else served.json()
        assert offline(query.name, saved=kept["saved"], seat="A") == shown


def test_both_editions_write_a_record_in_the_readers_language(shared_http):
    def translated(record, language):
        request, asked = {"record": record}, {"Accept-Language": language}
        served = shared_http.post("/api/v1/translations", json=request, headers=asked).json()
        offline = json.loads(engine.answer("translations", json.dumps(request), language))
        assert [*offline.values()] == [served]
        return served

    spanish = translated(f"Our match\n{EXAMPLE}", "es")
    assert "Ronda 1, empieza A" in spanish["record"]
    assert spanish["skipped"] == ["Our match"]
    assert translated(spanish["record"], "en")["record"] == EXAMPLE
    assert translated(tied_rounds(101), "en")["code"] == "record.too_many_rounds"


def test_only_the_pictures_of_the_teaching_follow_the_rules(shared_http):
    standard, changed = (
        shared_http.get("/api/v1/teaching", params=query).json()
        for query in ({}, {"rules": "specials=phi"})
    )
    assert [len(each.pop("pictures")["specials"]) for each in (standard, changed)] == [4, 1]
    assert standard == changed
    assert shared_http.get("/api/v1/teaching?rules=turns=3").json()["code"] == "setup.turns"
