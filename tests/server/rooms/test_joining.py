"""Codes, nicknames and passcodes."""

import json

import pytest

from binary_matchbox.server.infra.limits import Limits
from binary_matchbox.tournament import people
from binary_matchbox.tournament.codes import ALPHABET, CODE_LENGTH
from tests.server.clients import client, from_address, new_key, rows_of
from tests.server.rooms.clients import Member, begun, open_room, refusal
from tests.serving import served

NOBODYS = "A" * CODE_LENGTH


def find(http, code, **options):
    return http.post("/api/v1/room-codes", json={"code": code}, **options)


def test_a_code_has_no_look_alikes_and_is_found_however_it_is_typed(http):
    assert not set(ALPHABET) & set("0OQ1IL2Z5S6G8BU")
    organiser = open_room(http)
    typed = f" {organiser.code[:3].lower()}-{organiser.code[3:]} "
    assert find(http, typed).json()["id"] == organiser.ticket["id"]
    assert refusal(find(http, NOBODYS)) == (404, "room.unknown")


def test_wrong_guesses_are_limited_on_both_routes_and_lock_nobody_out_who_is_in(database):
    limits = Limits(guesses_at_once=4, guesses_a_minute=0.001)
    with served(database, limits=limits) as site, client(site.url) as http:
        organiser, ana, _ = begun(http, "Ana", "Ben")
        passcode = organiser.do("/passcodes", player=None)["passcode"]
        for _ in range(10):
            assert find(http, organiser.code).is_success
            assert refusal(find(http, "0000000")) == (404, "room.unknown")
        for _ in range(2):
            assert refusal(find(http, NOBODYS)) == (404, "room.unknown")
            assert refusal(organiser.enter("wrong")) == (404, "room.bad_passcode")
        for answer in find(http, NOBODYS), find(http, organiser.code), organiser.enter(passcode):
            assert refusal(answer) == (429, "limit.guesses")
        assert ana.seat().report()["status"] == "playing"
        assert organiser.projector()["tables"] == organiser.report()["tables"]
        assert find(http, organiser.code, headers=from_address("198.51.100.7")).is_success


def test_the_largest_class_fits_the_limits_of_one_address_with_a_typo_each():
    limits = Limits()
    assert min(limits.guesses_at_once, limits.new_players_at_once) > people.MOST_PLAYERS
    assert limits.connections_per_address > 2 * people.MOST_PLAYERS  # the room, and a match


def test_a_request_that_is_sent_again_makes_nothing_twice(http, site, on_each_database):
    key = new_key()
    organiser = open_room(http, key=key)
    assert open_room(http, key=key).ticket == organiser.ticket
    first, again = (organiser.ask_to_join("Ana", key=key).json() for _ in range(2))
    organiser.do(is_locked=True)
    assert first == again == organiser.ask_to_join("Ana", key=key).json()
    first, again = (organiser.do("/passcodes", player=1)["passcode"] for _ in range(2))
    assert first == again
    first, again = (organiser.enter(first, key=key).json() for _ in range(2))
    assert first == again
    assert len(organiser.report()["players"]) == 1
    stored = json.dumps(rows_of(site.store.engine), default=str)
    assert not any(secret in stored for secret in (key, organiser.token, first["token"]))


@pytest.mark.parametrize(
    ("name", "code"),
    [(" JOSE ", "room.name_taken"), ("Jo\u200bsé", "room.name_taken"), ("\u200b ", "room.no_name")],
)
def test_a_nickname_must_show_and_differ(shared_http, name, code):
    organiser = open_room(shared_http)
    organiser.admit("José", "Ana")
    assert refusal(organiser.ask_to_join(name)) == (409, code)
    assert refusal(organiser.post("/players/2", name=name)) == (409, code)
    assert organiser.do("/players/1", name="JOSE")["players"][0]["name"] == "JOSE"


def test_text_that_cannot_be_stored_causes_no_fault(http, on_each_database):
    organiser = open_room(http)
    headers = {"Content-Type": "application/json"}
    for text in "a\0b", "c\ud800d":
        for path, body in (
            (f"{organiser.room}/join", {"name": text, "key": text * 6}),
            (f"{organiser.room}/enter", {"passcode": text}),
            ("/api/v1/room-codes", {"code": text}),
            ("/api/v1/rooms", {"rules": text}),
        ):
            assert http.post(path, content=json.dumps(body), headers=headers).status_code < 500
    assert refusal(http.post("/api/v1/rooms/a%00b/news")) == (404, "room.unknown")


def test_a_locked_or_full_room_says_so(http, monkeypatch):
    monkeypatch.setattr(people, "MOST_PLAYERS", 2)
    organiser = open_room(http)
    organiser.do(is_locked=True)
    assert refusal(organiser.ask_to_join("Ana")) == (409, "room.locked")
    organiser.do(is_locked=False)
    organiser.admit("Ana", "Ben")
    assert refusal(organiser.ask_to_join("Cy")) == (409, "room.full")
    organiser.do("/players/1", is_removed=True)
    assert organiser.ask_to_join("Cy").json()["player"] == 3


def test_everyone_meets_everyone_only_in_a_small_field(http):
    organiser = open_room(http, format="everyone")
    organiser.admit(*map(str, range(people.MOST_IN_EVERYONE + 1)))
    assert refusal(organiser.post("/start")) == (409, "room.too_many")
    organiser.do("/players/1", is_removed=True)
    organiser.do("/start")
    assert refusal(organiser.ask_to_join("Late")) == (409, "room.full")


def test_rooms_and_players_are_limited(database):
    limits = Limits(rooms=1, new_rooms_at_once=2, new_players_at_once=1, new_players_a_minute=0.001)
    with served(database, limits=limits) as site, client(site.url) as http:
        organiser = open_room(http)
        assert refusal(http.post("/api/v1/rooms")) == (409, "room.server_full")
        assert refusal(http.post("/api/v1/rooms")) == (429, "limit.new_rooms")
        organiser.admit("Ana")
        assert refusal(organiser.ask_to_join("Ben")) == (429, "limit.new_players")


def test_a_new_name_reaches_matches_in_play_and_over(http):
    organiser, ana, _ = begun(http, "Rude", "Ben")
    seat = ana.seat()
    organiser.do("/players/1", name="Ana")
    assert seat.report()["names"]["A"] == "Ana"
    seat.send("resign")
    assert ana.report()["waiting_for"] == "next_round"
    organiser.do("/players/1", name="Anna")
    assert seat.report()["names"]["A"] == "Anna"


def test_somebody_who_is_removed_vanishes_and_can_be_readmitted(http):
    organiser, rude, ben = begun(http, "Rude", "Ben")
    assert organiser.do("/players/1", is_removed=True)["players"][0]["status"] == "removed"
    assert "Rude" not in json.dumps([organiser.projector(), ben.report()])
    assert (ben.report()["points"], rude.report()["waiting_for"]) == (1, "readmission")
    assert refusal(rude.post(is_away=False)) == (409, "room.removed")
    organiser.do("/players/1", is_removed=False)
    assert rude.report()["waiting_for"] == "next_round"


def test_a_pupil_who_has_lost_their_device_goes_on_with_their_match(http, on_each_database):
    organiser, ana, _ = begun(http, "Ana", "Ben")
    old_seat = ana.seat()
    organiser.do(is_locked=True)
    passcode = organiser.do("/passcodes", player=ana.number)["passcode"]
    assert organiser.report()["passcodes"] == [passcode]
    again = Member(http, organiser.enter(passcode.lower()).json())
    assert organiser.report()["passcodes"] == []
    assert (again.number, again.seat().id) == (ana.number, old_seat.id)
    assert again.seat().report()["seat"] == "A"
    assert refusal(ana.post("/news")) == (404, "room.not_yours")
    assert refusal(old_seat.get()) == (404, "server.no_seat")
    assert refusal(organiser.enter(passcode)) == (404, "room.bad_passcode")


def test_the_organiser_moves_to_another_device_while_the_passcode_lasts(http, clock):
    organiser = open_room(http)
    passcode = organiser.do("/passcodes", player=None)
    clock.wait(passcode["seconds_left"])
    assert organiser.report()["passcodes"] == []
    assert refusal(organiser.enter(passcode["passcode"])) == (404, "room.bad_passcode")
    phone = Member(
        http, organiser.enter(organiser.do("/passcodes", player=None)["passcode"]).json()
    )
    phone.do(is_locked=True)
    assert organiser.report()["room"]["is_locked"]


def test_every_route_of_the_organiser_refuses_a_player(http):
    organiser, ana, _ = begun(http, "Ana", "Ben")
    needed = {"players": {"name": "Cy"}, "passcodes": {"player": 1}, "matches/1": {"winner": "A"}}
    paths = http.get("/api/v1/openapi.json").json()["paths"]
    routes = [path for path in paths if "/organiser" in path]
    assert len(routes) > 10
    for path in routes:
        route = path.partition("/organiser")[2].replace("{number}", "1")
        body = needed.get(route[1:], {})
        for method in paths[path]:
            answer = http.request(method, organiser.path + route, json=body, headers=ana.headers)
            assert refusal(answer) == (404, "room.not_yours"), path
