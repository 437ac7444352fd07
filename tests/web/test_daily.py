"""The daily deal, challenges and sharing, in both editions."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from binary_matchbox import A, B, read_record
from binary_matchbox.daily import Challenge, day_on
from binary_matchbox.daily.days import FIRST_DAY
from tests.games import EXAMPLE, ROOT
from tests.web.inspection import in_every_way, problems_on

DAY = date(2026, 12, 9)
SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"
FROM_BEA = Challenge.of(read_record(EXAMPLE), 1, B, None, "<b>Bea</b>")


def on_the_day(player, hour=12, minute=0):
    player.page.clock.set_system_time(datetime(2026, 12, DAY.day, hour, minute, tzinfo=UTC))
    player.page.reload()
    return player


def begin(player):
    player.page.click(".deal .large")
    player.rest()


def shared_by(player):
    player.page.evaluate(f"() => {{ window.shared = null; {SHARE_SHEET} }}")
    player.page.locator("[data-key=share]").last.click()
    return player.page.wait_for_function("() => window.shared").json_value()


def test_the_calendar_begins_on_the_first_day():
    source = (ROOT / "src/binary_matchbox/web/js/features/daily/record.js").read_text("utf-8")
    assert f'FIRST_DAY = "{FIRST_DAY}"' in source


def test_one_try_outlasts_midnight_and_a_reload_and_is_shared(visit, site):
    player = on_the_day(visit(timezone_id="UTC"), 23, 50)
    page = player.page
    page.click("[href='#/daily']")
    begin(player)
    assert not player.sees(".hint-button")
    player.step()
    page.clock.fast_forward("20:00")
    page.goto(f"{site.url}/#/daily")
    page.reload()
    expect(page.locator(".deal h2")).to_contain_text("10 December")
    page.click("a.warning")
    player.rest()
    player.step_until(".single-round")
    text, flames, link = shared_by(player).split("\n")
    a, b = player.downloaded_match().totals
    short = day_on(DAY).par - (a - b)
    assert text == f"Binary Matchbox, daily deal 9: {short} short of par"
    assert (len(flames), link) == (5, f"{site.url}/#/daily/{DAY}")

    page.goto(f"{site.url}/#/")
    page.reload()
    expect(page.locator("[href='#/daily']")).to_contain_text("1 day in a row")
    assert not player.sees(".matches")
    player.go(f"#/daily/{DAY}")
    player.press("Challenge a friend")
    page.wait_for_selector(".sending-challenge")
    link = shared_by(player).split("\n")[1]
    page.keyboard.press("Escape")
    player.go(link[link.index("#") :])
    expect(page.locator(".verdict")).to_have_text("Exactly the same score!")
    player.go(f"#/daily/{DAY}")
    page.wait_for_selector(".flames")
    player.press("Practise")
    player.rest()
    assert player.sees(".hint-button")
    player.go("#/daily/2026-12-11")
    expect(page.locator(".lead")).to_contain_text("not begun")


def test_a_round_of_a_match_in_play_is_sent_from_a_server_to_the_offline_site(visit, open_site):
    sender = visit()
    sender.start(preset="kids", level="casual")
    sender.step_until(".final-row")
    sender.page.click("[data-key=challenge]")
    sender.page.fill("[name=challenger]", "Ana")
    link = shared_by(sender).split("\n")[1]
    sender.page.keyboard.press("Escape")
    sender.page.wait_for_selector(".final-row")
    sent = sender.downloaded_match().rounds[1]

    friend = open_site(route=link[link.index("#") :], returning=True)
    friend.page.locator("h2", has_text="Ana challenges you").wait_for()
    begin(friend)
    friend.step_until(".single-round")
    margin = f"{sent.points[A] - sent.points[B]:+}".replace("+0", "0").replace(
        "-", "\N{MINUS SIGN}"
    )
    expect(friend.page.locator(".figures dd").last).to_have_text(margin)
    played = friend.downloaded_match().round
    assert (played.deal, played.first_leader) == (sent.deal, sent.first_leader)
    friend.page.reload()
    friend.go(f"#/daily/{DAY}")
    begin(friend)
    assert friend.sees(".stage.match")


def test_a_round_between_people_is_sent_from_the_table_and_from_its_review(visit):
    player = visit("#/new/two")
    page = player.page
    player.start_two_players(A="Ana", B="Bea", preset="kids")
    player.step_until(".final-row")
    page.click("[data-key=challenge]")
    expect(page.locator("dialog")).to_contain_text("Lumen takes their place")
    sent = Challenge.read(shared_by(player).rsplit("/", 1)[1])
    assert (sent.margin >= 0, sent.name in ("Ana", "Bea")) == (True, True)

    player.go("#/open")
    page.fill("textarea", EXAMPLE)
    page.click("form .primary")
    page.wait_for_selector(".stepper")
    player.go("#/review/kept")
    page.click("[data-key=challenge]")
    sent = Challenge.read(shared_by(player).rsplit("/", 1)[1])
    assert sent == Challenge.of(read_record(EXAMPLE), 1, A, None)


def test_a_damaged_link_says_so_and_a_puzzle_is_copied_without_a_share_sheet(visit, site):
    player = visit(
        f"#/challenge/{FROM_BEA.code[:-5]}", permissions=["clipboard-read", "clipboard-write"]
    )
    page = player.page
    expect(page.locator(".lead")).to_contain_text("incomplete or has been changed")
    player.forgive("status of 422")
    player.go("#/puzzles")
    route = page.get_attribute(".daily a.button", "href")
    page.evaluate("() => { navigator.share = undefined; }")
    player.press("Share")
    expect(page.locator("[data-key=share]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"\n{site.url}/{route}")


def tour(player):
    page = player.page
    player.go("#/daily")
    page.wait_for_selector(".deal")
    yield "daily"
    begin(player)
    yield "daily-table"
    player.step_until(".single-round")
    yield "daily-result"
    page.click("[data-key=challenge]")
    page.wait_for_selector("[name=challenger]")
    yield "daily-sending"
    player.go("#/daily")
    page.wait_for_selector(".deal .verdict")
    yield "daily-played"
    page.click(".deal [href^='#/review']")
    page.wait_for_selector("[data-key=challenge]")
    yield "daily-review"
    player.go(f"#/challenge/{FROM_BEA.code}")
    expect(page.locator(".deal h2")).to_contain_text("<b>Bea</b>")
    yield "daily-challenge"


@in_every_way
def test_its_screens_are_accessible_and_fit(visit, size, theme, language):
    player = on_the_day(visit(size=size, color_scheme=theme, locale=language, timezone_id="UTC"))
    assert problems_on(tour(player), player, (size, theme, language)) == []
