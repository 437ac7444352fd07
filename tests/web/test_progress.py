"""The progress page, moving it between devices, and reading one's own row."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO, ROOT
from tests.web.inspection import in_every_way, problems_on

SAMPLE = ROOT / "tests/data/export_1.json"
DAY_MS = 24 * 60 * 60 * 1000


def import_file(player, file):
    player.page.wait_for_selector(".backup")
    player.page.set_input_files(".backup [type=file]", file)
    return player.page.wait_for_selector(".backup :is(.outcome, .problem):not(:empty)").inner_text()


def export_file(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return Path(download.value.path())


def own_row(player):
    return player.page.get_attribute("dialog .row-picture", "aria-label").replace(" ", "")


def answer(player, value):
    player.page.keyboard.type(str(value))
    player.page.keyboard.press("Enter")


def test_a_mistake_comes_back_the_next_day_and_moves_to_another_device(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit("#/new")
    page = player.page
    player.start(leader="A")
    player.step_until(".final-row")
    player.go("#/progress")
    expect(page.locator(".mistakes")).to_contain_text("2 come back tomorrow.")
    expect(page.locator(".losses circle")).to_have_count(1)

    page.clock.fast_forward(DAY_MS)
    player.go("#/")
    page.get_by_text("A mistake of yours is back").click()
    player.press("Put them right")
    page.click(".tools .quiet")
    expect(page.locator(".news")).to_contain_text("comes back tomorrow")
    player.press("Back")
    expect(page.locator(".mistakes")).to_contain_text("One is back as a puzzle.")

    other = visit("#/progress")
    assert "One match has been added" in import_file(other, export_file(player))
    expect(other.page.locator(".losses circle")).to_have_count(1)
    other.go("#/")
    other.page.click(".hero")
    other.page.wait_for_selector(".stage.match")


def test_a_reader_is_asked_three_times_a_round_and_is_told_no_score(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit("#/progress")
    page = player.page
    page.get_by_label("Read my row myself").check()
    player.go("#/new")
    player.start(leader="A")
    for length in (4, 6, 8):
        player.step_until("dialog.reading")
        if length == 8:
            page.reload()
            player.rest()
        row = own_row(player)
        assert len(row) == length
        assert not player.sees(".plate .score, .plate .sum, .final-row")
        assert not re.search(r"= \d", page.locator("#app").text_content() + player.board())
        assert page.locator(".race b").all_text_contents() == ["0", "0"]
        answer(player, int(row, 2))
        expect(page.locator(".plate .score")).to_have_text(str(int(row, 2)))
    page.wait_for_selector(".final-row")


def test_neither_a_hint_nor_the_daily_deals_result_gives_the_row_away(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit("#/progress")
    page = player.page
    page.get_by_label("Read my row myself").check()
    player.go("#/new")
    player.start(leader="A")
    player.press("Hint")
    page.locator("dialog .hint-list summary").first.click()
    assert page.locator("dialog .diagram").first.is_visible()
    assert not player.sees("dialog .points:visible")

    player.go("#/daily")
    page.locator(".page main .primary").first.click()
    player.rest()
    for _ in range(3):
        player.step_until("dialog.reading")
        assert not player.sees(".single-round")
        page.keyboard.press("Escape")
        page.wait_for_selector(".plate .score")
    page.wait_for_selector(".single-round")


def with_a_month_of_rounds(folder):
    contents = json.loads(SAMPLE.read_bytes())
    contents["kept"]["theme"] = ""
    progress = contents["kept"]["progress"]
    progress["rounds"] = [
        {
            "key": f"m-{n}",
            "day": f"2026-11-{1 + n // 2:02}",
            "turns": 8 if n else 5,
            "lost": 70 - n + n * 37 % 41,
            "isHelped": n % 9 == 0,
        }
        for n in range(50)
    ]
    for mistake in progress["mistakes"]:
        mistake["due"] = "2020-01-01"
    file = folder / "month.json"
    file.write_text(json.dumps(contents))
    return file


def tour(player, folder):
    page = player.page
    page.wait_for_selector(".blank-page")
    yield "progress-empty"
    import_file(player, with_a_month_of_rounds(folder))
    page.click(".backup summary")
    yield "progress"
    page.click(".backup .menu-items a")
    page.wait_for_selector(".stepper")
    page.go_back()
    page.check(".menu-items input")
    page.click(".mistakes .primary")
    page.wait_for_selector(".trial")
    yield "mistake"
    page.click(".tools .quiet")
    yield "mistake-answered"
    player.go("#/new")
    player.start(leader="A")
    player.step_until("dialog.reading")
    yield "reading"
    answer(player, int(own_row(player), 2) ^ 4)
    page.wait_for_selector(".explanation .warning")
    yield "reading-explained"


@in_every_way
def test_progress_is_accessible_and_fits(visit, tmp_path, size, theme, language):
    player = visit("#/progress", size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player, tmp_path), player, (size, theme, language)) == []
