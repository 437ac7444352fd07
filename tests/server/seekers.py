"""People with profiles who look for rated matches, for the tests of the queue and the ratings."""

from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

from tests.server.clients import SeatClient, client, rows_of, wait_until
from tests.serving import served

API = "/api/v1"


class Person:
    def __init__(self, http, name=None):
        self.http = http
        if name:
            self.post("profile", make=True, name=name)

    def get(self, route):
        return self.http.get(f"{API}/{route}").raise_for_status().json()

    def post(self, route, **body):
        return self.http.post(f"{API}/{route}", json=body).raise_for_status().json()

    def seek(self, **body):
        """Their seat, once they have one."""
        ticket = self.post("queue", **body)["match"]
        return ticket and SeatClient(self.http, ticket["id"], *ticket["tokens"].values())

    def rating_after(self, matches):
        wait_until(lambda: self.get("rating")["matches"] >= matches)
        return self.get("rating")


def meet(*people):
    """Each keeps asking, as a page does, until all have seats."""
    wait_until(lambda: all([person.seek() for person in people]))  # noqa: C419  (none is skipped)
    return [person.seek() for person in people]


def begin(*seats):
    """Plays until both have moved, which starts the clock."""
    while not seats[0].report()["clock"]["running"]:
        next(seat for seat in seats if seat.report()["choices"]["moves"]).play_on()


def beat(winner, loser):
    played = [person.get("rating")["matches"] for person in (winner, loser)]
    seats = meet(winner, loser)
    begin(*seats)
    seats[1].send("resign").raise_for_status()
    winner.rating_after(played[0] + 1)
    return seats[0].id


class Club:
    """Servers on one database, with a clock that stands still until a test moves it."""

    def __init__(self, database, stack):
        self.database, self.stack, self.sites = database, stack, []
        self.now = datetime(2031, 5, 4, tzinfo=UTC)

    def serve(self, **settings):
        site = self.stack.enter_context(served(self.database, clock=lambda: self.now, **settings))
        self.sites.append(site)
        return site

    def person(self, name=None, site=None, **options):
        site = site or (self.sites[0] if self.sites else self.serve())
        return Person(self.stack.enter_context(client(site.url, **options)), name)

    def people(self, *names):
        return [self.person(name) for name in names]

    def second_tab(self, person, site=None):
        return self.person(site=site, cookies=person.http.cookies)

    def wait(self, **time):
        self.now += timedelta(**time)

    def rows(self, table):
        return rows_of(self.sites[0].store.engine)[table]


@contextmanager
def club_on(database):
    with ExitStack() as stack:
        yield Club(database, stack)
