"""What was chosen, typed or being looked at is still there after a detour, Back or a reload."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from binary_matchbox import HouseRules, read_record
from binary_matchbox.coach.lessons import LESSONS
from tests.games import EXAMPLE, ONE_AGAINST_ZERO
from tests.web.scorekeeping import add_round, begin, totals
from tests.web.test_learning import make
from tests.web.test_review import review_record
from tests.web.test_scorekeeper import EXAMPLE as EXAMPLE_ROUND
from tests.web.test_scorekeeper import copy_moves

TWO_ROUNDS = EXAMPLE + "\n" + EXAMPLE[EXAMPLE.index("Round 1") :].replace("Round 1", "Round 2")


def test_what_was_chosen_outlasts_the_rules_page_and_is_what_enter_starts(visit):
    player = visit("#/new/two")
    page = player.page
    player.choose(A="Ana", B="Bea", target=300, burns=False, leader="B")
    player.go("#/rules")
    page.wait_for_selector("figure")
    page.go_back()
    page.press("[name=B]", "Enter")
    player.rest()
    record = player.downloaded_record()
    assert (record.names, record.match.rules) == (("Ana", "Bea"), HouseRules(300, burns=False))
    expect(page.locator(".prompt")).to_have_text("Pass the device to Bea.")


def test_a_house_rule_never_changes_the_rival_unseen(visit):
    player = visit("#/new")
    player.choose(level="perfect", burns=False)
    expect(player.page.locator(".problem")).to_contain_text("Sol has not learnt")
    player.press("Play Sol")
    player.start(preset="quick")
    expect(player.page.locator(".plate .name").first).to_have_text("Sol")


def test_the_helper_card_and_the_rules_page_are_true_for_this_match(visit):
    player = visit()
    page = player.page
    rules = {"delta": False, "burns": False, "placement": "mirror", "length": "rounds", "rounds": 2}
    player.start(turns=5, ones=4, **rules)
    match = page.url
    expect(page.locator(".goal")).to_have_text("2 rounds")
    expect(page.locator(".place-values span")).to_have_text(["16", "8", "4", "2", "1"])
    player.press("Helper card")
    texts = [page.inner_text("dialog")]
    for label in ("Close", "Menu", "The rules of this match"):
        player.press(label)
    page.wait_for_selector("figure")
    for text in (*texts, page.inner_text("main")):
        assert all(s in text for s in ("on the right of a row", "After 2 rounds", "may not swap"))
        assert not re.search("Delta|1000|255|wins at once|left of a row|eight|=[a-z]", text)
    player.press("Back to the match")
    expect(page).to_have_url(match)


def test_either_of_two_people_may_resign_on_the_others_move(visit):
    player = visit()
    player.start_two_players(A="Ana", B="Bea", leader="A")
    for label in ("Menu", "Resign", "Bea resigns"):
        player.press(label)
    expect(player.page.locator("dialog h2")).to_contain_text("Ana wins")


def test_a_review_keeps_its_round_and_its_scroll_and_its_headline_follows(visit):
    player = visit()
    page = player.page
    review_record(player, TWO_ROUNDS)
    for tab, heading in (("All rounds", "How the match went"), ("Round 2", "Round 2")):
        player.press(tab)
        expect(page.locator(".story h2")).to_have_text(heading)
        for go_back in (page.go_back, lambda: player.press("Back")):
            retry = page.locator(".marked a:visible").last
            retry.scroll_into_view_if_needed()
            place = page.evaluate("[location.href, scrollY]")
            retry.click()
            page.wait_for_selector(".trial")
            go_back()
            expect(page.locator(".story h2")).to_have_text(heading)
            assert page.evaluate("[location.href, scrollY]") == place
            assert place[1] > 0


def test_a_retry_of_the_computers_move_calls_it_by_its_name(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    player.step()
    for label in ("Menu", "Resign", "Yes, resign"):
        player.press(label)
    player.go(player.page.get_attribute("dialog [href^='#/review']", "href") + "/try-1-1")
    expect(player.page.locator(".teacher")).to_contain_text("for Wick")
    expect(player.page.locator("[data-moving] .name")).to_have_text("Wick")


def test_the_scorekeepers_review_leads_back_to_it(visit):
    player = visit("#/score")
    begin(player, A="Ana")
    player.page.check("[name=way][value=moves]")
    player.press("Ana")
    copy_moves(player.page, EXAMPLE_ROUND.history[:3])
    player.press("Review")
    expect(player.page.locator("main > .buttons > *")).to_have_text(
        ["Back to the scorekeeper", "Puzzles"]
    )


def test_any_round_is_corrected_in_place_and_a_double_tap_undoes_once(visit):
    player = visit("#/score", has_touch=True)
    page = player.page
    begin(player)
    for _ in range(3):
        add_round(page, "11110000", "00001111")
    player.press("Correct round 2")
    for seat in "AB":
        page.locator(f"dialog .tap-row[data-seat={seat}] button").first.click()
    player.press("Save")
    totals(page).to_have_text(["592", "173"])
    page.dblclick("[aria-label=Undo]", delay=100)
    totals(page).to_have_text(["720", "45"])
    page.reload()
    player.press("Redo")
    totals(page).to_have_text(["592", "173"])


def test_each_tab_keeps_its_own_record_and_its_draft(visit):
    first = visit()
    review_record(first, f"A: Ana\n{EXAMPLE}")
    page, first.page = first.page, first.page.context.new_page()
    first.page.goto(page.url.partition("#")[0])
    review_record(first, f"A: Carla\n{EXAMPLE}")
    page.reload()
    expect(page.locator(".account-sheet")).to_contain_text("Ana")
    page.go_back()
    page.reload()
    expect(page.locator("textarea")).to_have_value(f"A: Ana\n{EXAMPLE}")


def test_a_files_faulty_line_is_shown_and_can_be_mended(visit):
    player = visit("#/open")
    page, record = player.page, "A: Begoña\n" + "\n" * 64 + EXAMPLE
    bad = "5. A Q1" + next(line for line in record.splitlines() if line.startswith("5."))[7:]
    data = record.replace("5. A R1", "5. A Q1").replace("\n", "\r\n").encode("utf-16")
    page.set_input_files("[type=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("textarea")).to_be_focused()
    selected = "(t) => [t.value.slice(t.selectionStart, t.selectionEnd), t.scrollTop > 999]"
    assert page.eval_on_selector("textarea", selected) == [bad, True]
    page.keyboard.insert_text(bad.replace("Q1", "R1"))
    player.press("View it")
    expect(page.locator(".plate[data-seat=A] .name")).to_have_text("Begoña")
    player.forgive("422")


def test_a_spanish_player_downloads_spanish_notation(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit(locale="es")
    player.start(leader="A")
    player.step()
    player.press("Menú")
    with player.page.expect_download() as download:
        player.press("Descargar la partida")
    text = Path(download.value.path()).read_text("utf-8")
    assert "Ronda 1, empieza A\n1. A D1" in text
    assert read_record(text).match.round.history


def test_keys_work_after_a_click_on_the_margin_and_back_shows_the_lesson_before(visit):
    player = visit("#/learn", size=(1280, 800))
    page, first = player.page, LESSONS[0]
    player.rest()
    make(player, first.view.position, first.answers[0])
    player.press("Next lesson")
    expect(page.locator("h1")).to_have_text("Left and right")
    page.mouse.click(2, 700)
    for key in ("0", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".teacher")).to_contain_text("That's it!")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Read a row")


def test_the_daily_puzzle_changes_at_midnight(visit):
    page = visit(timezone_id="UTC").page
    page.clock.set_system_time("2031-05-03T23:58:00Z")
    page.click("[href='#/puzzles']")
    yesterday = page.get_attribute(".daily a", "href")
    page.clock.fast_forward("03:00")
    expect(page.locator(".daily a")).not_to_have_attribute("href", yesterday)


@pytest.mark.parametrize("file", ["js/features/learn/rules.js", "css/rules.css"])
@pytest.mark.unbundled
def test_a_screen_that_cannot_be_loaded_says_so_and_can_be_tried_again(visit, file):
    player = visit()
    player.page.wait_for_selector(".home")
    player.page.route(f"**/{file}", lambda route: route.abort())
    player.go("#/rules")
    expect(player.page.locator("h1")).to_have_text("That cannot be opened")
    player.page.unroute(f"**/{file}")
    player.press("Try again")
    player.page.wait_for_selector("figure")
    player.forgive("ERR_FAILED")
