"""Clocks at the table. The server's time stands still but for the test, and so must the page's."""

import asyncio

import pytest
from playwright.sync_api import expect

from binary_matchbox import STANDARD, A
from binary_matchbox.players import Level
from binary_matchbox.rules import TimeControl
from binary_matchbox.server.infra import uptime
from binary_matchbox.server.infra.identifiers import hashed
from binary_matchbox.server.matches.arrangement import Arrangement
from tests.server.clients import SeatClient, client, invite, wait_until
from tests.server.test_clocks import Time
from tests.serving import served
from tests.web.friends import invite as invite_from
from tests.web.friends import join
from tests.web.inspection import FOLDER, in_every_way, problems_on

CLOCK = {"initial": 600, "increment": 5}


@pytest.fixture
def time(monkeypatch):
    monkeypatch.setattr(uptime, "real_time", Time())
    return Time()


@pytest.fixture
def site(tmp_path, time):
    with served(tmp_path / "matches.sqlite", clock=time) as site:
        yield site


@pytest.fixture
def http(site):
    with client(site.url) as http:
        yield http


def seat_of(visitor, http, match_id):
    visitor.page.wait_for_selector(".stage")
    return SeatClient(http, match_id, visitor.page.evaluate("history.state.token"))


def play_for(*seats, moves=99):
    for _ in range(moves):
        for seat in seats:
            if seat.report()["choices"]["moves"]:
                seat.play_on()
                break
        else:
            return


def tour(guest, http, time):
    page = guest.page
    home = page.url
    page.click("[href='#/friend']")
    guest.choose(clock="brisk")
    yield "choosing-a-clock"
    name = "Wilhelmina Montgomery-Wu"
    host = invite(http, name=name, clock=CLOCK, leader="A", rules="turns=4", bot=True)
    page.goto(f"{home}#/friend/{host.id}")
    expect(page.locator(".on-a-clock")).to_contain_text("10 min")
    assert not guest.sees(".terms + .aside")  # which says that the match can wait for another day
    yield "joining-on-a-clock"
    join(guest)
    page.click(".notice .round")
    own = seat_of(guest, http, host.id)
    host.play_on()
    guest.rest()
    page.wait_for_selector(".news [role=timer]")
    yield "first-move"
    play_for(host, own)
    guest.rest("dialog .countdown")
    yield "summary"
    page.click("dialog .primary")
    wait_until(lambda: own.report()["wait"]["ready"])  # a late one would be refused
    time.passes(13)
    page.wait_for_selector("dialog", state="detached")
    while own.report()["to_move"] != "B":
        host.play_on()
    time.passes(own.report()["clock"]["left"]["B"] / 1000 - 18)
    page.reload()
    expect(page.locator("[data-side=near] .clock[data-low][data-running]")).to_be_visible()
    yield "low-on-time"
    time.passes(20)
    guest.rest("dialog .score-sheet")
    yield "lost-on-time"
    host.post("rematch")
    own.post("rematch")
    page.wait_for_selector(".news [role=timer]")
    time.passes(301)
    page.wait_for_selector("dialog .rematch")
    assert not guest.sees(".parting")
    yield "called-off"
    page.goto(home)
    page.wait_for_selector(".matches")
    yield "called-off-at-home"


SMALL = pytest.mark.parametrize(
    ("size", "theme", "language"), [((360, 640), "dark", "es")], ids=str
)


@(in_every_way if FOLDER else SMALL)
def test_every_screen_is_accessible_and_fits(visit, http, time, size, theme, language):
    guest = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(guest, http, time), guest, (size, theme, language)) == []


def test_a_chosen_clock_runs_by_the_servers_time_until_it_wins_the_match(visit, http, time):
    ana = visit()
    ana.page.clock.set_system_time("2001-01-01")
    match_id = invite_from(ana, clock="calm").rpartition("/")[2]
    joined = http.post(f"/api/v1/matches/{match_id}/join").json()
    seats = seat_of(ana, http, match_id), SeatClient(http, match_id, joined["tokens"]["B"])
    play_for(*seats, moves=2)
    while seats[0].report()["to_move"] == "A":
        seats[0].play_on()
    running = ana.page.locator("[data-side=far] .clock[data-running]")
    expect(running).to_be_visible()
    time.passes(121)  # while the device sleeps
    ana.page.clock.set_system_time("2001-01-02")
    expect(running).to_contain_text("7 minutes")
    time.passes(481)
    ana.rest("dialog .score-sheet")
    assert ana.page.inner_text("dialog h2") == "You win the match on time."


def test_a_lost_answer_does_not_keep_a_player_from_a_clock_that_is_running(visit, http, time):
    host = invite(http, clock=CLOCK, leader="A", rules="turns=4")
    bea = visit(f"#/friend/{host.id}")
    join(bea)
    own = seat_of(bea, http, host.id)
    play_for(host, own)
    bea.rest("dialog .countdown")
    bea.page.route("**/commands", lambda _: None)  # never answered
    with bea.page.expect_request("**/commands"):
        bea.press("I'm ready")
    time.passes(13)
    wait_until(lambda: own.report()["round"] == 2)
    while own.report()["to_move"] != "B":
        host.play_on()
    bea.rest(".hand button:enabled")
    assert not bea.sees("dialog, .sending")


def test_a_paused_match_against_the_computer_offers_no_move_until_it_goes_on(site, visit):
    matches, loops = site.app.state.matches, []
    occupants = hashed("ana"), Level.CASUAL
    match = matches.arranged(
        Arrangement(STANDARD, ("Ana", ""), occupants, TimeControl(600), "club", leader=A)
    )
    with site.store.engine.begin() as connection:
        matches.insert(connection, match)
    read = matches.cache.read
    matches.cache.read = lambda id: loops.append(asyncio.get_running_loop()) or read(id)

    def order(work):
        asyncio.run_coroutine_threadsafe(work(match.id), loops[0]).result()

    ana, onlooker = visit(f"#/friend/{match.id}/A/ana"), visit(f"#/friend/{match.id}")
    ana.rest()
    order(matches.pause)
    for visitor in ana, onlooker:
        expect(visitor.page.locator(".prompt")).to_have_text("The organiser has paused the match.")
    assert not ana.sees(".hand button:enabled")
    order(matches.resume)
    ana.place()
    expect(onlooker.page.locator(".clock[data-running]")).to_contain_text("Time left for Ana")
    order(matches.call_off)
    ana.rest("dialog[open]")
    expect(ana.page.locator("dialog")).to_contain_text("The organiser stopped it.")
    assert not ana.sees(".rematch")


def test_an_abandoned_match_can_be_claimed(visit, http, time):
    host = invite(http, name="Ana", leader="A")
    bea = visit(f"#/friend/{host.id}")
    join(bea)
    own = seat_of(bea, http, host.id)
    play_for(host, own, moves=2)
    while own.report()["to_move"] == "B":
        own.play_on()
    time.passes(25 * 3600)
    bea.page.reload()
    bea.press("Claim the match")
    expect(bea.page.locator("dialog h2")).to_have_text(
        "You win the match, as the other player left."
    )
