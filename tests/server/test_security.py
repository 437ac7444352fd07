import httpx
import pytest

from binary_matchbox.server.infra.http.security import Allowed
from tests.serving import served


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "game.example"}, "server.bad_host"),
        ({"Host": "localhost.example:80"}, "server.bad_host"),
        ({"Origin": "http://game.example"}, "server.bad_origin"),
        ({"Origin": "http://127.0.0.1:1"}, "server.bad_origin"),
        ({"Origin": "null"}, "server.bad_origin"),
    ],
)
@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("POST", "/api/v1/matches")])
def test_a_host_or_origin_that_was_not_allowed_is_refused(shared_http, headers, code, method, path):
    answer = shared_http.request(method, path, headers=headers)
    assert (answer.status_code, answer.json()["code"]) == (403, code)


def test_loopback_and_whatever_was_allowed_are_let_in(tmp_path):
    allowed = Allowed(hosts=("Game.example",), origins=("https://proxy.example/",))
    with served(tmp_path / "db", allowed) as site, httpx.Client(trust_env=False) as http:
        for headers in [
            {"Host": "localhost:9", "Origin": "http://localhost:9"},
            {"Host": "[::1]:9"},
            {"Host": "game.example", "Origin": "https://game.example"},
            {"Origin": "https://proxy.example"},
        ]:
            assert http.get(f"{site.url}/healthz", headers=headers).status_code == 200


@pytest.mark.parametrize(
    "path", ["/", "/js/main.js", "/art/one.svg", "/api/v1/teaching", "/nothing"]
)
def test_every_answer_has_a_strict_content_security_policy(shared_http, path):
    policy = shared_http.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
