"""A room from its lobby to its podium."""

import json
from concurrent.futures import ThreadPoolExecutor

from binary_matchbox.server.rooms import service
from binary_matchbox.server.rooms.director import topic_of
from binary_matchbox.server.rooms.referee import IDLE
from binary_matchbox.tournament.schedule import BREAK_SECONDS, PATIENCE_SECONDS
from tests.server.clients import SeatClient, wait_until
from tests.server.rooms.clients import Member, begun, open_room, play, refusal


def waits(*members):
    return [member.report()["waiting_for"] for member in members]


def points(organiser):
    return {line["name"]: line["points"] for line in organiser.report()["standings"]}


def test_five_players_reach_a_podium(http, clock, on_each_database):
    organiser = open_room(http, rules="kids", format="everyone")
    assert waits(organiser) == ["players"]
    players = organiser.admit(*"ABCDE")
    assert waits(organiser, players[0]) == ["start", "start"]
    assert organiser.do("/start")["room"]["rounds"] == 5
    for number in range(1, 6):
        tables = organiser.projector()["tables"]
        assert [table["round"] for table in tables] == [number] * 3
        for table in tables:
            last = table["sides"]["B"]["player"] or table["sides"]["A"]["player"]
            players[last - 1].seat().send("resign").raise_for_status()
        if number < 5:
            assert organiser.report()["room"]["next_round_in"] == BREAK_SECONDS
            assert waits(organiser, players[0]) == ["next_round"] * 2
            clock.wait(BREAK_SECONDS)
    end = organiser.projector()
    assert (end["room"]["phase"], end["waiting_for"]) == ("ended", "nothing")
    assert [(one["name"], one["points"]) for one in end["podium"]] == [("A", 4), ("B", 3), ("C", 2)]
    assert players[4].report()["place"] == 5


def test_a_match_that_is_played_out_counts_and_the_projector_never_has_a_hand(http):
    organiser, ana, ben = begun(http, "Ana", "Ben", rules="rounds=1 turns=4", rounds=1)
    seats = ana.seat(), ben.seat()
    frame = play(*seats, moves=3)["frames"][-1]
    (table,) = (shown := organiser.projector())["tables"]
    totals = {"A": 0, "B": 0}
    assert table["score"] == {"round": 1, "totals": totals} | {
        key: frame[key] for key in ("rows", "to_move")
    }
    assert not any(word in json.dumps(shown) for word in ("hand", "deck", "deal", "token"))
    watched = SeatClient(http, table["match"], None).report()
    assert set("".join(watched["frames"][-1]["hands"].values())) == {"?"}
    winner = play(*seats)["outcome"]["winner"]
    (last,) = ana.report()["history"]
    assert (last["decided"], last["winner"]) == ("played", winner)


def test_the_odd_player_meets_the_computer_and_a_bot_is_marked_and_told(http):
    organiser = open_room(http, rules="kids", level="tinder")
    players = organiser.admit("Ana", "Ben")
    players.append(Member(http, organiser.ask_to_join("Robo", bot=True).json()))
    report = organiser.do("/start")
    assert [line["is_bot"] for line in report["standings"]] == [False, False, True]
    odd = report["tables"][-1]["sides"]
    assert odd["B"]["player"] is None
    assert players[odd["A"]["player"] - 1].seat().report()["level"] == "tinder"
    seat = players[2].seat().report()
    assert seat["online"]["bots"] == [seat["seat"]]


def test_a_poll_waits_for_what_concerns_its_reader(http, site, monkeypatch):
    organiser = open_room(http)
    (ana,) = organiser.admit("Ana")
    tag = ana.report()["tag"]
    monkeypatch.setattr(service, "HOLD_SECONDS", 60)
    with ThreadPoolExecutor() as pool:
        news = pool.submit(ana.report, tag=tag)
        topic = topic_of(organiser.ticket["id"], ana.number)
        wait_until(lambda: site.app.state.services.pubsub.has_subscribers(topic))
        organiser.admit("Ben")
        assert ana.report()["tag"] == tag
        organiser.do("/start")
        assert news.result()["waiting_for"] == "match"
    monkeypatch.setattr(service, "HOLD_SECONDS", 0)
    assert ana.report(tag=news.result()["tag"]) == news.result()


def test_a_continuous_room_pairs_again_and_ends_only_when_its_matches_have(http, clock):
    organiser, *players = begun(http, *"ABCD", format="continuous", minutes=1)
    first, second = (
        [players[side["player"] - 1] for side in table["sides"].values()]
        for table in organiser.report()["tables"]
    )
    first[0].seat().send("resign")
    assert (first[0].report()["waiting_for"], first[0].report()["paired_in"]) == ("rival", 20)
    play(*(one.seat() for one in second), moves=3)
    clock.wait(PATIENCE_SECONDS)
    assert first[0].seat().id == first[1].seat().id
    clock.wait(60 - PATIENCE_SECONDS)
    first[0].seat().send("resign")
    state = organiser.report()["room"]
    assert (state["phase"], state["seconds_left"], state["matches_in_play"]) == ("finishing", 0, 1)
    assert waits(first[0], second[0]) == ["others", "match"]
    second[0].seat().send("resign")
    assert [line["points"] for line in organiser.report()["podium"]] == [2, 1]


def test_a_pause_stops_the_room_and_its_matches_and_refills_nothing(http, clock):
    setting = {"initial": 60, "increment": 0}
    organiser, ana, ben = begun(http, "Ana", "Ben", format="continuous", minutes=5, clock=setting)
    seats = ana.seat(), ben.seat()
    mover = play(*seats, moves=3)["to_move"]
    clock.wait(21)
    for _ in range(2):
        assert organiser.do(is_paused=True)["waiting_for"] == "resume"
        clock.wait(3600)
    assert refusal(seats[mover == "B"].send("R0")) == (409, "table.paused")
    assert waits(ana) == ["resume"]
    assert organiser.do(is_paused=False)["room"]["seconds_left"] == 300 - 21
    assert seats[0].report()["clock"]["left"][mover] == 40_000
    assert waits(ana) == ["match"]


def test_somebody_who_leaves_loses_that_match_and_can_come_back(http, clock):
    organiser, ana, ben = begun(http, "Ana", "Ben")
    seat = ana.seat()
    assert ben.do(is_away=True)["waiting_for"] == "return"
    assert seat.report()["outcome"] == {"winner": "A", "reason": "abandonment"}
    clock.wait(BREAK_SECONDS)
    assert waits(organiser, ana) == ["players", "rival"]
    assert ben.do(is_away=False)["waiting_for"] == "match"
    assert points(organiser) == {"Ana": 1, "Ben": 0}


def test_somebody_who_never_comes_holds_nobody_up(http, clock):
    organiser, *players = begun(http, "Ana", "Ben")
    absent = players[players[0].seat().report()["to_move"] == "B"]
    clock.wait(65)
    wait_until(lambda: waits(absent) == ["return"])
    (match,) = organiser.matches()
    assert match["decided"] == "no_show"
    assert match["sides"][match["winner"]]["player"] != absent.number


def test_a_match_with_no_clock_that_is_abandoned_holds_nobody_up(http, clock):
    organiser, *players = begun(http, "Ana", "Ben")
    mover = play(*(one.seat() for one in players), moves=3)["to_move"]
    clock.wait(IDLE.total_seconds() - 1)
    assert waits(organiser) == ["matches"]
    clock.wait(1)
    (match,) = organiser.matches()
    assert (match["decided"], match["winner"]) == ("forfeit", "A" if mover == "B" else "B")
    assert waits(players[mover == "B"]) == ["return"]


def test_the_organiser_settles_a_match_and_corrects_it_after_the_end(http):
    organiser, ana, _ = begun(http, "Ana", "Ben", rounds=1)
    seat = ana.seat()
    assert organiser.do("/matches/1", winner="B")["podium"][0]["name"] == "Ben"
    assert seat.get("/record").text.endswith("\n# Called off\n")
    assert organiser.do("/matches/1", winner="A")["podium"][0]["name"] == "Ana"
    assert organiser.do("/matches/1", winner=None)["podium"] == []
    assert refusal(organiser.post("/matches/2", winner="A")) == (409, "room.no_match")


def test_finishing_waits_for_the_matches_unless_they_are_called_off(http):
    organiser, ana, _ = begun(http, "Ana", "Ben")
    seat = ana.seat()
    assert organiser.do("/finish")["room"]["phase"] == "finishing"
    assert refusal(organiser.ask_to_join("Late")) == (409, "room.ended")
    assert organiser.do("/finish", call_off=True)["room"]["phase"] == "ended"
    assert seat.report()["status"] == "called_off"
    assert organiser.do("/start")["room"]["phase"] == "ended"


def test_real_cards_are_played_beside_devices(http):
    organiser = open_room(http, rounds=1)
    (ana,) = organiser.admit("Ana")
    for _ in range(2):
        organiser.do("/players", name="Abuela", key="k" * 16)
    assert refusal(organiser.ask_to_join("Robo", bot=True)) == (409, "room.bots_and_cards")
    assert organiser.do("/start")["waiting_for"] == "results"
    report = ana.report()
    assert (report["waiting_for"], report["tickets"], report["table"]["match"]) == (
        "cards",
        [],
        None,
    )
    organiser.do("/matches/1", winner="B")
    assert points(organiser) == {"Abuela": 1, "Ana": 0}


def test_hidden_rankings_never_leave_the_server_until_they_are_shown(http):
    organiser, ana, ben = begun(http, "Ana", "Ben", rounds=1, hides_rankings=True)
    ben.seat().send("resign")
    for report in (ana.report(), organiser.projector()):
        assert (report["standings"], report["podium"], report.get("place")) == (None, None, None)
    assert organiser.report()["podium"][0]["name"] == "Ana"
    organiser.do(hides_rankings=False)
    assert ana.report()["place"] == organiser.projector()["podium"][0]["place"] == 1


def test_the_format_changes_only_in_the_lobby(http):
    organiser = open_room(http, rules="family")
    assert refusal(organiser.post("/start")) == (409, "room.too_few")
    assert refusal(organiser.post(level="perfect")) == (409, "room.bad_level")
    organiser.admit("Ana", "Ben")
    state = organiser.do(format="continuous")["room"]
    assert (state["preset"], state["rounds"], state["seconds_left"]) == ("family", None, 1200)
    for _ in range(2):
        assert len(organiser.do("/start")["tables"]) == 1
    assert refusal(organiser.post(format="swiss")) == (409, "room.begun")
    assert organiser.do(format="continuous", rules="family")["room"]["phase"] == "playing"
