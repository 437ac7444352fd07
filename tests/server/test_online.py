"""Invitations, onlookers, news and rematches."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from binary_matchbox import read_record
from tests.server.clients import SeatClient, befriend, invite, seeds_alike_to_a, start


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def test_until_the_friend_joins_nobody_sees_a_hand_or_moves(http):
    a = invite(http, name="Ana", leader="A")
    assert a.report()["frames"][0]["hands"] == {"A": "??", "B": "??"}
    assert refusal(a.send("resign")) == (409, "invitation.waiting")
    with a.following() as news:
        assert news.next()["report"]["online"]["waiting"]
        http.post(f"{a.path}/join", json={"name": " Bea\n"}).raise_for_status()
        report = news.until(lambda n: "report" in n)["report"]
    assert report == a.report()
    assert report["names"] == {"A": "Ana", "B": "Bea"}
    assert "?" not in report["frames"][0]["hands"]["A"]


def test_reading_an_invitation_changes_nothing(site, http):
    a = invite(http)
    before = site.store.load(a.id)
    paths = http.get("/api/v1/openapi.json").json()["paths"]
    for path in ("/", *(path.format(match_id=a.id) for path in paths if "match_id" in path)):
        for method in ("GET", "HEAD"):
            for headers in ({}, a.headers):
                http.request(method, path, headers=headers)
    assert site.store.load(a.id) == before
    assert before.is_waiting


def test_of_twenty_joins_at_once_exactly_one_succeeds(on_each_database, http):
    a = invite(http)
    with ThreadPoolExecutor(20) as threads:
        answers = list(
            threads.map(lambda n: http.post(f"{a.path}/join", json={"name": str(n)}), range(20))
        )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19
    name, answer = next((n, answer) for n, answer in enumerate(answers) if answer.is_success)
    report = SeatClient(http, a.id, answer.json()["tokens"]["B"]).report()
    assert (report["seat"], report["names"]["B"]) == ("B", str(name))


def test_a_join_whose_answer_was_lost_can_be_sent_again(http):
    first, second = invite(http), invite(http)
    guest = {"name": "Bea", "key": "k" * 16}
    answers = [http.post(f"{a.path}/join", json=guest).json() for a in (first, first, second)]
    assert answers[0] == answers[1]
    assert answers[0]["tokens"] != answers[2]["tokens"]
    other = http.post(f"{first.path}/join", json={"key": "x" * 16})
    assert refusal(other) == (409, "invitation.taken")


def test_a_match_on_one_device_cannot_be_joined_or_watched(http):
    for seat, *_ in (start(http), start(http, level=None)):
        for route in ("join", "news"):
            assert refusal(http.post(f"{seat.path}/{route}")) == (404, "server.no_seat")
        with SeatClient(http, seat.id, None).following() as news:
            assert news.next()["refusal"]["code"] == "server.no_seat"


def test_nobody_acts_for_a_seat_that_is_not_theirs(http):
    a, b = befriend(http, leader="A")
    move = {"command": a.report()["choices"]["moves"][0]["notation"], "version": 1}
    for token, code in [(None, "server.no_seat"), (b.token, "illegal.out_of_turn")]:
        with SeatClient(http, a.id, token).following() as news:
            news.send(move)
            assert news.until(lambda n: "refusal" in n)["refusal"]["code"] == code
    stranger = SeatClient(http, a.id, invite(http).token)
    for route in ("news", "rematch", "withdraw"):
        assert refusal(stranger.post(route)) == (404, "server.no_seat")
    assert refusal(a.send("help")) == (422, "hint.between_people")
    assert a.report()["version"] == 1


def test_news_adds_up_to_the_report_for_a_whole_match(on_each_database, http):
    a, b = befriend(http, rules="target=250")
    seats = {"A": a, "B": b, None: SeatClient(http, a.id, None)}
    with a.following() as to_a, b.following() as to_b, seats[None].following() as to_all:
        lines, version = {"A": to_a, "B": to_b, None: to_all}, 1
        while True:
            reports = {name: line.report_at(version) for name, line in lines.items()}
            assert reports == {name: seat.report() for name, seat in seats.items()}
            assert set("".join(reports[None]["frames"][-1]["hands"].values())) <= {"?"}
            if reports[None]["outcome"]:
                break
            mover, version = reports[None]["to_move"] or "B", reports[None]["version"]
            moves = reports[mover]["choices"]["moves"] or [{"notation": "next_round"}]
            lines[mover].send({"command": moves[-1]["notation"], "version": version})
            version += 1
    assert read_record(seats[None].get("/record").text).match.outcome


def test_every_message_is_the_same_when_only_hidden_cards_differ(site, http):
    transcripts = set()
    for site.seed in seeds_alike_to_a():
        a, b = befriend(http, leader="A")
        onlooker, heard = SeatClient(http, a.id, None), []
        with a.following() as to_a, onlooker.following() as to_all:
            for version, (seat, move) in enumerate([(a, "R1"), (b, "R0"), (b, "pass")], 2):
                seat.send(move).raise_for_status()
                heard += [to_a.report_at(version), to_all.report_at(version)]
            for reader in (a, onlooker):
                heard += [reader.post("news").text, reader.get().text, reader.get("/record").text]
        transcripts.add(json.dumps(heard))
    assert len(transcripts) == 1


def test_a_poll_is_held_until_there_is_news_and_makes_its_seat_present(http, monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.infra.presence.LINGER_SECONDS", 0)
    monkeypatch.setattr("binary_matchbox.server.matches.invitation_routes.HOLD_SECONDS", 60)
    a, b = befriend(http, leader="A")
    with a.following() as news, ThreadPoolExecutor() as threads:
        known = {"revision": news.next()["revision"], "present": ["A", "B"]}
        poll = threads.submit(b.post, "news", **known)
        news.until(lambda n: n["present"] == ["A", "B"])
        assert not poll.done()
        a.play_on()
        assert poll.result().json()["report"] == b.report()
        news.until(lambda n: n["present"] == ["A"])
        monkeypatch.setattr("binary_matchbox.server.matches.invitation_routes.HOLD_SECONDS", 0.01)
        known["revision"] += 1
        assert b.post("news", **known).json() == known


def test_a_rematch_needs_both_and_is_made_once(on_each_database, http):
    a, b = befriend(http, name="Ana", rules="target=200")
    assert refusal(a.post("rematch")) == (409, "invitation.no_rematch")
    a.send("resign")
    for _ in range(2):
        asked = a.post("rematch").json()["online"]
        assert (asked["rematch_by"], asked["rematch"]) == ("A", None)
    with ThreadPoolExecutor() as threads:
        (rematch,) = set(
            threads.map(lambda _: b.post("rematch").json()["online"]["rematch"], range(6))
        )
    report = SeatClient(http, rematch, b.token).report()
    assert (report["seat"], report["target"], report["names"]["A"]) == ("B", 200, "Ana")
    listed = http.post("/api/v1/summaries", json={"tokens": [b.token]}).json()["matches"]
    assert [match["id"] for match in listed] == [rematch, a.id]


def test_only_an_invitation_that_nobody_took_can_be_withdrawn(on_each_database, http):
    waiting, (playing, _) = invite(http), befriend(http)
    assert refusal(playing.post("withdraw")) == (409, "invitation.taken")
    with SeatClient(http, waiting.id, None).following() as news:
        news.next()
        waiting.post("withdraw").raise_for_status()
        assert news.next()["refusal"]["code"] == "server.no_seat"
    assert refusal(http.post(f"{waiting.path}/join")) == (404, "server.no_seat")


@pytest.mark.parametrize("message", ["", "[]", '{"token": 1}', b"\xff", '{"command": "R1"}'])
def test_a_socket_that_says_nonsense_is_told_so_and_closed(http, message, caplog):
    a = invite(http)
    with a.following() as news:
        news.socket.send(message)
        assert news.until(lambda n: "refusal" in n)["refusal"]["code"] == "server.bad_message"
        with pytest.raises(ConnectionClosed):
            news.next()
    assert caplog.text == ""


def test_another_site_cannot_open_a_socket(http):
    with pytest.raises(InvalidStatus, match="403"):
        connect(invite(http).socket_url, origin="http://game.example", proxy=None)


@pytest.mark.parametrize(
    ("shared", "page", "url", "reachable"),
    [
        (None, "http://localhost:1/#/x", "http://localhost:1/#/x", False),
        ("http://192.168.1.20:2/", "http://[::1]:1/#/x", "http://192.168.1.20:2/#/x", True),
        ("http://192.168.1.20:2/", "https://a.example/b/#/x", "https://a.example/b/#/x", True),
    ],
)
def test_a_link_on_loopback_gets_the_networks_address(site, http, shared, page, url, reachable):
    site.app.state.shared_url = shared
    link = http.post("/api/v1/links", json={"url": page}).json()
    assert (link["url"], link["reachable"]) == (url, reachable)
    assert link["qr"][0].startswith("11111110")


def test_new_ids_and_tokens_are_letters_and_digits_and_old_ones_still_work(http, monkeypatch):
    seats = [seat for _ in range(40) for seat in befriend(http)]
    assert all((seat.id + seat.token).isalnum() for seat in seats)
    monkeypatch.setattr(
        "binary_matchbox.server.infra.identifiers.random_text", lambda _: "old-one_"
    )
    a, _ = befriend(http, leader="A")
    assert (a.id, a.token, a.play_on()["version"]) == ("old-one_", "old-one_", 2)


def test_a_match_has_its_players_date_and_a_refusal_their_language(http):
    a, b = befriend(http, date="2031-01-01")
    assert a.send("resign").json()["date"] == "2031-01-01"
    a.post("rematch")
    rematch = b.post("rematch", date="2031-01-02").json()["online"]["rematch"]
    assert SeatClient(http, rematch, None).report()["date"] == "2031-01-02"
    assert start(http, date="2031-01-03")[0].report()["date"] == "2031-01-03"
    messages = [
        http.get("/nothing", headers={"Accept-Language": accepted}).json()["message"]
        for accepted in ("es;q=0,en", "en", "en;q=0.5,es")
    ]
    assert messages[0] == messages[1] != messages[2]
