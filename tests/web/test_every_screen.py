"""Every screen passes axe-core and fits, at each size and in both themes."""

import pytest
from playwright.sync_api import expect

from binary_matchbox.coach.lessons import LESSONS
from tests.games import ONE_AGAINST_ZERO, ROOT
from tests.web.inspection import in_every_way, problems_on


def tour(player):
    """Goes to every screen in turn, and yields its name."""
    page = player.page
    site = page.url

    def go(route, selector):
        page.goto(f"{site}#/{route}")
        page.wait_for_selector(selector)

    page.wait_for_selector(".home")
    yield "home"
    go("new", ".setup")
    yield "new-match"
    player.choose(target=400)
    yield "custom-rules"
    player.start()
    yield "first-move"
    player.step_until("[data-key=A8]")
    player.step_until("[data-key=pass]")
    yield "deciding"
    player.pick_swap()
    yield "confirming"
    page.click("[data-key=confirm]")
    player.rest()
    page.locator(".hand button").last.click()
    yield "placing"
    page.click("[data-key=helper]")
    page.wait_for_selector("dialog")
    yield "helper"
    page.keyboard.press("Escape")
    page.locator(".tools button").last.click()
    yield "menu"
    page.click(".menu-items .danger")
    yield "resigning"
    page.keyboard.press("Escape")
    player.step_until(".final-row")
    yield "round-summary"
    player.step_until(".score-sheet")
    yield "ending"
    page.goto(page.url.replace("/match/", "/moves/"))
    page.click("[data-step='12']")
    page.evaluate("scrollTo(0, 0)")
    yield "moves"

    go("new/two", ".setup")
    yield "same-device"
    player.start_two_players(A="Wilhelmina Montgomery-Wu", B="Bea")
    player.step_until("[data-key=A8]")
    player.step_until(".cover")
    yield "cover"
    go("", ".matches")
    yield "lists"
    go("new", ".setup")
    player.start(preset="kids", level="perfect")
    player.step_until("[data-key=A8]")
    yield "kids"
    page.click("[data-key=menu]")
    page.click("dialog [href^='#/rules']")
    page.wait_for_selector("figure")
    yield "kids-rules"
    for lesson in LESSONS:
        go(f"learn/{lesson.name}", f"[href$={lesson.name}][aria-current=true]")
        yield f"lesson-{lesson.name}"
    page.click(".hand [data-face='0']")
    page.click("[data-key=L]")
    page.wait_for_selector(".actions .primary")
    yield "lesson-done"
    page.click(".actions .primary")
    yield "lessons-finished"
    go("example", ".stepper")
    yield "example"
    go("rules", "figure")
    yield "rules"
    go("open", "textarea")
    page.click("form .primary")
    expect(page.locator(".problem")).not_to_be_empty()
    yield "open-record"
    go("match/no/such", "main .primary")
    player.forgive("status of 4")
    yield "not-found"


@in_every_way
@pytest.mark.unbundled
def test_every_screen_is_accessible_and_fits(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


def test_every_move_is_announced(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    player.step()
    said = player.page.get_by_role("log").locator("p").all_text_contents()
    assert "You started with a 1. Your row: 1 = 1." in said
    assert "Wick started with a 0. Wick's row: 0 = 0." in said
    assert said[-1].startswith("Your move. You hold")


def test_every_picture_can_be_drawn(visit):
    art = ROOT / "src/binary_matchbox/web/art"
    names = [file.relative_to(art).as_posix() for file in art.rglob("*.*")]
    draw = """(names) => Promise.all(names.map(async (name) => {
        const image = Object.assign(new Image(), { src: `art/${name}` });
        await image.decode();
        return name;
    }))"""
    assert visit().page.evaluate(draw, names) == names != []
