"""Playing on against the computer from a review, and the puzzles of a last round, in a browser."""

import re

from playwright.sync_api import expect

from binary_matchbox import A, B
from binary_matchbox.coach.puzzles import Theme, puzzles
from tests.games import EXAMPLE
from tests.web.inspection import in_every_way, problems_on
from tests.web.test_coach import play
from tests.web.test_review import resign_and_review, review_record

BUTTON = "[data-key=play-on]"
LATE = "Totals A 880, B 840\n" + EXAMPLE.replace("Round 1", "Round 6")
A_GAMBLE = next(puzzle for puzzle in puzzles().values() if puzzle.theme is Theme.GAMBLE)


def step_to(player, record, round, move):
    review_record(player, record)
    player.go(f"#/review/kept/step-{round}-{move}")
    player.page.wait_for_selector(BUTTON)


def play_on(player):
    player.page.click(BUTTON)
    player.rest()


def listed(player):
    player.go("#/")
    player.page.wait_for_selector(".matches li")
    return player.page.locator(".matches li").all_inner_texts()


def to_the_end_from_the_other_seat(player):
    step_to(player, LATE, 6, 17)
    play_on(player)
    board = player.board()
    player.page.reload()
    player.rest()
    assert player.board() == board
    player.step_until(".score-sheet")
    return player.downloaded_record()


def tour(player):
    page = player.page
    step_to(player, LATE, 6, 17)
    play_on(player)
    yield "played-on"
    player.step_until(".score-sheet")
    yield "played-on-ending"
    listed(player)
    yield "played-on-listed"
    player.go(f"#/puzzles/{A_GAMBLE.name}")
    page.wait_for_selector(".trial")
    yield "gamble"
    play(page, A_GAMBLE.answers[0])
    page.wait_for_selector("[data-done]")
    yield "gamble-solved"


@in_every_way
def test_these_screens_are_accessible_and_fit(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


def test_it_goes_on_to_the_end_and_a_rematch_starts_from_nothing(visit):
    player = visit()
    record = to_the_end_from_the_other_seat(player)
    assert (record.match.starting_totals, record.helped) == ((840, 880), {A})
    assert record.match.rounds[6].first_leader is B
    player.page.reload()
    player.rest()
    assert re.search(r"Before\s+840\s+880", player.page.inner_text(".score-sheet"))
    player.press("Rematch")
    expect(player.page.locator("h1")).to_contain_text("Round 1")


def test_it_works_offline(open_site):
    record = to_the_end_from_the_other_seat(open_site(returning=True))
    assert (record.match.starting_totals, bool(record.match.outcome)) == ((840, 880), True)


def test_a_double_tap_starts_one_match_and_back_leads_to_the_review(visit):
    player = visit()
    page = player.page
    resign_and_review(player)
    review = f"{page.url}/step-1-0"
    page.goto(review)
    page.dblclick(BUTTON)
    player.rest()
    page.go_back()
    page.wait_for_selector(BUTTON)
    assert page.url == review
    assert ["Second try" in entry for entry in listed(player)] == [True, False]


def test_a_lost_answer_is_asked_for_again_and_one_match_is_listed(visit):
    player = visit()
    page = player.page
    step_to(player, EXAMPLE, 1, 0)
    page.route("**/api/v1/matches", lambda route: (route.fetch(), route.abort()), times=1)
    play_on(player)
    assert len(listed(player)) == 1
    player.forgive("ERR_FAILED")


def test_nothing_starts_once_the_player_has_left(visit):
    player, held = visit(), []
    page = player.page
    step_to(player, EXAMPLE, 1, 0)
    page.route("**/api/v1/matches", lambda route: held.append(route))
    with page.expect_request("**/api/v1/matches"):
        page.click(BUTTON)
    player.go("#/puzzles")
    page.wait_for_selector(".daily")
    held[0].abort()
    page.clock.fast_forward(5000)
    player.go("#/print")
    page.wait_for_selector(".kit-files")
    assert len(held) == 1
    player.forgive("ERR_FAILED")


def test_the_best_rival_that_knows_the_house_rules_stands_in(visit):
    player = visit("#/new")
    player.choose(level="perfect")
    step_to(player, "Rules: turns=4 burns=no\nRound 1\n1. A R1, B R0", 1, 1)
    play_on(player)
    assert player.downloaded_record().names[B] == "Computer (strong)"
    player.forgive("422")


def test_a_gamble_says_how_the_match_stands(visit):
    page, (own, rival) = visit(f"#/puzzles/{A_GAMBLE.name}").page, A_GAMBLE.totals
    said = f"{own} to {rival} in a match to 1000, so you must win this round by {rival - own + 1}"
    expect(page.locator(".teacher")).to_contain_text(said)
