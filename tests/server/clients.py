"""Clients of the API, for its tests."""

import json
import secrets
import socket
from contextlib import contextmanager
from time import monotonic, sleep

import httpx
from websockets.sync.client import connect

from binary_matchbox.server.infra.database.schema import metadata, uptime
from tests.tables import table_of

PATIENCE = 60


class News:
    """What a WebSocket says."""

    def __init__(self, connection):
        self.socket, self.report = connection, {"version": 0, "frames": []}

    def send(self, message):
        self.socket.send(json.dumps(message))

    def next(self):
        news = json.loads(self.socket.recv(PATIENCE))
        if "report" in news:
            frames = self.report["frames"][: news["skipped"]] + news["report"]["frames"]
            self.report = news["report"] | {"frames": frames}
        return news

    def until(self, condition):
        while not condition(news := self.next()):
            pass
        return news

    def report_at(self, version):
        while self.report["version"] < version:
            self.next()
        return self.report


class SeatClient:
    """One seat's client; with no token, an onlooker's."""

    def __init__(self, http, match_id, token):
        self.http, self.id, self.path = http, match_id, f"/api/v1/matches/{match_id}"
        self.token, self.headers = token, {"Authorization": f"Bearer {token}"} if token else {}
        self.socket_url = str(http.base_url.join(f"{self.path}/news")).replace("http", "ws", 1)

    def through(self, http):
        return SeatClient(http, self.id, self.token)

    def get(self, route=""):
        return self.http.get(self.path + route, headers=self.headers)

    def post(self, route, **body):
        return self.http.post(f"{self.path}/{route}", json=body, headers=self.headers)

    def report(self):
        return self.get().raise_for_status().json()

    def send(self, command, version=None):
        return self.post("commands", command=command, version=version or self.report()["version"])

    def play_on(self):
        moves = self.report()["choices"]["moves"]
        return self.send(moves[0]["notation"] if moves else "next_round").raise_for_status().json()

    @contextmanager
    def following(self, **options):
        with connect(self.socket_url, proxy=None, open_timeout=PATIENCE, **options) as opened:
            news = News(opened)
            news.send({"token": self.token})
            yield news


class Browser:
    """A device, with its own cookies."""

    def __init__(self, http):
        self.http = http

    def post(self, route="", **body):
        return self.http.post(f"/api/v1/profile{route}", json=body)

    def ask(self, route="", **body):
        return self.post(route, **body).raise_for_status().json()

    def get(self, route):
        return self.http.get(f"/api/v1/profile/{route}").raise_for_status().json()

    def profile(self):
        return self.ask()["profile"]

    def make(self, name="Ana"):
        return self.ask(make=True, name=name)["profile"]

    def join(self, other):
        self.ask("-sign-in", secret=other.get("link")["secret"], key=new_key())
        return self

    def hold(self, *ids):
        seats = [{"id": id, "tokens": {"A": f"token-{id}"}} for id in ids]
        return [seat["id"] for seat in self.ask("/seats", seats=seats)["seats"]]


def new_key():
    return secrets.token_hex(16)


def client(url, **options):
    # With nothing to verify, it need not spend 50 ms on reading certificates.
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=False, **options)


def from_address(address):
    """As a proxy on this machine says it."""
    return {"X-Forwarded-For": address}


@contextmanager
def stalled_upload(http, sent=1):
    with socket.create_connection(("127.0.0.1", http.base_url.port), PATIENCE) as connection:
        head = (
            b"POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n"
        )
        connection.sendall(head + b"#" * sent)
        yield connection


def start(http, **setup):
    started = http.post("/api/v1/matches", json=setup).raise_for_status().json()
    return [SeatClient(http, started["id"], token) for token in started["tokens"].values()]


def invite(http, **setup):
    invited = http.post("/api/v1/invitations", json=setup).raise_for_status().json()
    return SeatClient(http, invited["id"], invited["tokens"]["A"])


def befriend(http, **setup):
    a = invite(http, **setup)
    joined = http.post(f"{a.path}/join").raise_for_status().json()
    return a, SeatClient(http, a.id, joined["tokens"]["B"])


def seeds_alike_to_a():
    """Their deals differ, but A sees the same until after B's R0 and pass."""
    deals = {str(seed): table_of(seed).match.round.deal for seed in range(300)}
    seeds = [s for s, d in deals.items() if d.a == "10" and "0" in d.b and d.deck[0] == "1"][:6]
    assert len({deals[seed].b for seed in seeds}) > 1
    return seeds


def rows_of(engine):
    """Everything in the database, by table, but for the heartbeat, which changes by itself."""
    with engine.connect() as connection:
        return {
            table.name: sorted(map(dict, connection.execute(table.select()).mappings()), key=str)
            for table in metadata.sorted_tables
            if table is not uptime
        }


def go_back_to(rows, engine):
    """As a database does when an older copy of it takes over."""
    with engine.begin() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
        for table in metadata.sorted_tables:
            if rows.get(table.name):
                connection.execute(table.insert(), rows[table.name])


def wait_until(condition):
    deadline = monotonic() + PATIENCE
    while not condition():
        assert monotonic() < deadline
        sleep(0.02)
