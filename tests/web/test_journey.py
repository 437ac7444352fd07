import json

import pytest
from playwright.sync_api import expect

from binary_matchbox import A, HouseRules
from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.coach.journey import rival_lessons
from binary_matchbox.locale import translate
from binary_matchbox.players import LADDER, Level
from binary_matchbox.table import MatchOptions, start_match
from tests.tables import NOON, after
from tests.web.inspection import OVERFLOW, SPILLING, in_every_way, problems_on
from tests.web.test_learning import make

ALL_BUT_ONE = {"beaten": dict.fromkeys(LADDER[1:], "2031-05-04")}
STORE = """(record) => { localStorage["binary-matchbox/1/journey"] = JSON.stringify(record); }"""


def a_win_over_tinder():
    """A seed, and the moves that win the journey's first match with it."""
    for seed in map(str, range(500)):
        options = MatchOptions(Level.TINDER, HouseRules(rounds=1), leader=A)
        table, moves = start_match(seed, options, strategy_for, NOON), []
        while table.match.to_move is not None:
            moves.append(str(table.match.legal_moves[-1]))
            table = after(table, A, moves[-1])
        if table.match.outcome and table.match.outcome.winner is A:
            return seed, moves
    raise LookupError("no seed wins")


def play_elsewhere(player, moves):
    """As another tab would."""
    site, _, address = player.page.url.partition("/#/match/")
    match_id, token = address.split("/")
    http, url = player.page.request, f"{site}/api/v1/matches/{match_id}"
    headers = {"Authorization": f"Bearer {token}"}
    report = http.get(url, headers=headers).json()
    for move in moves:
        command = {"command": move, "version": report["version"]}
        report = http.post(f"{url}/commands", headers=headers, data=command).json()


def take_lesson(player, level):
    for number, position in enumerate(rival_lessons()[level].positions, 1):
        player.page.wait_for_url(f"**/lesson/{number}")
        player.page.wait_for_selector(".teacher:not([data-done])")
        make(player, position.view.position, position.answers[0])
        player.page.click(".actions .primary")


def resign(player):
    player.rest()
    player.page.click("[data-key=menu]")
    player.page.click(".menu-items .danger")
    player.page.click(".resigning .danger")
    player.rest(".ending")


def test_a_newcomer_is_offered_the_rules_and_a_win_leads_to_the_next_rival(site, visit):
    site.seed, moves = a_win_over_tinder()
    player = visit("#/journey/tinder")
    page = player.page
    player.press("Learn to play")
    for name in ("Behind can be good", "Back", "I know how to play", "Try it: one minute"):
        player.press(name)
    take_lesson(player, Level.TINDER)
    expect(page.locator("dialog")).to_contain_text("255")
    expect(page.locator("dialog")).to_contain_text("only eight 1s")
    player.press("Let's play")
    match = page.url
    page.go_back()
    player.press("Skip")
    expect(page).to_have_url(match)
    player.rest()
    assert not player.sees("dialog")

    play_elsewhere(player, moves)
    page.reload()
    expect(page.locator("dialog h2")).to_have_text("You beat Tinder!")
    page.click("dialog .hero")
    expect(page.locator(".poster h2")).to_have_text("Wick")
    player.go("#/")
    expect(page.locator(".hero")).to_contain_text("Next: Wick")
    player.press("The journey: 1 of 12")
    expect(page.locator("[data-state=beaten]")).to_have_text("Tinder")


def test_a_loss_brings_a_tip_and_the_third_an_offer_of_help(visit):
    player = visit()
    page = player.page
    for name in ("I know how to play", "Coal", "Skip the lesson and play", "Let's play"):
        player.press(name)
    for way_on in (["Rematch"], ["Review", "Play again", "Play Coal"]):
        resign(player)
        page.reload()
        expect(page.locator("dialog")).to_contain_text(translate("en", "rival.coal.tip"))
        assert not player.sees(".hand-up")
        for name in way_on:
            player.press(name)
        page.wait_for_selector(".ending", state="detached")
    resign(player)
    player.press("Want a hand?")
    player.press("Play with warnings")
    page.wait_for_selector(".offer", state="detached")
    player.rest()
    with page.expect_request("**/coach/hint"):
        player.place()


@pytest.mark.parametrize("level", ["coal", "perfect"])
def test_after_a_loss_a_rivals_page_gives_its_advice_once(visit, level):
    player = visit()
    losses = json.dumps({"losses": {level: 1}})
    player.page.evaluate("(text) => { localStorage['binary-matchbox/1/journey'] = text; }", losses)
    player.go(f"#/journey/{level}")
    player.page.reload()
    expect(player.page.locator(".journey :is(.big-idea, .warning)")).to_have_count(1)


def test_every_lesson_can_be_done_and_fits_the_smallest_screen(visit):
    player = visit(size=(320, 568), locale="es")
    page = player.page
    for level, lesson in rival_lessons().items():
        for number, position in enumerate(lesson.positions, 1):
            player.go(f"#/journey/{level}/lesson/{number}")
            for part in ("task", "done"):
                words = translate("es", f"idea.{position.name}.{part}")
                expect(page.locator(".teacher")).to_contain_text(words)
                assert (page.evaluate(OVERFLOW), page.evaluate(SPILLING)) == ([0, 0], []), words
                if part == "task":
                    make(player, position.view.position, position.answers[0])


def test_a_learner_who_is_stuck_is_given_the_move(visit):
    player = visit("#/journey/tinder/lesson/1")
    for _ in range(3):
        expect(player.page.locator(".teacher")).not_to_contain_text("Try this")
        player.press("Pass")
    expect(player.page.locator(".teacher")).to_contain_text("Try this: Swap the cards at 8")


def tour(player, moves):
    page = player.page
    page.click(".other")
    page.wait_for_selector(".trail")
    yield "journey-map"
    page.click(".hero")
    page.wait_for_selector(".poster")
    yield "journey-rival"
    page.click(".journey .primary")
    page.wait_for_selector(".teacher")
    yield "journey-lesson"
    page.click(".tools .quiet")
    page.wait_for_selector(".briefing")
    yield "journey-briefing"
    play_elsewhere(player, moves)
    page.reload()
    page.wait_for_selector(".ending .hero")
    yield "journey-win"
    player.go("#/")
    page.wait_for_selector(".matches")
    yield "journey-home"
    page.evaluate(STORE, {"losses": {"casual": 3}})
    player.go("#/journey/casual")
    page.wait_for_selector(".journey section")
    yield "journey-stuck"
    page.click("[data-key=play]")
    resign(player)
    yield "journey-loss"
    page.click(".hand-up")
    yield "journey-offer"
    page.evaluate(STORE, ALL_BUT_ONE)
    player.go("#/journey/end")
    page.wait_for_selector(".finale")
    yield "journey-end"
    player.go("#/new")
    page.wait_for_selector(".setup")
    yield "journey-choice"


@in_every_way
def test_the_journey_is_accessible_and_fits(site, visit, size, theme, language):
    site.seed, moves = a_win_over_tinder()
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player, moves), player, (size, theme, language)) == []
