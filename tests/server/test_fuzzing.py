"""Whatever Schemathesis makes up from the OpenAPI document gets an answer that it describes.

For a longer hunt, with fresh examples: `FUZZ_EXAMPLES=500 ./check tests/server/test_fuzzing.py`.
"""

import json
import os
from itertools import cycle

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode, checks

from binary_matchbox.server.infra.limits import Limits
from tests.released.records import MOVES, RECORDS
from tests.server.clients import befriend, client, invite, start
from tests.server.rooms.clients import begun
from tests.serving import served

checks.load_all_checks()
CHECKS = checks.CHECKS.get_by_names(
    [
        "not_a_server_error",
        "status_code_conformance",
        "content_type_conformance",
        "response_headers_conformance",
        "response_schema_conformance",
    ]
)
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 0))
# Left to itself, it would never hit on these, and so never get past the first refusal.
REAL_VALUES = {
    "record": RECORDS,
    "command": ("resign", "R0", "R1", "pass", "help", "next_round"),
    "entries": (["leads A", *MOVES], ["rows 10101110 11000001"]),
    "rules": ("", "target=100", "burns=no"),
    "hand": ("01",),
}


@pytest.fixture
def site(database, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.matches.invitation_routes.HOLD_SECONDS", 0)
    with served(
        database, limits=Limits(new_matches_at_once=10**6, new_rooms_at_once=10**6)
    ) as site:
        yield site


def seats_of_every_kind(http):
    loser, winner = befriend(http)
    loser.send("resign")
    return [*start(http), *start(http, level=None), invite(http), *befriend(http), loser, winner]


def make_real(case, seat, turn):
    """Gives the case this seat's match and token, and some values that mean something."""
    if "match_id" in (case.path_parameters or {}):
        case.path_parameters["match_id"] = seat.id
        case.headers = seat.headers
    if "room_id" in (case.path_parameters or {}):
        case.path_parameters["room_id"], case.headers = seat.ticket["id"], seat.headers
        return
    if isinstance(case.body, dict):
        for key in sorted(case.body.keys() & REAL_VALUES.keys()):
            values = [*REAL_VALUES[key], case.body[key]]
            case.body[key] = values[turn % len(values)]
        if "version" in case.body:
            case.body["version"] = seat.get().json().get("version")  # it may be withdrawn
        if "tokens" in case.body:
            case.body["tokens"] = [seat.token]


def fuzz(operation, mode, seats, session):
    """The statuses that it was answered with. Each seat takes its turn, and so does None."""
    statuses, turns = set(), enumerate(cycle([*seats, None]))
    examples = EXAMPLES or (6 if "{room_id}" in operation.path else 14)

    @settings(
        max_examples=examples // 8 if "/kit/" in operation.path else examples,  # printing is slow
        derandomize=not EXAMPLES,
        suppress_health_check=list(HealthCheck),
        phases=["generate"],  # the matches move on, so a failure cannot be shrunk
    )
    @given(operation.as_strategy(generation_mode=mode))
    def answers_as_described(case):
        turn, seat = next(turns)
        if seat:
            make_real(case, seat, turn)
        statuses.add(case.call_and_validate(session=session, checks=CHECKS).status_code)

    answers_as_described()
    return statuses


def test_no_request_gets_an_answer_that_is_not_described(site):
    schema = schemathesis.openapi.from_url(f"{site.url}/api/v1/openapi.json")
    with client(site.url) as http, requests.Session() as session:
        session.trust_env, seats = False, None
        for operation in (result.ok() for result in schema.get_all_operations()):
            if "{match_id}" in operation.path or not seats:
                seats = seats_of_every_kind(http)
            askers = begun(http, "Ana", "Ben")[:2] if "{room_id}" in operation.path else seats
            statuses = fuzz(operation, GenerationMode.POSITIVE, askers, session)
            assert 200 in statuses or "{match_id}" not in operation.path, operation.label
            if operation.query or any(
                body.media_type == "application/json" for body in operation.body
            ):
                fuzz(operation, GenerationMode.NEGATIVE, askers, session)


@pytest.mark.usefixtures("on_each_database")
def test_text_that_cannot_be_stored_or_encoded_causes_no_fault(http):
    for text in "a\0b", "a\ud800b":
        a, _ = befriend(http)
        record = f"A: {text}\n{text}\n{RECORDS[1]}"
        bodies = [
            ("matches", {"names": {"A": text}}),
            ("matches", {"rules": text}),
            ("matches", {"date": text}),
            ("matches", {text: 1}),
            ("invitations", {"name": text}),
            (f"matches/{invite(http).id}/join", {"name": text}),
            (f"matches/{invite(http).id}/join", {"key": text * 6}),
            (f"matches/{a.id}/commands", {"command": text, "version": a.report()["version"]}),
            ("summaries", {"tokens": [text]}),
            ("scores", {"names": {"A": text}}),
            ("scores", {"entries": [text]}),
            ("coach/hint", {"record": record}),
            ("coach/review", {"record": record}),
            ("coach/review", {"record": f"A: {text}\n{RECORDS[1]}"}),
            ("coach/puzzle", {"name": text}),
            ("links", {"url": f"http://a/{text}"}),
        ]
        headers = a.headers | {"Content-Type": "application/json"}
        for route, body in bodies:
            answer = http.post(f"/api/v1/{route}", content=json.dumps(body), headers=headers)
            assert answer.status_code in (200, 201, 400, 422), (route, body)
    for route in "join", "news":
        assert http.post(f"/api/v1/matches/a%00b/{route}").status_code == 404
