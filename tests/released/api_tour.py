"""Asks a real server for every kind of answer, as any client could."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.games import EXAMPLE, ONE_AGAINST_ZERO
from tests.printing.typeset import typeset_once
from tests.released.records import (
    MOVES,
    OPENING,
    RARE_FAULT,
    RARE_PUZZLES,
    RARE_REASONS,
    RECORDS,
    TIED_MOVES,
    WON,
)
from tests.server.clients import SeatClient, befriend, client, invite, start, wait_until
from tests.server.rooms.clients import open_room, play
from tests.server.seekers import Person, beat, meet
from tests.serving import served

API = "/api/v1"


@cache
def tour():
    """Every HTTP response, and every WebSocket message."""
    with TemporaryDirectory() as folder, typeset_once():
        return _tour(Path(folder) / "matches.sqlite")


def _tour(database):
    responses = []
    hooks = {"response": [responses.append]}
    with served(database) as site, client(site.url, event_hooks=hooks) as http:
        site.seed = ONE_AGAINST_ZERO
        play_the_computer(http)
        messages = [*play_a_friend(http), *misuse_a_socket(http)]
        play_single_rounds(http)
        ask_the_coach(http)
        play_on_a_clock(http)
        keep_score(http)
        ask_for_the_rest(http)
        keep_a_profile(http)
        play_for_a_rating(site, hooks)
        run_a_room(http)
        make_mistakes(http)
        reach_a_limit(http)
        lose_the_database(http, database)
    return responses, messages


def look(seat):
    """Every way to read a match over HTTP."""
    seat.get()
    seat.get("/record")
    seat.post("news")
    seat.http.post(f"{API}/summaries", json={"tokens": [seat.token or ""]})


def play_the_computer(http):
    start(http, level=None)
    look(*start(http, moment={"record": EXAMPLE, "round": 1, "move": 4, "seat": "B"}))
    [seat] = start(http, level="random", leader="A", names={"A": "Ana"})
    seat.send("help")
    look(seat)
    seat.send("resign")
    look(seat)


def play_single_rounds(http):
    """A daily deal to its end, and a challenge made from it."""
    day = http.post(f"{API}/daily", json={"date": "2026-12-02"}).json()
    [seat] = start(http, daily=day["date"])
    look(seat)
    while moves := seat.report()["choices"]["moves"]:
        seat.send(moves[0]["notation"])
    look(seat)
    round = {"record": seat.get("/record").text, "round": 1, "seat": "A", "level": day["level"]}
    for about in {"day": day["date"]}, {"name": "Ana"}:
        code = http.post(f"{API}/challenges", json=round | about).json()["code"]
        http.post(f"{API}/challenges/terms", json={"code": code}).raise_for_status()
        look(*start(http, challenge=code))


def play_a_friend(http):
    """A round, a resignation and a rematch, with both seats and an onlooker following."""
    invite(http).post("withdraw")
    a = invite(http, name="Ana", rules="target=500", leader="A")
    onlooker = SeatClient(http, a.id, None)
    with a.following() as to_a, onlooker.following() as to_onlooker:

        def news_of_a_change():
            for seat in seats:
                look(seat)
            revision = onlooker.post("news").json()["revision"]
            for news in to_a, to_onlooker:
                yield news.until(lambda message: message["revision"] == revision)

        seats = [a, onlooker]
        yield from news_of_a_change()
        joined = onlooker.post("join", name="Bea", key="a secret of some length").json()
        b = SeatClient(http, a.id, joined["tokens"]["B"])
        seats.append(b)
        yield from news_of_a_change()
        for command in (*MOVES, "next_round", "resign"):
            mover = b if onlooker.report()["to_move"] == "B" else a
            mover.send(command).raise_for_status()
            yield from news_of_a_change()
        for seat in a, b:
            seat.post("rematch")
            yield from news_of_a_change()
        with b.following() as to_b:  # a latecomer is sent every frame
            yield to_b.next()


def play_on_a_clock(http):
    a = invite(http, clock={"initial": 3600, "increment": 2}, leader="A", bot=True)
    b = SeatClient(http, a.id, a.post("join", bot=True).json()["tokens"]["B"])
    http.get(f"{API}/time").raise_for_status()
    for seat in a, b:
        look(seat)
        seat.play_on()
    look(a)
    a.send("claim")


def misuse_a_socket(http):
    a, _ = befriend(http)
    with a.following() as news:
        news.next()
        for pulse in {}, {"type": "pulse"}:
            news.send(pulse)
            yield news.until(lambda message: "revision" not in message)
        for mistake in {"command": "resign", "version": 99}, {"command": None}:
            news.send(mistake)
            yield news.until(lambda message: "refusal" in message)
    with SeatClient(http, a.id, "wrong").following() as news:
        yield news.next()


def ask_the_coach(http):
    def ask(question, **about):
        return http.post(f"{API}/coach/{question}", json=about).raise_for_status().json()

    for record in *RECORDS, RARE_FAULT:
        ask("review", record=record)
    for seat in "AB":
        ask("mistakes", record=WON, round=1, seat=seat)
    ask("hint", record=OPENING, hand="01")
    for hand, turns in RARE_REASONS.items():
        ask("hint", record=OPENING + turns, hand=hand)
    for move in range(len(MOVES)):
        ask("hint", record=WON, round=1, move=move)
    listed = ask("puzzles", date="2025-03-01")["puzzles"]
    for name in *{puzzle["theme"]: puzzle["name"] for puzzle in listed}.values(), *RARE_PUZZLES:
        ask("puzzle", name=name)


def keep_score(http):
    sheets = [["leads A", *MOVES[:count]] for count in range(len(MOVES) + 1)]
    for entries in [], *sheets, ["leads A", *TIED_MOVES]:
        http.post(f"{API}/scores", json={"entries": entries})
    heading = {"rules": "target=500", "names": {"A": "Ana"}, "date": "2025-03-01"}
    http.post(f"{API}/scores", json=heading | {"entries": ["rows 10101110 11000001", "resign B"]})
    rows = "10101110 11000001"
    http.post(f"{API}/scores", json={"entries": [f"rows {rows}", f"correct 1 {rows}"]})


def ask_for_the_rest(http):
    for record in RECORDS:
        http.post(f"{API}/replays", content=record)
    http.post(f"{API}/translations", json={"record": EXAMPLE})
    http.get(f"{API}/teaching?rules=turns=4")
    http.get(f"{API}/journey")
    http.post(f"{API}/links", json={"url": str(http.base_url.join("/#/friend"))})
    for route in "levels", "levels?rules=burns=no", "teaching", "kit/cards.pdf", "kit/tabletop.zip":
        http.get(f"{API}/{route}")
    http.get(f"{API}/rules?rules=turns=6 rounds=3")
    http.get("/healthz")


def play_for_a_rating(site, hooks):
    with client(site.url, event_hooks=hooks) as one, client(site.url, event_hooks=hooks) as other:
        ana, bea = Person(one, "Ana"), Person(other, "Bea")
        ana.post("queue/leave")
        seat, _ = meet(ana, bea)
        for _ in range(5):
            seat.post("phrases", phrase="hello")
        look(seat)
        seat.get("/ratings")
        beat(ana, bea)
        seat.get("/ratings")
        for hidden in False, True:
            ana.post("rating/hiding", hidden=hidden)
            ana.get("leaderboard")
            seat.get("/ratings")


def keep_a_profile(http):
    def post(route, **body):
        return http.post(f"{API}/profile{route}", json=body).json()

    post("")
    post("/name", name="Ana")
    stamp = post("", make=True, key="1" * 32)["profile"]["progress_stamp"]
    for name in " ", "Ana":
        post("/name", name=name)
    held = post("/seats", seats=[{"id": "m", "tokens": {"A": "a", "B": "b"}, "notes": "{}"}])
    post("/seats", known=held["stamp"])
    for _ in range(2):
        post("/progress", progress="{}", replaces=stamp)
    post("-renewal", key="2" * 32)
    for route in "progress", "devices", "data":
        http.get(f"{API}/profile/{route}")
    secret = http.get(f"{API}/profile/link").json()["secret"]
    post("-sign-out")
    for tried in "wrong", secret:
        post("/owner", secret=tried)
        post("-sign-in", secret=tried, key="3" * 32)
    post("-deletion")


def run_a_room(http):
    def look_around():
        organiser.projector()
        organiser.get("/matches")
        for member in organiser, *players:
            member.report()

    choices = {"clock": {"initial": 600, "increment": 5}, "reads_rows": True, "asks_opinions": True}
    organiser = open_room(http, rules="kids", **choices)
    for code in organiser.code, "nothing":
        http.post(f"{API}/room-codes", json={"code": code})
    ana, ben = players = organiser.admit("Ana", "Ben")
    organiser.ask_to_join("Ana")
    look_around()
    organiser.do("/start")
    report = play(ana.seat(), ben.seat(), moves=4)
    question = {"match": ana.seat().id, "round": 1, "row": report["frames"][-1]["rows"]["A"]}
    ana.do("/readings", **question, answer=99)
    organiser.do("/players", name="Cy")
    organiser.do("/players/3", name="Cyd")
    organiser.do(hides_rankings=True)
    look_around()
    organiser.do("/matches/1", winner="A")
    organiser.do(hides_rankings=False)
    look_around()
    organiser.do("/finish")
    ana.do(fun="yes", clear="partly")
    look_around()
    for player in None, ben.number:
        organiser.enter(organiser.do("/passcodes", player=player)["passcode"])
    organiser.enter("wrong")
    ben.post("/news")
    for route in "readings", "standings.csv", "matches.csv", "records.zip":
        organiser.get(f"/{route}")
    organiser.do("/delete")

    organiser = open_room(http, rules="target=100", format="continuous")
    players = organiser.admit("Ana", "Ben", "Cy")
    organiser.do("/start")
    look_around()
    [odd_one] = (player for player in players if player.seat().report()["level"])  # drawn by lot
    odd_one.seat().send("resign")
    wait_until(lambda: odd_one.report()["history"])
    look_around()


def make_mistakes(http):
    a, b = befriend(http, leader="A")
    a.send("R1", version=99)
    b.send("R0")
    a.send("nonsense")
    a.send("help")
    for too_soon_or_late in "join", "withdraw", "rematch":
        a.post(too_soon_or_late)
    invite(http).send("R1")
    SeatClient(http, a.id, None).post("withdraw")
    SeatClient(http, a.id, "wrong").get()
    http.get(f"{API}/nothing")
    http.delete(f"{API}/levels")
    for header in {"Host": "other.test"}, {"Origin": "http://other.test"}:
        http.post(f"{API}/matches", headers=header)
    for setup in [], {"leader": "C"}, {"names": {"A": "a" * 25}}, {"rules": "colour=red"}:
        http.post(f"{API}/matches", json=setup)
    for record in EXAMPLE.replace("A L0", "A L1"), "#" * 1_100_000:
        http.post(f"{API}/replays", content=record)


def reach_a_limit(http):
    assert any(http.post(f"{API}/invitations").is_error for _ in range(1000))


def lose_the_database(http, database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("ALTER TABLE matches RENAME TO lost")
    http.get(f"{API}/rules?rules=turns=6 rounds=3")
    http.get("/healthz")
