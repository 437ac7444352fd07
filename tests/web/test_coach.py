"""Hints, warnings and the puzzles, in a browser."""

import datetime
import re
from collections import OrderedDict
from threading import Event

from playwright.sync_api import expect

from binary_matchbox import Place, Swap
from binary_matchbox.coach.puzzles import Theme, puzzle_of_the_day, puzzles
from binary_matchbox.strategy import forecast, library
from binary_matchbox.strategy.open_hand import OpenHand
from tests.games import ONE_AGAINST_ZERO
from tests.web.inspection import in_every_way, problems_on

A_DUCK = next(p for p in puzzles().values() if p.theme is Theme.DUCK and len(set(p.hand)) == 2)
NOTE_NOTICES = """() => {
    window.notices = [];
    const note = () => notices.push(document.getElementById("notice").textContent);
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(note).observe(document.querySelector(".notices"), changes);
}"""


def play(page, move, seat="A"):
    if isinstance(move, Place):
        page.locator(f".hand [data-face='{move.digit}']").first.click()
        page.click(f"[data-key={move.end}]")
    elif isinstance(move, Swap):
        other = {"A": "B", "B": "A"}[seat] if move.special.crosses else seat
        page.click(f"[data-key={move.special}]")
        for card in (f"{seat}{move.first}", f"{other}{move.second}"):
            if not page.locator("[data-key=confirm]").count():
                page.click(f"[data-key={card}]")
        page.click("[data-key=confirm]")
    else:
        page.click("[data-key=pass]")


def a_miss(puzzle):
    return next(move for move in puzzle.view.legal_moves if move not in puzzle.answers)


def blunder_until_warned(player):
    """Plays 1s on the right and takes no special, which does not go well for long."""
    page = player.page
    page.locator(".tools button").last.click()
    page.locator(".menu-items input").last.check()
    page.keyboard.press("Escape")
    player.step_until("dialog .wide + .wide")


def tour(player):
    page = player.page
    player.start(leader="A")
    player.step_until("[data-key=A8]")
    page.click(".hint-button")
    page.wait_for_selector(".hints")
    yield "hints"
    page.locator(".hint-list summary").first.click()
    yield "hint-line"
    page.keyboard.press("Escape")
    blunder_until_warned(player)
    yield "warning"
    page.click("dialog .wide + .wide")
    player.rest()

    player.go("#/puzzles")
    page.wait_for_selector(".daily")
    yield "puzzles"
    player.go(f"#/puzzles/{A_DUCK.name}")
    page.wait_for_selector(".trial")
    yield "puzzle"
    play(page, a_miss(A_DUCK))
    page.wait_for_selector("[data-missed]")
    yield "puzzle-missed"
    page.click(".actions .primary")
    play(page, A_DUCK.answers[0])
    page.wait_for_selector("[data-done]")
    yield "puzzle-solved"
    page.locator(".actions button").first.click()
    page.wait_for_selector(".line")
    yield "line"


@in_every_way
def test_the_coachs_screens_are_accessible_and_fit(site, visit, size, theme, language):
    site.seed = ONE_AGAINST_ZERO
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


def test_a_hint_can_be_played_by_keyboard_and_marks_the_match(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    page = player.page
    player.start(leader="A")
    page.get_by_role("button", name="Hint").press("Enter")
    expect(page.locator(".hint-list li").first).to_contain_text("saves the 1")
    expect(page.locator("dialog")).to_contain_text("These are averages")
    expect(page.locator(".rank").first).to_have_text("Best")
    page.get_by_role("button", name="Play: Start with a 0").press("Enter")
    expect(page.locator("[data-key=A1]")).to_have_attribute("data-face", "0")
    player.rest()
    player.step_until("[data-offered]")
    player.press("Hint")
    expect(page.locator(".worth").last).to_have_text(re.compile(r"\w+\d+% to win the match"))
    best = page.locator(".hint-list li").first
    best.get_by_text("See how").click()
    best.get_by_role("button", name="Next").click()
    expect(best.locator(".line-steps")).to_contain_text("2/")
    expect(best.locator(".supposed")).to_contain_text("your rival holds")
    page.keyboard.press("Escape")
    player.press("Menu")
    with page.expect_download() as download:
        player.press("Download the record")
    assert "Help: A" in download.value.path().read_text()


def test_after_a_warning_the_move_is_not_made_unless_the_player_insists(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    blunder_until_warned(player)
    rows = player.page.locator(".rows .row").evaluate_all("(rows) => rows.map((r) => r.ariaLabel)")
    expect(player.page.locator(".stopped")).to_contain_text(re.compile(r"Your move: \w"))
    expect(player.page.locator("dialog")).to_contain_text(re.compile(r"from \d+% to \d+%"))
    player.press("Try another move")
    player.page.reload()
    player.rest()
    for row in rows:
        expect(player.page.get_by_role("group", name=row)).to_be_visible()
    player.step()
    player.press("Play it anyway")
    player.rest()
    assert not all(player.page.get_by_role("group", name=row, exact=True).count() for row in rows)


def test_only_a_puzzle_that_was_found_counts_as_solved(visit):
    today = puzzle_of_the_day(datetime.date(2031, 5, 4))
    player = visit(timezone_id="Pacific/Auckland")
    page = player.page
    page.clock.set_system_time("2031-05-03T23:00:00Z")
    player.press("Puzzles")
    player.press("Solve it")
    expect(page).to_have_url(re.compile(f"#/puzzles/{today.name}$"))
    player.press("Answer")
    expect(page.locator(".teacher")).to_contain_text("The best move:")
    player.press("Back")
    player.press("Solve it")
    play(page, today.answers[-1])
    expect(page.locator(".teacher")).to_contain_text("That's it!")
    player.press("Back")
    page.reload()
    expect(page.locator(".daily")).to_contain_text("Solved!")
    expect(page.locator(".shelf", has_text=" 1/")).to_have_count(1)


def coached_under_house_rules(player):
    """Plays `strong` under house rules, takes a hint, and gives every notice that was shown."""
    page = player.page
    page.wait_for_selector(".home")
    page.evaluate(NOTE_NOTICES)
    player.start(turns=6, burns=False, level="strong", leader="B")
    player.press("Hint")
    page.get_by_text("Best", exact=True).first.wait_for()
    assert not page.inner_text("#notice")
    return page.evaluate("notices")


def test_the_page_shows_the_progress_while_house_rules_are_studied(visit, monkeypatch):
    work, was_shown = OpenHand.worked_out, Event()

    def slowly(rules, progress):
        progress(0.5)
        was_shown.wait(60)
        return work(rules)

    monkeypatch.setattr(OpenHand, "worked_out", slowly)
    monkeypatch.setattr(library, "_kept", OrderedDict())
    monkeypatch.setattr(forecast, "_kept", {})
    player = visit()
    player.page.context.set_default_timeout(90_000)
    player.page.on("response", lambda answer: answer.status == 503 and was_shown.set())
    assert "The computer is studying these house rules: 25% done." in coached_under_house_rules(
        player
    )
    player.forgive("503")
