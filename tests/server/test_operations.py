"""The server and the offline engine serve one table of operations."""

import json

import pytest

from binary_matchbox.coach.puzzles import puzzles
from binary_matchbox.offline import engine
from binary_matchbox.operations import OPERATIONS
from tests.games import EXAMPLE

REQUESTS = {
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
def test_both_editions_give_the_same_answer(http, operation):
    request = REQUESTS[operation.name]
    is_file = operation.request is bytes
    way = "content" if is_file else "params" if operation.method == "GET" else "json"
    served = http.request(operation.method, f"/api/v1/{operation.path}", **{way: request})
    offline = engine.answer(operation.path, json.dumps(list(request) if is_file else request), "en")
    assert json.loads(offline) == {"value": served.raise_for_status().json()}
