"""A match between two browsers."""

import re

import pytest
from playwright.sync_api import expect

from binary_matchbox import A
from tests.games import ONE_AGAINST_ZERO
from tests.web.friends import (
    ASKED,
    expect_cards,
    invite,
    join,
    play_until,
    points_on_sheet,
    route_of,
    seated,
)
from tests.web.inspection import in_every_way, problems_on
from tests.web.visitor import TWO_SHORT_ROUNDS


def test_two_browsers_finish_a_match_and_a_third_watches_it_and_the_rematch(visit):
    ana, bea, invitation = seated(visit, **TWO_SHORT_ROUNDS)
    onlooker = visit(invitation)
    requests = []
    bea.page.on("request", lambda request: requests.append(request.url))
    expect(onlooker.page.locator(".dock")).to_have_text("You are watching.")
    assert not onlooker.sees(":is(.hand, .small-hand) .card:not([data-face='?'])")
    assert bea.page.locator(".plate .name").all_text_contents() == ["Ana", "Bea"]
    assert ana.page.locator(".plate .name").all_text_contents() == ["Bea", "Ana"]

    play_until(".score-sheet", ana, bea)
    onlooker.rest(".score-sheet")
    sheets = {points_on_sheet(visitor) for visitor in (ana, bea, onlooker)}
    assert len(sheets) == 1
    assert sum("/commands" in url for url in requests) < 5  # the moves went by the socket
    match = onlooker.downloaded_match()
    assert match.round_number > 1
    winner = ana if match.outcome.winner is A else bea
    assert winner.page.inner_text("dialog h2") == "You win the match!"

    ana.press("Rematch")
    expect(bea.page.locator("dialog")).to_contain_text("Ana wants a rematch.")
    expect(bea.page).to_have_title(re.compile("● Rematch"))
    bea.press("Accept the rematch")
    for visitor in (ana, bea, onlooker):
        expect_cards(visitor, 0)
    play_until("[data-key=B1]", ana, bea)
    onlooker.page.wait_for_selector("[data-key=B1]")


@pytest.mark.parametrize(
    ("asked_first", "news", "way_on"),
    [
        (False, "Ana wants a rematch.", "Accept the rematch"),
        (True, "The rematch has started.", "Go to the rematch"),
    ],
)
def test_a_player_in_the_review_hears_of_the_rematch(visit, asked_first, news, way_on):
    ana, bea, invitation = seated(visit)
    for label in ("Menu", "Resign", "Yes, resign", *["Rematch"] * asked_first):
        bea.press(label)
    with bea.page.expect_websocket():
        bea.page.click("dialog [href^='#/review']")
    expect(bea.page.locator(".verdict")).to_contain_text("The cards")
    ana.press("Accept the rematch" if asked_first else "Rematch")
    expect(bea.page.locator(".notice.calm")).to_contain_text(news)
    bea.page.clock.fast_forward(60_000)
    bea.press(way_on)
    for visitor in (ana, bea):
        expect_cards(visitor, 0)
        expect(visitor.page).not_to_have_url(re.compile(invitation))


def test_each_sees_whether_the_other_is_there_and_the_tab_says_whose_move_it_is(visit):
    ana, bea, _ = seated(visit)
    expect(ana.page).to_have_title("● Your move · Ana · Bea · Binary Matchbox")
    expect(bea.page.locator(".prompt")).to_have_text("Ana is thinking…")
    assert "Your move" not in bea.page.title()
    home = bea.page.url.partition("#")[0]
    bea.page.goto("about:blank")
    ana.place()
    expect(ana.page.locator(".prompt")).to_have_text("Bea is away. The match will wait.")
    assert "Your move" not in ana.page.title()

    bea.page.goto(home)
    expect(bea.page.locator(".matches a")).to_contain_text("Your move")
    bea.page.click(".matches a")
    expect(ana.page.locator(".presence")).to_have_text("here")
    expect(bea.page).to_have_title(re.compile("● Your move"))


def test_only_the_private_link_carries_a_seat(site, visit):
    site.seed = ONE_AGAINST_ZERO
    ana, bea, invitation = seated(visit)
    copier = visit(route_of(ana.page.url))
    expect(copier.page.locator(".dock")).to_have_text("You are watching.")

    bea.press("Menu")
    bea.press("My private link")
    private = route_of(bea.page.input_value(".share input"))
    ana.place()
    expect_cards(bea, 1)
    assert bea.sees(".share")  # a rival's move closes nothing
    phone = visit(private)
    phone.rest()
    assert route_of(phone.page.url) == f"{invitation}/B"
    phone.place()
    expect_cards(ana, 2)
    expect_cards(bea, 2)


def test_one_browser_can_hold_both_seats(visit):
    ana = visit()
    link = invite(ana)
    assert "only on this computer" in ana.page.inner_text(".share")
    first, ana.page = ana.page, ana.page.context.new_page()
    ana.page.goto(link)
    expect(ana.page.locator(".warning")).to_contain_text("your own invitation")
    join(ana)
    first.reload()
    first.wait_for_selector(".hand button:enabled")
    expect(ana.page.locator(".prompt")).to_have_text("Ana is thinking…")


def test_the_slower_of_two_guests_watches_and_a_withdrawn_invitation_says_so(visit):
    ana = visit()
    invitation = route_of(invite(ana))
    slower, quicker = visit(invitation), visit(invitation)
    slower.page.wait_for_selector(".name-form")
    join(quicker, "<b>Bea</b>")
    expect(slower.page.locator(".dock")).to_have_text("You are watching.")
    expect(slower.page.locator("#notice")).to_contain_text("already taken")
    assert slower.page.locator(".plate .name").first.text_content() == "<b>Bea</b>"

    ana.page.wait_for_selector(".stage")
    ana.press("Back")
    slower.page.goto(invite(ana))
    slower.page.wait_for_selector(".name-form")
    ana.press("Cancel the invitation")
    expect(slower.page.locator("main")).to_contain_text("may have been cancelled")
    expect(ana.page.locator(".matches li")).to_have_count(1)
    for visitor in (ana, slower):
        visitor.forgive("status of 404")


def test_a_rounds_result_stays_until_each_has_read_it_and_either_may_resign(visit):
    ana, bea, _ = seated(visit)
    play_until(".final-row", ana, bea)
    ana.press("Next round")
    expect_cards(bea, 0)
    assert bea.sees(".final-row")
    bea.press("Next round")
    assert not bea.sees("dialog")
    waiting, moving = (bea, ana) if ana.sees("[data-seat=A][data-moving]") else (ana, bea)
    for label in ("Menu", "Resign", "Yes, resign"):
        waiting.press(label)
    expect(moving.page.locator("dialog h2")).to_have_text(
        re.compile(r"gave up\. You win the match!")
    )

    # A rematch that is accepted while its asker is away is on their Home.
    ana.press("Rematch")
    ana.press("Home")
    bea.press("Accept the rematch")
    expect(bea.page.locator("h1")).to_contain_text("Round 1")
    expect(ana.page.locator(".matches li")).to_have_count(2)


def tour(guest, visit):
    page = guest.page
    home = page.url
    page.click("[href='#/friend']")
    page.wait_for_selector(".name-form")
    yield "inviting"
    page.fill("[name=player]", "Bea")
    page.click(".name-form .primary")
    page.wait_for_selector(".qr")
    yield "waiting"
    host = visit()
    invitation = route_of(invite(host, "Wilhelmina Montgomery-Wu", target=100))
    page.goto(home + invitation)
    page.wait_for_selector(".label h2")
    yield "joining"
    join(guest)
    play_until("[data-key=A2]", host, guest, everyone=False)
    # Until the host is asked, since the guest's page may show a move that is already on its way.
    host_to_move = ".plate[data-seat=A][data-moving]"
    play_until(f"body:has({host_to_move}) :is({ASKED})", guest, host, everyone=False)
    page.wait_for_selector(host_to_move)
    yield "rival-thinking"
    page.locator(".tools button").last.click()
    yield "friend-menu"
    page.locator(".menu-items button:not(.danger)").nth(1).click()
    page.wait_for_selector("dialog .qr")
    yield "private-link"
    page.keyboard.press("Escape")
    for label in ("Menu", "Resign", "Yes, resign", "Rematch"):
        host.press(label)
    page.wait_for_selector("dialog .awaited:not(:empty)")
    yield "rematch-offered"
    page.click("dialog .primary")
    expect_cards(guest, 0)
    page.goto(home)
    page.wait_for_selector(".matches")
    yield "friend-lists"


@in_every_way
def test_every_screen_is_accessible_and_fits(site, visit, size, theme, language):
    site.app.state.shared_url = "http://192.168.1.20:8255/"
    guest = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(guest, visit), guest, (size, theme, language)) == []
