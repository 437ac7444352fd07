"""An organiser and the players, as clients of the API."""

from datetime import UTC, datetime, timedelta

from tests.server.clients import SeatClient


class SetClock:
    """A server's clock that moves only when it is told to."""

    def __init__(self):
        self.now = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.now

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


class Member:
    """Somebody with a room's ticket: a player, or the organiser."""

    def __init__(self, http, ticket):
        self.http, self.ticket = http, ticket
        self.code, self.token, self.number = ticket["code"], ticket["token"], ticket["player"]
        self.room = f"/api/v1/rooms/{ticket['id']}"
        self.path = f"{self.room}/{'player' if self.number else 'organiser'}"
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def through(self, http):
        return Member(http, self.ticket)

    def post(self, route="", **body):
        return self.http.post(self.path + route, json=body, headers=self.headers)

    def do(self, route="", **body):
        answer = self.post(route, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def get(self, route, **query):
        return self.http.get(self.path + route, params=query, headers=self.headers)

    def report(self, **known):
        return self.do("/news", **known)

    def projector(self):
        return self.http.post(f"{self.room}/news").raise_for_status().json()

    def ask_to_join(self, name, **body):
        return self.http.post(f"{self.room}/join", json={"name": name, **body})

    def admit(self, *names):
        return [Member(self.http, self.ask_to_join(n).raise_for_status().json()) for n in names]

    def enter(self, passcode, **body):
        return self.http.post(f"{self.room}/enter", json={"passcode": passcode, **body})

    def seat(self):
        (ticket,) = self.report()["tickets"]
        return SeatClient(self.http, ticket["id"], *ticket["tokens"].values())

    def matches(self):
        return self.get("/matches").raise_for_status().json()["matches"]


def open_room(http, **choices):
    return Member(http, http.post("/api/v1/rooms", json=choices).raise_for_status().json())


def begun(http, *names, **choices):
    organiser = open_room(http, **choices)
    players = organiser.admit(*names)
    organiser.do("/start")
    return organiser, *players


def play(*seats, moves=1000):
    """Each makes its first legal move, until the match is over or that many are made."""
    for _ in range(moves):
        report = seats[0].report()
        if report["outcome"]:
            break
        seats[report["to_move"] not in (None, report["seat"])].play_on()
    return seats[0].report()


def refusal(answer):
    return answer.status_code, answer.json()["code"]
