import pytest

from tests.server.clients import SeatClient, befriend, invite, start
from tests.server.seekers import club_on


@pytest.fixture
def club(database):
    with club_on(database) as club:
        yield club


def heard(news):
    found = news.until(lambda message: "phrases" in message.get("report", {}).get("online", {}))
    return [(said["seat"], said["phrase"]) for said in found["report"]["online"]["phrases"]]


@pytest.mark.parametrize("on_each_database", ["postgresql"])
def test_a_phrase_is_news_in_every_process_and_leaves_the_match_as_it_was(on_each_database, club):
    here, there = (club.person(site=club.serve()).http for _ in range(2))
    a, b = befriend(here, leader="A", clock={"initial": 60, "increment": 2})
    before = a.report()
    with a.through(there).following() as news:
        b.post("phrases", phrase="hello").raise_for_status()
        assert heard(news) == [("B", "hello")]
    assert a.report() | {"online": before["online"]} == before
    move = before["choices"]["moves"][0]["notation"]
    assert a.send(move, before["version"]).is_success


def test_each_seat_has_four_a_minute(club):
    a, b = befriend(club.person().http)
    assert all(a.post("phrases", phrase="oops").is_success for _ in range(4))
    club.wait(seconds=45)
    refused = a.post("phrases", phrase="oops")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "15")
    assert b.post("phrases", phrase="thanks").is_success
    club.wait(seconds=15)
    assert a.post("phrases", phrase="good_game").is_success
    said = a.report()["online"]["phrases"]
    assert [each["phrase"] for each in said] == ["thanks", "good_game"]
    assert said[0]["number"] < said[1]["number"]


def test_only_a_player_can_send_one_and_only_a_fixed_one_to_a_person(club):
    http = club.person().http
    a, _ = befriend(http)
    attempts = [
        (a, "any text"), (SeatClient(http, a.id, None), "hello"), (invite(http), "hello"),
        (*start(http), "hello"),
    ]  # fmt: skip
    codes = [seat.post("phrases", phrase=phrase).json()["code"] for seat, phrase in attempts]
    assert codes == ["server.bad_field", "server.no_token", "phrase.not_here", "phrase.not_here"]
