"""The review, in a browser."""

import re

from playwright.sync_api import expect

from binary_matchbox import HouseRules, Record, write_record
from binary_matchbox.players.casual import casual
from tests.games import EXAMPLE, ONE_AGAINST_ZERO, played
from tests.web.inspection import in_every_way, problems_on

TYPED = "\n".join(line for line in EXAMPLE.splitlines() if "Deal" not in line)
TITLE = "<b>Club night</b>\nhttps://example.org/" + "long" * 20


def review_record(player, record):
    player.go("#/open")
    player.page.fill("textarea", record)
    player.page.click("form button.button:not(.primary)")
    player.page.wait_for_selector(".account-sheet")


def titles_on_each_screen(player):
    """What the replay and the review say was passed over, and then for a record with no title."""
    page = player.page
    player.go("#/open")
    page.fill("textarea", f"{TITLE}\n{EXAMPLE}")
    page.click("form .primary")
    page.wait_for_selector(".stepper")
    page.reload()
    shown = [page.inner_text(".viewer .skipped p")]
    player.press("Review")
    page.wait_for_selector(".account-sheet")
    shown.append(page.inner_text(".skipped p"))
    review_record(player, EXAMPLE)
    return shown + page.locator(".skipped").all_inner_texts()


def resign_and_review(player):
    player.start(leader="A")
    player.step()
    for name in ("Menu", "Resign", "Yes, resign", "Review"):
        player.press(name)
    player.page.wait_for_selector(".account-sheet")


def tour(player):
    page = player.page
    review_record(player, f"{TITLE}\nA: Wilhelmina Montgomery-Wu\nB: Bea\n{EXAMPLE}")
    page.locator(".marked button").nth(2).click()
    page.wait_for_selector(".better")
    page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true })")
    yield "review"
    page.locator(".marked a").first.click()
    page.wait_for_selector(".trial")
    yield "second-try"
    page.go_back()
    page.click(".plot", position={"x": 52, "y": 20})
    page.wait_for_selector(".stepper")
    yield "review-steps"
    review_record(player, TYPED)
    yield "review-without-hands"


@in_every_way
def test_the_reviews_screens_are_accessible_and_fit(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


def test_a_round_is_reviewed_and_the_match_goes_on(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    page = player.page
    player.start(leader="A")
    player.step_until(".final-row")
    mine, theirs = (int(page.text_content(f".final-row[data-seat={s}] .points")) for s in "AB")
    player.press("Review")
    expect(page.locator("tfoot td").first).to_have_text(re.compile(rf"^\D?{abs(mine - theirs)}$"))
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"You lost \d+ .* The cards"))
    costs = page.locator(".marked > p b").all_text_contents()
    points = [int(re.search(r"\d+", cost)[0]) for cost in costs]
    assert points[0] == max(points[: 1 + page.locator(".round-review > .marked").count()])
    expect(page.locator("main")).to_contain_text("A special could gain more here.")
    player.press("Back to the match")
    player.rest()
    player.step_until("[data-key=A1]:not([data-key=A2] ~ *)")
    player.press("Menu")
    player.press("Review")
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    assert not player.sees(".round-tabs")


def test_two_people_get_no_hints_and_their_review_opens_at_the_end(visit):
    player = visit()
    page = player.page
    player.start_two_players()
    match = page.url
    assert not player.sees(".hint-button")
    page.goto(match.replace("/match/", "/review/"))
    expect(page.locator("main")).to_contain_text("The review opens after it")
    page.goto(match)
    player.press("Menu")
    page.click(".menu-items .danger")
    page.locator("dialog .danger").first.click()
    player.press("Review")
    expect(page.locator(".account-sheet")).to_be_visible()
    player.press("Back to the match")
    player.press("Review")
    player.press("Play again")
    page.wait_for_selector(".cover")
    assert page.url != match


def test_a_second_try_keeps_the_answer_and_the_rivals_hand_hidden(visit):
    player = visit()
    page = player.page
    review_record(player, EXAMPLE)
    assert "Better:" not in page.text_content("main")
    page.locator("[href$=try-1-5]").click()
    expect(page.locator(".teacher")).to_contain_text("Swap 2 and 1 with Delta")
    expect(page.locator(".small-hand .card")).to_have_attribute("data-face", "?")
    player.press("Pass")
    expect(page.locator(".teacher")).to_contain_text("That's it!")
    player.press("Next")
    expect(page.locator("h1")).to_contain_text("turn 4", ignore_case=True)


def test_a_records_title_is_shown_as_text(visit):
    assert titles_on_each_screen(visit()) == [TITLE, TITLE]


def test_a_round_that_was_resigned_is_reviewed_with_its_deal(visit):
    player = visit()
    resign_and_review(player)
    assert player.sees(".graph")


def test_a_record_of_another_shape_is_reviewed(visit):
    rules = HouseRules(turns=5, placement="mirror", rounds=1)
    record = write_record(Record(played((casual, casual), 1, rules=rules)[-1]))
    player = visit()
    review_record(player, record)
    assert "of 8" not in player.page.inner_text("main")
    assert "undefined" not in player.page.inner_text("main")
