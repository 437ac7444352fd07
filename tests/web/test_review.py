"""The review, in a browser."""

import re
from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from binary_matchbox import Deal, HouseRules, Match, Record, Seat, read_record, write_record
from binary_matchbox.coach import review_match
from binary_matchbox.coach.summary import appraise
from binary_matchbox.players import Dice
from binary_matchbox.players.casual import casual
from tests.coach.endings import DECIDED, GAMBLE, THROWN_AWAY
from tests.games import EXAMPLE, ONE_AGAINST_ZERO, played
from tests.web.inspection import in_every_way, problems_on

TYPED = "\n".join(line for line in EXAMPLE.splitlines() if "Deal" not in line)
TITLE = "<b>Club night</b>\nhttps://example.org/" + "long" * 20


def whole_match():
    match = Match.start(Deal.seeded(1))
    while not match.outcome:
        if seat := match.to_move:
            match = match.play(casual(match.view(seat), Dice(seat.name)))
        else:
            match = match.next_round(Deal.seeded(1, match.round_number + 1))
    return write_record(Record(match))


def review_record(player, record):
    player.go("#/open")
    player.page.fill("textarea", record)
    player.page.click("form button.button:not(.primary)")
    player.page.wait_for_selector(".accuracy")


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
    page.wait_for_selector(".accuracy")
    shown.append(page.inner_text(".skipped p"))
    review_record(player, EXAMPLE)
    return shown + page.locator(".skipped").all_inner_texts()


def resign_and_review(player):
    player.start(leader="A")
    player.step()
    for name in ("Menu", "Resign", "Yes, resign", "Review"):
        player.press(name)
    player.page.wait_for_selector(".accuracy")


def tour(player):
    page = player.page
    review_record(player, f"{TITLE}\nA: Wilhelmina Montgomery-Wu\nB: Bea\n{EXAMPLE}")
    yield "review-opening"
    page.locator(".marked button").first.click()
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
    review_record(player, whole_match())
    yield "review-of-a-match"


@in_every_way
def test_the_reviews_screens_are_accessible_and_fit(visit, size, theme, language):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player), player, (size, theme, language)) == []


def test_a_review_opens_with_a_figure_praise_and_one_thing_to_learn(visit):
    player = visit()
    page = player.page
    review_record(player, f"A: Ana\nB: Bea\n{THROWN_AWAY}")
    rounds = review_match(read_record(THROWN_AWAY).match)
    expect(page.locator(".dial b")).to_have_text([str(appraise(rounds, s).accuracy) for s in Seat])
    headings = ["Ana's best move", "One thing to learn", "Round 1"]
    expect(page.locator("main h2")).to_have_text(headings)
    expect(page.locator(".idea")).to_have_text("Stay behind to get the special")
    expect(page.locator(".takeaway .marked")).to_contain_text(
        re.compile(r"turn 5: blunder.* chance of winning the match falls .* costs 95 points")
    )
    expect(page.locator(".account-sheet")).to_be_hidden()
    page.get_by_text("Skill and luck").click()
    expect(page.locator(".account-sheet")).to_be_visible()
    page.click("button.accuracy[data-seat=B]")
    page.reload()
    expect(page.locator(".best-move")).to_contain_text(re.compile("Bea's best move.*Well "))


def test_a_needed_gamble_is_not_marked(visit):
    player = visit()
    review_record(player, GAMBLE)
    expect(player.page.locator(".takeaway")).to_contain_text("nothing to correct")
    assert not player.sees(".marked, .plot .mark")


def test_the_graph_is_of_chances_unless_the_match_is_decided(visit):
    player = visit()
    page = player.page
    review_record(player, THROWN_AWAY)
    expect(page.locator(".scale > *")).to_have_text(["100%", "50%", "0%"])
    *course, end = page.get_attribute(".axes", "aria-label").split("; ")
    assert end == "0%"
    assert not {"0%", "100%"} & set(course)
    review_record(player, DECIDED)
    expect(page.locator("figcaption")).to_contain_text("likely lead in the round")
    assert "%" not in page.inner_text("main")


def test_the_whole_match_has_a_graph_that_leads_to_its_moves(visit):
    player = visit()
    page = player.page
    review_record(player, whole_match())
    last = read_record(whole_match()).match.round_number
    expect(page.locator(".plot [data-round]")).to_have_text([*map(str, range(1, last + 1))])
    across = page.locator(".plot").bounding_box()["width"]
    page.click(".plot", position={"x": across * (1 - 0.5 / last), "y": 5})
    expect(page.locator("h1")).to_contain_text(f"Round {last}")
    expect(page.locator(".prompt")).to_contain_text("to win the match")


def test_the_graphs_marks_do_not_cover_each_other(visit):
    player = visit()
    review_record(player, whole_match())
    for tab in player.page.locator(".round-tabs > *").all():
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")
        marks = [mark.bounding_box() for mark in player.page.locator(".plot .mark").all()]
        assert marks
        for one, other in combinations(marks, 2):
            assert dist((one["x"], one["y"]), (other["x"], other["y"])) > 0.9 * one["width"]


@pytest.mark.parametrize("record", [EXAMPLE, TYPED], ids=["dealt", "typed"])
def test_one_can_play_on_from_any_move_of_the_replay(visit, record):
    player = visit()
    page = player.page
    review_record(player, record)
    page.click(".story a")
    expect(page.locator("[data-key=play-on]")).to_be_visible()
    page.locator(".stepper > *").last.click()
    expect(page.locator("[data-key=play-on]")).to_have_count(0)
    page.click("[data-step='5']")
    player.press("Play on from here")
    page.wait_for_selector(".match")
    player.rest()
    theirs = read_record(record).match.round.history[5].before
    assert player.downloaded_match().round.position.rows == theirs.rows[::-1]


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
    expect(page.locator(".whose")).to_have_text("How well you played")
    expect(page.locator(".takeaway .marked")).to_contain_text("Your chance of winning the match")
    player.press("Back to the match")
    player.rest()
    player.step_until("[data-key=A1]:not([data-key=A2] ~ *)")
    player.press("Menu")
    player.press("Review")
    expect(page.get_by_role("heading", name="Round 1", exact=True)).to_be_visible()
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
    expect(page.locator(".accuracy")).to_have_count(2)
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
    page.click("button.accuracy[data-seat=B]")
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
