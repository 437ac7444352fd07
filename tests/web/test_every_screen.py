"""Every screen passes axe-core and fits, at each size, in both themes and both languages.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from binary_matchbox.coach import LESSONS
from tests.games import ONE_AGAINST_ZERO, ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RUN_AXE = """async (values) => (await axe.run({ runOnly: { type: "tag", values } })).violations
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""
SPILLING = """[...document.querySelectorAll(".talk, .seat-line, .dock")]
    .filter((e) => e.scrollHeight > e.clientHeight + 6 || e.scrollWidth > e.clientWidth + 6)
    .map((e) => e.textContent)"""


def tour(player):
    """Goes to every screen in turn, and yields its name."""
    page = player.page
    site = page.url

    def go(route, selector):
        page.goto(f"{site}#/{route}")
        page.wait_for_selector(selector)

    page.wait_for_selector(".new-match")
    yield "home"
    page.click(".options summary")
    page.fill("[name=target]", "400")
    yield "options"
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
    page.click(".helper-button")
    yield "helper"
    page.keyboard.press("Escape")
    page.locator(".tools button").last.click()
    yield "menu"
    page.click(".menu .danger")
    yield "resigning"
    page.keyboard.press("Escape")
    player.step_until(".final-row")
    yield "round-summary"
    player.step_until(".score-sheet")
    yield "ending"
    page.locator("dialog a").first.click()
    page.click("[data-step='12']")
    page.evaluate("scrollTo(0, 0)")
    yield "moves"

    go("", ".new-match")
    player.start_two_players(A="Wilhelmina Montgomery-Wu", B="Bea")
    player.step_until("[data-key=A8]")
    player.step_until(".cover")
    yield "cover"
    go("", ".matches")
    yield "lists"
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


SIZES = [(320, 568), (390, 844), (1280, 800)]
EVERY_WAY = [(size, t, lang) for size in SIZES for t in ("light", "dark") for lang in ("en", "es")]
# Each size, theme and language once or more; and the longer language on the smallest screen.
ENOUGH = [(SIZES[0], "dark", "es"), (SIZES[1], "light", "en"), (SIZES[2], "light", "es")]
ENOUGH.append(((568, 320), "light", "es"))  # a phone on its side
FOLDER = os.environ.get("SCREENSHOTS")


@pytest.mark.parametrize(("size", "theme", "language"), EVERY_WAY if FOLDER else ENOUGH, ids=str)
def test_every_screen_is_accessible_and_fits(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    page, problems = player.page, []
    page.evaluate(AXE)
    for name in tour(player):
        if FOLDER:
            file = Path(FOLDER, f"{size[0]}-{theme}-{language}-{name}.png")
            page.screenshot(path=file, full_page=not player.sees(".stage"))
        found = page.evaluate(RUN_AXE, STANDARDS) + page.evaluate(SPILLING)
        too_wide, too_tall = page.evaluate(OVERFLOW)
        if too_wide > 0 or (too_tall > 0 and player.sees(".stage:not(.viewer)")):
            found.append(f"scrolls by {too_wide} and {too_tall}")
        problems += (f"{name}: {problem}" for problem in found)
    assert problems == []


def test_every_move_is_announced(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    player.step()
    said = player.page.get_by_role("log").locator("p").all_text_contents()
    assert "You: 1 to start. Your row: 1 = 1." in said
    assert "Computer: 0 to start. Computer's row: 0 = 0." in said
    assert said[-2].startswith("Your move. You hold")


def test_every_picture_can_be_drawn(visit):
    names = [file.name for file in (ROOT / "src/binary_matchbox/web/art").iterdir()]
    draw = """(names) => Promise.all(names.map(async (name) => {
        const image = Object.assign(new Image(), { src: `art/${name}` });
        await image.decode();
        return name;
    }))"""
    assert visit().page.evaluate(draw, names) == names != []
