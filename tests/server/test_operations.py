"""The server and the offline engine serve one table of operations."""

import json

import pytest

from binary_matchbox.coach.puzzles import puzzles
from binary_matchbox.offline import engine
from binary_matchbox.operations import MATCH_QUERIES, OPERATIONS
from tests.games import EXAMPLE
from tests.server.clients import start

REQUESTS = {
    "rules": {"rules": "turns=6"},
    "levels": {"rules": "target=500"},
    "teaching": {},
    "replay": EXAMPLE.encode(),
    "score": {"names": {"A": "Ana"}, "date": "2025-03-01", "entries": ["leads B", "R1"]},
    "hint": {"record": EXAMPLE, "round": 1, "move": 20},
    "review": {"record": EXAMPLE},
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
