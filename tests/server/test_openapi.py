"""The OpenAPI document is true of every real answer, and leaves none of its keys out."""

import subprocess
import sys

import jsonschema_rs
import pytest
from websockets.sync.client import connect

from binary_matchbox import protocol
from tests.released import api_tour
from tests.released.answers import route_of
from tests.server.clients import PATIENCE, News, befriend


@pytest.fixture(scope="module")
def document(shared_http):
    return shared_http.get("/api/v1/openapi.json").json()


@pytest.fixture(scope="module")
def tour():
    return api_tour.tour()


@pytest.fixture(scope="module")
def faults(document):
    """Lists what is wrong with a value. Answers may gain keys, so only here is one more a fault."""
    schemas = {
        name: schema | {"additionalProperties": False} if "properties" in schema else schema
        for name, schema in document["components"]["schemas"].items()
    }
    validators = {}

    def faults(value, schema):
        if str(schema) not in validators:
            whole = schema | {"components": {"schemas": schemas}}
            validators[str(schema)] = jsonschema_rs.validator_for(whole, validate_formats=True)
        return [error.message for error in validators[str(schema)].iter_errors(value)]

    return faults


def named(name):
    return {"$ref": f"#/components/schemas/{name}"}


def described(document, route, status):
    method, path = route.split()
    response = document["paths"][path][method.lower()]["responses"][str(status)]
    name = response.get("$ref", "").rpartition("/")[2]
    return document["components"]["responses"].get(name, response)


def test_every_answer_is_as_its_route_describes_it(document, tour, faults):
    succeeded = set()
    for answer in tour[0]:
        if not (route := route_of(answer.request)):
            assert faults(answer.json(), named("Refusal")) == []
            continue
        media_type = answer.headers["Content-Type"].partition(";")[0]
        content = described(document, route, answer.status_code)["content"][media_type]
        if media_type == "application/json":
            assert "$ref" in content["schema"], route
            assert faults(answer.json(), content["schema"]) == [], route
        if answer.is_success:
            succeeded.add(route)
    assert len(succeeded) == sum(map(len, document["paths"].values()))


def test_every_socket_message_is_as_described(tour, faults):
    assert {message.get("type") for message in tour[1]} == {"news", "refusal", "pulse", None}
    for message in tour[1]:
        assert faults(message, named("ServerMessage")) == []


def test_a_key_that_is_not_described_is_a_fault_however_deep_it_lies(http, faults):
    report = befriend(http)[0].report()
    assert faults(report, named("Report")) == []
    report["frames"][0]["hands"]["C"] = "01"
    assert len(faults(report, named("Report"))) == 1


def test_a_client_may_tag_its_messages_and_a_pulse_comes_back_as_it_went(http):
    a, _ = befriend(http)
    with connect(a.socket_url, proxy=None) as socket:
        news = News(socket)
        news.send({"type": "greeting", "token": a.token})
        version = news.next()["report"]["version"]
        for pulse in "{}", '{"type":"pulse"}':
            socket.send(pulse)
            assert socket.recv(PATIENCE) == pulse
        news.send({"type": "command", "command": "resign", "version": version})
        assert news.report_at(version + 1)["outcome"]["winner"] == "B"
        news.send({"type": "pulse", "command": "resign", "version": version})
        assert news.next()["refusal"]["code"] == "server.bad_message"


def test_limits_and_descriptions_are_published_also_where_they_are_inherited(document):
    schemas = document["components"]["schemas"]
    assert schemas["Names"]["properties"]["A"]["maxLength"] == 24
    assert "house rules" in schemas["Report"]["properties"]["rules"]["description"]
    shapes = [name for name, schema in schemas.items() if "properties" in schema]
    assert [name for name in shapes if not hasattr(protocol, name.partition("_")[0])] == []


def test_a_route_says_whether_it_needs_a_token_and_how_it_may_refuse(document):
    paths = document["paths"]
    read = paths["/api/v1/matches/{match_id}"]["get"]
    act = paths["/api/v1/matches/{match_id}/commands"]["post"]
    assert ({} in read["security"], {} in act["security"]) == (True, False)
    assert act["responses"].keys() - read["responses"].keys() == {"400", "401", "409"}
    assert "422" not in paths["/healthz"]["get"]["responses"]


def test_what_a_worker_imports_for_an_operation_leaves_the_frameworks_out():
    modules = ("operations", "server.analysis.work", "server.infra.workers.encoding")
    imports = "".join(f"import binary_matchbox.{module}; " for module in modules)
    command = [sys.executable, "-c", f"{imports}import sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, text=True).split()
    assert {"fastapi", "pydantic", "sqlalchemy"} & set(loaded) == set()
