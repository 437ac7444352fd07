"""Every screen passes axe-core and fits, at each size, in both themes and both languages."""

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
    page.goto(page.url.replace("/match/", "/moves/"))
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


@in_every_way
def test_every_screen_is_accessible_and_fits(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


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
