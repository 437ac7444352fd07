"""Nobody is paired with themselves, with somebody who has gone, or twice at once."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest

from binary_matchbox.records import read_rules
from binary_matchbox.rules import PRESETS
from binary_matchbox.server.infra.database.schema import ratings
from binary_matchbox.server.infra.limits import Limits
from binary_matchbox.server.ratings import queue
from tests.server.clients import PATIENCE, wait_until
from tests.server.seekers import API, beat, club_on, meet


@pytest.fixture
def club(database):
    with club_on(database) as club:
        yield club


def calls(club):
    return [row["has_answered"] for row in club.rows("seekers") if row["called_at"]]


def test_two_who_ask_get_a_quick_match_on_a_clock(on_each_database, club):
    ana, bea = club.people("Ana", "Bea")
    assert ana.post("queue").items() >= {"match": None, "others": 0, "playing": 0}.items()
    assert bea.post("queue")["others"] == 1
    reports = [seat.report() for seat in meet(ana, bea)]
    assert [report["names"][report["seat"]] for report in reports] == ["Ana", "Bea"]
    assert read_rules(reports[0]["rules"]) == PRESETS["quick"]
    assert (reports[0]["clock"]["initial"], reports[0]["clock"]["increment"]) == (180, 2)
    assert club.person("Cai").post("queue").items() >= {"others": 0, "playing": 2}.items()


def test_two_tabs_are_one_person_and_a_lost_answer_loses_no_seat(club):
    ana, bea, cai = club.people("Ana", "Bea", "Cai")
    tab = club.second_tab(ana)
    assert [page.post("queue")["others"] for page in (ana, tab, ana, tab)] == [0] * 4
    first, second, _ = meet(ana, tab, bea)
    assert (first.id, first.token) == (second.id, second.token)
    assert not cai.seek()
    assert ana.seek().token == first.token
    assert (len(club.rows("matches")), len(club.rows("seekers"))) == (1, 1)
    assert first.token not in str([club.rows(table) for table in ("matches", "rated_seats")])


def test_somebody_who_has_gone_without_a_word_is_called_and_passed_over(club):
    gone, ana, bea = club.people("Gone", "Ana", "Bea")
    gone.seek()
    ana.seek()
    wait_until(lambda: len(calls(club)) == 2)
    assert not ana.seek()
    club.wait(seconds=5)
    assert ana.post("queue").items() >= {"match": None, "others": 0}.items()
    seat, _ = meet(ana, bea)
    assert sorted(seat.report()["names"].values()) == ["Ana", "Bea"]


def test_the_count_forgets_those_who_leave_or_stop_asking(club):
    ana, bea = club.people("Ana", "Bea")
    ana.seek()
    assert bea.post("queue/leave")["others"] == 1
    club.wait(seconds=9)
    assert bea.post("queue/leave")["others"] == 0
    ana.seek()
    ana.post("queue/leave")
    assert bea.post("queue")["others"] == 0


def test_whoever_leaves_too_late_is_told_of_the_match(club):
    ana, bea = club.people("Ana", "Bea")
    seat, _ = meet(ana, bea)
    assert ana.post("queue/leave")["match"]["id"] == seat.id


def test_far_ratings_meet_only_after_waiting_which_a_reload_does_not_reset(club):
    star, ana, bea = club.people("Star", "Ana", "Bea")
    star.post("rating/hiding", hidden=True)
    with club.sites[0].store.engine.begin() as connection:
        connection.execute(ratings.update(), {"points": 2400})
    star.seek()
    club.wait(seconds=1)
    meet(ana, bea)
    assert not star.seek()
    club.wait(seconds=20)
    seat, _ = meet(star, club.person("Cai"))
    assert sorted(seat.report()["names"].values()) == ["Cai", "Star"]


def test_a_held_request_is_woken_by_whichever_process_pairs_it(cluster, monkeypatch):
    monkeypatch.setattr(queue, "HOLD_SECONDS", 2 * PATIENCE)

    def wait_for_a_seat(person):
        while not (seat := person.seek(wait=True)):
            pass
        return seat.id

    with club_on(cluster.new_database()) as club, ThreadPoolExecutor() as threads:
        people = [club.person(name, club.serve()) for name in ("Ana", "Bea")]
        listening = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%%'"
        with club.sites[0].store.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            here = f"{listening} AND datname = current_database()"
            wait_until(lambda: connection.exec_driver_sql(here).scalar() == 2)
        assert len(set(threads.map(wait_for_a_seat, people))) == 1


def test_a_crowd_with_a_tab_on_each_of_two_servers_is_paired_once(on_each_database, club):
    one, two = club.serve(), club.serve()
    people = [club.person(f"Player {number}", one) for number in range(10)]
    tabs = [*people, *(club.second_tab(person, two) for person in people)]
    with ThreadPoolExecutor(len(tabs)) as threads:
        seats = [(seat.id, seat.token) for (seat,) in threads.map(meet, tabs)]
    assert seats[:10] == seats[10:]
    assert (len(set(seats)), len(club.rows("matches")), club.rows("seekers")) == (10, 5, [])


def test_a_renewed_secret_still_gets_the_seat(club):
    ana, bea = club.people("Ana", "Bea")
    before, _ = meet(ana, bea)
    seat = before.report()["seat"]
    ana.post("profile-renewal", key="a new secret of some length, and more")
    assert ana.seek().report()["seat"] == seat


def test_the_queue_needs_a_profile_and_has_limits(club):
    limits = Limits(seekers_per_address=1, queue_joins_at_once=2, queue_joins_a_minute=1)
    site = club.serve(limits=limits)
    nobody, ana, bea = club.people(None, "Ana", "Bea")

    def refusal(person):
        return person.http.post(f"{API}/queue").json().get("code")

    assert refusal(nobody) == "profile.none"
    for _ in range(2):
        assert refusal(bea) is refusal(bea) is None
        bea.post("queue/leave")
    assert refusal(ana) == "limit.queue_joins"
    with site.app.state.usage.seekers.holding_one("127.0.0.1"):
        assert refusal(ana) == "limit.queue"


def test_an_address_has_one_write_at_a_time_in_front_of_the_moves(club, monkeypatch):
    people, batches = club.people(*"ABCDEFGH"), []
    writer = club.sites[0].app.state.services.writer
    commit = writer._commit

    def slowly(batch):
        batches.append([write.key for write in batch])
        sleep(0.05)  # so that the others arrive meanwhile
        return commit(batch)

    monkeypatch.setattr(writer, "_commit", slowly)
    with ThreadPoolExecutor(len(people)) as pool:
        list(pool.map(lambda person: person.post("queue/leave"), people))
    assert [keys.count("queue") for keys in batches if "queue" in keys] == [1] * len(people)


def test_the_host_can_turn_the_queue_and_the_leaderboard_off(club):
    ana, bea = club.people("Ana", "Bea")
    beat(ana, bea)
    closed = club.second_tab(ana, club.serve(offers_ratings=False))
    for answer in closed.http.post(f"{API}/queue"), closed.http.get(f"{API}/leaderboard"):
        assert (answer.status_code, answer.json()["code"]) == (404, "rating.off")
    assert closed.get("rating")["matches"] == 1
    assert ['name="ratings"' in page.http.get("/").text for page in (ana, closed)] == [False, True]
