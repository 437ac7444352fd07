"""Double clicks, reloads, second tabs and lost servers."""

import pytest
from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO
from tests.serving import command_serving
from tests.web.visitor import NO_STORAGE, TWO_SHORT_ROUNDS

PHASES = [".hand button:enabled", "[data-key=pass]", ".final-row", ".score-sheet"]


def test_a_reload_shows_the_same_table_in_every_phase(visit):
    player = visit()
    player.start(**TWO_SHORT_ROUNDS)
    for phase in PHASES:
        player.step_until(phase)
        before = player.board()
        player.page.reload()
        player.page.wait_for_selector(phase)
        assert player.board() == before


def test_a_reload_between_two_people_covers_the_hand(visit):
    player = visit()
    player.start_two_players()
    player.step_until(".hand .card")
    player.page.reload()
    player.rest()
    assert player.sees(".cover")
    assert not player.sees(".hand .card")


def test_a_double_click_acts_once(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit(hurried=False)
    player.go("#/new/two")
    player.choose(leader="A")
    player.page.dblclick(".send .primary")
    for move in ("1", "0"):
        player.page.click(".cover")
        player.page.locator(f".hand [data-face='{move}']").first.click()
        player.page.dblclick(".end", delay=30)
        player.rest()
    player.page.click("[data-key=phi]")
    player.page.dblclick("[data-key=cancel]", position={"x": 85, "y": 20})
    player.page.dblclick("[data-key=pass]", delay=150)
    player.rest()
    assert player.sees(".cover")
    assert [str(step.move) for step in player.downloaded_match().round.history] == [
        "R1",
        "R0",
        "pass",
    ]
    player.page.goto(site.url)
    expect(player.page.locator(".matches li")).to_have_count(1)


def test_a_second_tab_catches_up_by_itself_and_cannot_overwrite(visit):
    first = visit()
    first.start(leader="A")
    second = visit("#" + first.page.url.partition("#")[2])
    second.rest()
    first.step()
    expect(second.page.locator(".row .card")).to_have_count(
        first.page.locator(".row .card").count()
    )
    second.rest()
    assert second.board() == first.board()

    second.page.route("**/matches/*", lambda route: None, times=1)  # it hears nothing for now
    second.page.wait_for_event("request")
    first.step()
    second.step()
    assert second.board() == first.board()
    second.forgive("409")


def test_when_the_server_is_killed_the_page_says_so_and_recovers_by_itself(visit):
    with command_serving() as url:
        player = visit(url=url)
        player.start(leader="A")
    player.place()
    expect(player.page.get_by_role("alert")).to_contain_text("no connection")
    with command_serving(url.rpartition(":")[2]):
        player.rest()
        expect(player.page.locator("#notice")).to_be_empty()
        assert player.page.locator(".row[data-seat=A] .card").count() == 1
        player.page.goto("about:blank")
    player.forgive("net::ERR_")


@pytest.mark.parametrize("route", ["#/match/nothing/nobody", "#/match", "#/moves/x/y"])
def test_a_link_to_no_match_says_so(visit, route):
    player = visit(route)
    expect(player.page.locator("h1")).to_have_text("That cannot be opened")
    player.press("Home")
    player.page.wait_for_selector(".home")
    player.forgive("status of 40")


def test_a_browser_that_stores_nothing_can_still_play_and_reload(visit):
    player = visit()
    player.page.add_init_script(NO_STORAGE)
    player.page.reload()
    player.start()
    player.step()
    before = player.board()
    player.page.reload()
    player.rest()
    assert player.board() == before
