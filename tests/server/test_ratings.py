"""A rated match changes both ratings exactly once, however it ends."""

import os
import signal
import time
from datetime import timedelta

import pytest

from binary_matchbox.server.infra.clock import real_time
from binary_matchbox.server.infra.database.schema import profiles, ratings
from binary_matchbox.server.ratings import ledger, reports
from tests.forking import FORKS
from tests.server.clients import PATIENCE, befriend, client, wait_until
from tests.server.seekers import Person, beat, begin, club_on, meet
from tests.serving import served

NEW = {"points": 1500, "provisional": True}
WON, LOST = NEW | {"points": 1662}, NEW | {"points": 1338}


@pytest.fixture
def club(database):
    with club_on(database) as club:
        yield club


def leaders(person):
    lines = person.get("leaderboard")["leaders"]
    return [(line["rank"], line["name"], line["rating"]["points"]) for line in lines]


def ratings_at(match_id, person):
    seats = person.get(f"matches/{match_id}/ratings")["seats"].values()
    return sorted(seat["after"]["points"] for seat in seats if seat)


def let_time_run_out(club, seat):
    def is_over():
        club.wait(seconds=2)  # in steps, since a jump would look as if the server had been down
        return seat.report()["status"] != "playing"

    wait_until(is_over)


def test_a_result_is_shown_at_the_match_in_the_history_and_on_the_leaderboard(
    on_each_database, club
):
    ana, bea, nobody = club.people("Ana", "Bea", None)
    assert (ana.get("rating")["rating"], leaders(nobody)) == (None, [])
    match_id = beat(ana, bea)
    (result,) = ana.get("rating")["history"]
    assert result == {
        "match": match_id, "started_at": club.now.isoformat(), "rival": "Bea", "won": True,
        "before": NEW, "after": WON,
    }  # fmt: skip
    assert bea.get("rating")["rating"] == LOST
    assert ratings_at(match_id, nobody) == [1338, 1662]
    assert leaders(nobody) == [(None, "Ana", 1662), (None, "Bea", 1338)]


def test_a_match_by_link_is_not_rated(club):
    ana = club.person("Ana")
    seat, _ = befriend(ana.http)
    seat.send("resign")
    wait_until(lambda: not club.rows("outbox"))
    assert (ratings_at(seat.id, ana), club.rows("ratings")) == ([], [])


def test_a_match_that_is_called_off_changes_nothing(club):
    ana, bea = club.people("Ana", "Bea")
    seat, _ = meet(ana, bea)
    before = club.rows("ratings")
    let_time_run_out(club, seat)
    wait_until(lambda: not club.rows("rated_seats"))
    assert (seat.report()["status"], club.rows("ratings")) == ("called_off", before)
    assert (ana.get("rating")["rating"], leaders(ana)) == (None, [])
    assert meet(ana, bea)[0].id != seat.id


@pytest.mark.parametrize("deletes_profile", [False, True])
def test_leaving_is_a_rated_loss_and_the_rival_keeps_the_win(club, deletes_profile):
    people = club.people("Ana", "Bea")
    seats = meet(*people)
    begin(*seats)
    leaves = int(seats[1].report()["seat"] == seats[1].report()["to_move"])
    leaver, rival = people[leaves], people[1 - leaves]
    if deletes_profile:
        leaver.post("profile-deletion")
    let_time_run_out(club, seats[0])
    own = rival.rating_after(1)
    assert (seats[0].report()["outcome"]["reason"], own["rating"]) == ("timeout", WON)
    if deletes_profile:
        assert own["history"][0]["rival"] is None
        assert len(club.rows("ratings")) == len(club.rows("rated_seats")) == 1
    else:
        assert leaver.get("rating")["rating"] == LOST


def test_hidden_ratings_are_hidden_everywhere_and_still_counted(club):
    ana, bea, nobody = club.people("Ana", "Bea", None)
    ana.post("rating/hiding", hidden=True)
    match_id = beat(ana, bea)
    hidden = {"hidden": True, "rating": None, "rank": None, "matches": 1, "history": []}
    assert (ana.get("rating"), leaders(ana), ratings_at(match_id, ana)) == (hidden, [], [])
    for other in bea, nobody:
        assert (leaders(other), ratings_at(match_id, other)) == ([(None, "Bea", 1338)], [1338])
    assert ana.post("rating/hiding", hidden=False)["rating"] == WON


def test_a_download_has_the_rating_even_if_it_is_hidden(club):
    ana, bea = club.people("Ana", "Bea")
    beat(ana, bea)
    ana.post("rating/hiding", hidden=True)
    kept = ana.get("profile/data")["features"]["rating"]
    assert (round(kept["points"]), kept["history"][0]["rival"]) == (1662, "Bea")


def test_the_leaderboard_ranks_settled_ratings_until_they_idle(on_each_database, club, monkeypatch):
    monkeypatch.setattr(reports, "MOST_LEADERS", 3)
    known = {"Ana": (1900, 60), "Bea": (1700, 105), "Cai": (1700, 60), "Dan": (1400, 60)}
    known["Eva"] = 2200, 250
    people = {name: club.person(name) for name in known}
    for person in people.values():
        person.post("rating/hiding", hidden=False)
    with club.sites[0].store.engine.begin() as connection:
        for row in connection.execute(profiles.select()).all():
            values = ledger._columns(ledger.Rating(*known[row.name]), club.now) | {"matches": 20}
            connection.execute(ratings.update().filter_by(profile_id=row.id), values)
    top = [(1, "Ana", 1900), (2, "Bea", 1700), (2, "Cai", 1700)]
    assert sorted(leaders(people["Dan"])) == [*top, (4, "Dan", 1400)]
    assert leaders(people["Eva"])[3:] == [(None, "Eva", 2200)]
    club.wait(days=30)
    assert leaders(people["Ana"]) == [(1, "Ana", 1900), (2, "Cai", 1700), (3, "Dan", 1400)]
    own = people["Bea"].get("rating")
    assert (own["rank"], own["rating"]["provisional"]) == (None, True)


def test_two_servers_count_each_match_once(on_each_database, club):
    ana, bea = (club.person(name, club.serve()) for name in ("Ana", "Bea"))
    for winner, loser in (ana, bea), (bea, ana), (ana, bea):
        beat(winner, loser)
        winner.seek()
        club.wait(seconds=25)  # which brings the other within reach
    assert [row["matches"] for row in club.rows("ratings")] == [3, 3]


def play_and_be_killed_between_the_two_ratings(database):
    settle_side = ledger._settle_side

    def settle_and_die(*arguments, **named):
        settle_side(*arguments, **named)
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    ledger._settle_side = settle_and_die
    with served(database) as site:
        beat(Person(client(site.url), "Ana"), Person(client(site.url), "Bea"))
        time.sleep(PATIENCE)


@pytest.mark.fault
def test_a_kill_while_rating_neither_loses_nor_doubles_a_result(on_each_database, club, database):
    dying = FORKS.Process(target=play_and_be_killed_between_the_two_ratings, args=[database])
    dying.start()
    dying.join()
    assert dying.exitcode not in (0, 1)
    club.now = real_time() + timedelta(minutes=1)
    club.serve(), club.serve()
    wait_until(lambda: not club.rows("outbox"))
    results = sorted((round(row["points"]), row["matches"]) for row in club.rows("ratings"))
    assert results == [(1338, 1), (1662, 1)]
