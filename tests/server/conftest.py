import httpx
import pytest

from tests.serving import served


class Seat:
    """One seat's client."""

    def __init__(self, http, match_id, token):
        self.http, self.id, self.path = http, match_id, f"/api/v1/matches/{match_id}"
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"}

    def get(self, route=""):
        return self.http.get(self.path + route, headers=self.headers)

    def report(self):
        return self.get().raise_for_status().json()

    def send(self, command, version=None):
        body = {"command": command, "version": version or self.report()["version"]}
        return self.http.post(f"{self.path}/commands", json=body, headers=self.headers)

    def play_on(self):
        moves = self.report()["choices"]["moves"]
        return self.send(moves[0]["notation"] if moves else "next_round").raise_for_status().json()


def start(http, **setup):
    started = http.post("/api/v1/matches", json=setup).raise_for_status().json()
    return [Seat(http, started["id"], token) for token in started["tokens"].values()]


@pytest.fixture
def site(tmp_path):
    with served(tmp_path / "matches.sqlite") as site:
        yield site


@pytest.fixture
def http(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        yield client
