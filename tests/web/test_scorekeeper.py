from pathlib import Path

from playwright.sync_api import expect

from binary_matchbox import read_record
from tests.games import ROOT
from tests.web.inspection import in_every_way, problems_on
from tests.web.scorekeeping import add_round, begin, tap_ones, totals
from tests.web.test_coach import play

EXAMPLE = read_record((ROOT / "tests/data/example.txt").read_bytes()).match.round


def copy_moves(page, steps):
    for _, seat, move, _ in steps:
        page.wait_for_selector(".hand button:enabled, [data-key=pass]")
        play(page, move, seat.name)


def test_final_rows_keep_the_totals_to_the_end_and_survive_a_reload(visit):
    player = visit("#/score")
    page = player.page
    begin(player, A="<b>Ana</b>", B="Bea", target=300)
    add_round(page, "10101110", "11000001")
    expect(page.locator(".news")).to_have_text(
        "Bea wins round 1, 193 to 174. <b>Ana</b> goes first."
    )
    tap_ones(page, A="11110000")
    page.reload()
    totals(page).to_have_text(["174", "193"])
    expect(page.locator(".points")).to_have_text(["0", "240"])
    add_round(page, "", "00001111")
    expect(page.locator(".asking")).to_contain_text("<b>Ana</b> wins the match.")

    player.press("Undo")
    expect(page.locator(".points")).to_have_text(["15", "240"])
    totals(page).to_have_text(["174", "193"])


def test_rows_that_the_cards_cannot_make_are_refused_and_left_to_mend(visit):
    player = visit("#/score")
    begin(player)
    tap_ones(player.page, A="11111111", B="1")
    player.press("Add the round")
    expect(player.page.locator("#notice")).to_contain_text("these have 7 and 9")
    expect(player.page.locator(".points")).to_have_text(["128", "255"])
    totals(player.page).to_have_text(["0", "0"])
    player.forgive("status of 422")
    tap_ones(player.page, B="1")
    player.page.click(".rows-to-tap > .primary")
    totals(player.page).to_have_text(["255", "0"])
    assert player.page.text_content("#notice") == ""


def test_rounds_can_be_typed_straight_through(visit):
    player = visit("#/score")
    begin(player)
    player.page.locator(".tap-row button").first.focus()
    for rounds in (1, 2):
        player.page.keyboard.type("1100000110101110\n")
        totals(player.page).to_have_text([f"{174 * rounds}", f"{193 * rounds}"])


def test_every_move_makes_a_record_to_download_view_and_review(visit):
    player = visit("#/score")
    page = player.page
    begin(player, A="Ana", B="Bea")
    page.check("[name=way][value=moves]")
    player.press("Ana")
    expect(page.locator(".prompt")).to_have_text("Which card did Ana play?")
    copy_moves(page, EXAMPLE.history[:7])
    page.wait_for_selector(".hand button:enabled, [data-key=pass]")
    page.reload()
    copy_moves(page, EXAMPLE.history[7:])
    totals(page).to_have_text(["174", "193"])
    with page.expect_download() as download:
        player.press("Download the record")
    record = read_record(Path(download.value.path()).read_bytes())
    assert (record.names, record.match.round) == (("Ana", "Bea"), EXAMPLE.without_deal())
    player.press("View")
    expect(page.locator(".move-list .move")).to_have_count(len(EXAMPLE.history))
    player.press("Back")
    player.press("Review")
    expect(page.locator(".account-sheet")).to_contain_text("Bea")
    player.press("Back")
    totals(page).to_have_text(["174", "193"])


def test_two_tabs_keep_one_sheet(visit):
    player = visit("#/score")
    begin(player)
    other = player.page.context.new_page()
    other.goto(player.page.url)
    add_round(other, "11110000", "00001111")
    totals(player.page).to_have_text(["240", "15"])
    add_round(player.page, "11110000", "00001111")
    totals(other).to_have_text(["480", "30"])


def tour(player):
    page = player.page
    page.wait_for_selector(".new-sheet")
    yield "score-new"
    begin(player, A="Wilhelmina Montgomery-Wu", B="Bea", target=400)
    yield "score-blank"
    add_round(page, "11110000", "11110000")
    tap_ones(page, A="11111110", B="00000001")
    yield "score-rows"
    page.click(".rounds tbody button")
    yield "score-correction"
    page.keyboard.press("Escape")
    page.check("[name=way][value=moves]")
    yield "score-leader"
    page.click(".asking [data-seat=A]")
    copy_moves(page, EXAMPLE.history[:6])
    page.click(".hand [data-face='1']")
    yield "score-placing"
    copy_moves(page, EXAMPLE.history[6:8])
    page.wait_for_selector("[data-key=pass]")
    yield "score-deciding"
    page.locator(".tools button").last.click()
    yield "score-menu"
    page.locator(".menu-items .danger").last.click()
    page.wait_for_selector(".asking .crest")
    yield "score-ended"


@in_every_way
def test_the_scorekeeper_is_accessible_and_fits(visit, size, theme, language):
    player = visit("#/score", size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []
