"""Pages that are open while the database goes back to a backup, or the server stays away."""

import pytest
from playwright.sync_api import expect

from tests.server.clients import go_back_to, rows_of
from tests.web.friends import expect_cards, seated


@pytest.fixture(autouse=True)
def quick_to_notice(monkeypatch):
    monkeypatch.setattr("binary_matchbox.server.matches.service.CATCH_UP_SECONDS", 0.1)


def expect_to_be_told(*visitors):
    for visitor in visitors:
        expect(visitor.page.locator("#notice")).to_contain_text("this match has gone back")


@pytest.mark.parametrize("by", ["socket", "polling"])
def test_two_friends_go_back_are_told_and_play_on(site, visit, by):
    ana, bea, _ = seated(visit)
    if by == "polling":
        for player in (ana, bea):
            player.page.route_web_socket("**/news", lambda socket: socket.close())
            player.page.reload()
    backup = rows_of(site.store.engine)
    ana.place()
    bea.place()
    expect_cards(ana, 2)
    go_back_to(backup, site.store.engine)
    expect_to_be_told(ana, bea)
    for player in (ana, bea):
        expect_cards(player, 0)
    ana.place()
    expect_cards(bea, 1)


def test_a_match_against_the_computer_goes_back_and_then_is_gone(site, visit):
    before_the_match = rows_of(site.store.engine)
    player = visit()
    player.start(leader="A")
    backup = rows_of(site.store.engine)
    player.step()
    go_back_to(backup, site.store.engine)
    expect_to_be_told(player)
    expect_cards(player, 0)
    player.step()
    go_back_to(before_the_match, site.store.engine)
    expect(player.page.locator("main")).to_contain_text("There is no such match here")
    expect(player.page.locator("#notice")).to_contain_text("may have been restored")
    player.forgive("status of 404")


def test_a_page_stops_asking_after_ten_minutes_and_a_tap_sends_its_move(visit):
    player, asked = visit(), []
    player.start(leader="A")
    page = player.page
    page.route("**/api/**", lambda route: (asked.append(route), route.abort()))
    player.place()
    expect(page.locator("#notice")).to_contain_text("will be sent")
    page.clock.fast_forward(11 * 60_000)
    expect(page.locator("#notice")).to_contain_text("Tap anywhere")
    page.clock.run_for(2000)  # for an attempt that was already on its way
    asked.clear()
    page.clock.run_for(60_000)
    assert asked == []
    page.unroute("**/api/**")
    page.click("h1")
    expect(page.locator("#notice")).to_be_empty()
    expect_cards(player, 2)
    player.forgive("ERR_FAILED")


def test_a_match_is_dated_where_its_player_is(visit):
    player = visit()
    player.page.clock.set_system_time("2031-03-04T12:00:00")
    player.start(leader="A")
    assert str(player.downloaded_record().date) == "2031-03-04"
