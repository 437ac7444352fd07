"""A profile, as its player meets it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from binary_matchbox.server.infra.http.security import Allowed
from tests.server.clients import rows_of
from tests.serving import PLAIN_HOST, served
from tests.web.friends import invite, route_of
from tests.web.inspection import HARDEST, problems_on

STORED = "(key) => JSON.parse(localStorage.getItem(`binary-matchbox/1/${key}`))"
STORE = "([key, value]) => localStorage.setItem(`binary-matchbox/1/${key}`, JSON.stringify(value))"


def names(site):
    return sorted(row["name"] for row in rows_of(site.app.state.services.engine)["profiles"])


def beat(player, level):
    player.page.evaluate(STORE, ["journey", {"beaten": {level: "2030-01-02"}}])


def open_profile(player):
    """It opens only once the device and its profile are in step."""
    player.go("#/profile")
    player.page.wait_for_selector(".profile")


def private_link(player):
    player.page.click(".profile section .primary")
    link = player.page.input_value(".share input")
    player.page.keyboard.press("Escape")
    return route_of(link)


def expect_news(player, text):
    expect(player.page.locator(".profile[aria-busy=false] .outcome")).to_contain_text(text)


def expect_matches(player, count):
    player.go("#/")
    player.page.wait_for_selector(".home")
    expect(player.page.locator(".matches li")).to_have_count(count)


def test_seats_and_the_journey_outlive_cleared_storage_and_a_change_of_port(site, visit, tmp_path):
    ana = visit(url=site.url.replace("127.0.0.1", PLAIN_HOST))
    page = ana.page
    beat(ana, "tinder")
    invitation = route_of(invite(ana))
    open_profile(ana)
    assert (names(site), page.evaluate("document.cookie")) == (["Ana"], "")

    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_selector(".devices")
    expect_matches(ana, 1)

    with served(tmp_path / "matches.sqlite", Allowed((PLAIN_HOST,))) as moved:
        page.goto(f"{moved.url.replace('127.0.0.1', PLAIN_HOST)}/{invitation}/A")
        page.wait_for_selector(".awaited")  # as the host, and not as a guest
        open_profile(ana)
        assert "tinder" in page.evaluate(STORED, "journey")["beaten"]
        page.goto("about:blank")
    assert names(site) == ["Ana"]


def test_a_lost_answer_holds_up_no_move_and_makes_no_second_profile(site, visit):
    player = visit()
    page = player.page

    def lose(route):
        route.fetch()
        page.context.clear_cookies()
        route.abort()

    page.route("**/api/v1/profile", lose)
    with page.expect_event("requestfailed", lambda sent: '"make"' in (sent.post_data or "")):
        player.start(leader="A")
    player.step()
    assert not player.sees(".notice")
    page.unroute_all(behavior="wait")
    page.reload()
    open_profile(player)
    assert (names(site), player.sees(".devices")) == ([""], True)


def test_one_link_carries_everything_and_each_device_can_be_signed_out(site, visit):
    ana, phone = visit(), visit()
    for player, name, level in (ana, "<b>Ana", "tinder"), (phone, "Old", "straw"):
        beat(player, level)
        invite(player, name)
        open_profile(player)
    link, addresses = private_link(ana), []
    phone.page.on("request", lambda request: addresses.append(request.url))

    phone.go(link)
    expect(phone.page.locator("h2")).to_have_text("Is “<b>Ana” your profile?")
    assert phone.page.url.endswith("#/profile")
    phone.press("No")
    expect(phone.page.locator("[name=player]")).to_have_value("Old")
    phone.go(link)
    phone.page.get_by_text("leave the profile “Old”").wait_for()
    phone.page.reload()
    phone.press("Yes, use it here")
    expect_news(phone, "now uses your profile")
    assert not [address for address in addresses if link.rpartition("/")[2] in address]
    ana.page.reload()
    expect(ana.page.locator(".devices li")).to_have_count(2)
    for player in ana, phone:
        assert list(player.page.evaluate(STORED, "journey")["beaten"]) == ["tinder", "straw"]
        expect_matches(player, 2)
        open_profile(player)

    ana.page.locator(".devices li", has_text="Last used").get_by_role("button").click()
    ana.press("Sign it out")
    expect_news(ana, "That device is signed out")
    phone.page.reload()
    phone.page.get_by_text("no longer signed in").wait_for()
    phone.go("#/find")
    expect(phone.page.locator("dialog")).to_contain_text("you start a new profile")
    expect_matches(phone, 2)

    ana.press("Renew my link")
    ana.page.click("dialog .danger")
    expect_news(ana, "new private link")
    expect(ana.page.locator(".outcome")).to_be_in_viewport()
    phone.go(link)
    expect(phone.page.locator(".notice")).to_contain_text("does not work")
    phone.forgive("404")

    link = private_link(ana)
    ana.page.click(".devices button")
    ana.page.click("dialog .danger")
    expect_news(ana, "This device is signed out")
    expect_matches(ana, 0)
    ana.go(link)
    ana.press("Yes, use it here")
    expect_news(ana, "now uses your profile")

    with ana.page.expect_download() as download:
        ana.press("Download my data")
    data = json.loads(Path(download.value.path()).read_bytes())
    assert (data["profile"]["name"], len(data["matches"])) == ("<b>Ana", 2)
    ana.press("Delete my profile")
    ana.page.click("dialog .danger")
    expect_news(ana, "deleted")
    expect_matches(ana, 2)
    assert names(site) == ["Old"]


def tour(player, visit):
    page = player.page
    page.wait_for_selector(".own-name")
    yield "profile-none"
    page.fill("[name=player]", "Wilhelmina Montgomery-Wu")
    page.click(".own-name button")
    page.wait_for_selector("[aria-busy=false] .devices")
    yield "profile"
    for name, selector in {"link": "section .primary", "sign-out": ".devices button"}.items():
        page.click(f".profile {selector}")
        page.wait_for_selector("dialog")
        yield f"profile-{name}"
        page.keyboard.press("Escape")
    other = visit("#/profile")
    other.page.fill("[name=player]", "Bea")
    other.page.click(".own-name button")
    player.go(private_link(other))
    page.wait_for_selector(".profile .warning")
    yield "profile-offer"


@pytest.mark.parametrize("way", [HARDEST], ids=str)
def test_the_screens_are_accessible_and_fit(visit, way):
    size, theme, language = way
    player = visit("#/profile", size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player, visit), player, way) == []
