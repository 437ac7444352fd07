"""Finding a rival, and ratings, as players meet them."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.clients import client, wait_until
from tests.server.seekers import Person, beat, meet
from tests.server.test_clocks import Time
from tests.serving import served
from tests.web.friends import seated
from tests.web.inspection import in_every_way, problems_on

IN_ANOTHER_TAB = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    window.notes = 0;
    const { createOscillator } = AudioContext.prototype;
    AudioContext.prototype.createOscillator = function () {
        window.notes++;
        return createOscillator.call(this);
    };
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
}"""

# A phrase is shown for 8 seconds, which a busy machine might sleep through.
PHRASES_STAY = """() => {
    const start = setTimeout;
    window.setTimeout = (wake, delay) => start(wake, delay === 8000 ? 600_000 : delay);
}"""


@pytest.fixture
def time():
    """It stands still, so nobody runs out of it or is dropped from the queue."""
    return Time()


@pytest.fixture
def site(tmp_path, time):
    with served(tmp_path / "matches.sqlite", clock=time) as site:
        yield site


@pytest.fixture
def rival(site):
    with client(site.url) as http:
        yield Person(http, "Bea")


def look_for_a_rival(player, name="Ana"):
    player.go("#/find")
    player.page.fill("[name=player]", name)
    player.page.click(".name-form .primary")
    player.page.wait_for_selector(".computer")


def arrive(rival, time):
    """Later than the player, who therefore always has seat A."""
    time.passes(1)
    return meet(rival)[0]


def in_queue(rival):
    return rival.post("queue/leave")["others"]


def open_with_two_moves(player, seat):
    """So that the match has begun, and cannot be called off."""
    while not (report := seat.report())["clock"]["running"]:
        if report["choices"]["moves"]:
            seat.play_on()
        else:
            player.rest()
            player.place()
            wait_until(lambda version=report["version"]: seat.report()["version"] > version)


def test_a_player_waits_with_the_computer_is_called_back_and_gets_a_rating(visit, rival, time):
    ana = visit()
    page = ana.page
    look_for_a_rival(ana)
    expect(page.locator(".lead")).to_have_text("Nobody else is looking just now.")
    expect(page.locator(".computer")).to_contain_text("Play Wick, the computerUnrated.")
    page.click(".computer")
    page.wait_for_selector(".stage")
    page.reload()
    expect(page.locator(".notice.calm")).to_contain_text("Still looking for a rival")
    page.click(".notice.calm span")  # after which a browser allows sound
    page.evaluate(IN_ANOTHER_TAB)
    seat = arrive(rival, time)
    expect(page).to_have_title(re.compile("^● Rival found!"))
    page.wait_for_function("() => notes > 0")
    expect(page.locator(".who .rating")).to_have_text(["1500?", "1500?"])
    open_with_two_moves(ana, seat)
    seat.send("resign")
    ana.rest(".score-sheet")
    expect(page.locator(".rating-line")).to_have_text("Your rating1662?+162")
    page.go_back()
    expect(page.locator("h2")).to_have_text("You are not in the queue.")
    assert in_queue(rival) == 0


def test_a_reload_stays_in_the_queue_and_another_screen_leaves_it(visit, rival):
    ana = visit()
    look_for_a_rival(ana)
    ana.page.reload()
    ana.page.wait_for_selector(".computer")
    assert in_queue(rival) == 1
    with ana.page.expect_response("**/queue/leave") as left:
        ana.press("Back")
    assert left.value.json()["match"] is None


def test_a_phrase_is_read_in_the_readers_language_unless_they_mute_it(visit):
    ana, bea, _ = seated(visit, guest={"locale": "es"})
    for player in ana, bea:
        player.page.evaluate(PHRASES_STAY)
    ana.press("Say something")
    ana.press("Good luck!")
    expect(bea.page.locator("[data-side=far] .phrase")).to_have_text("¡Suerte!")
    bea.press("Di algo")
    bea.page.get_by_label("Silenciar las frases").check()
    bea.press("¡Gracias!")
    expect(ana.page.locator("[data-side=far] .phrase")).to_have_text("Thanks!")
    expect(bea.page.locator(".phrase")).to_have_text(["¡Gracias!"])


def test_home_leads_to_the_queue(visit):
    page = visit().page
    page.click(".ways [href='#/find']")
    expect(page.locator("h1")).to_have_text("Find a rival")


def test_a_server_without_ratings_has_no_link_to_them_and_says_so(visit, tmp_path):
    with served(tmp_path / "plain.sqlite", offers_ratings=False) as site:
        player = visit(url=site.url)
        player.page.wait_for_selector(".ways [href='#/room']")
        assert not player.sees("[href='#/find'], [href='#/leaderboard']")
        player.go("#/find")
        expect(player.page.locator(".lead")).to_contain_text("no rated matches")


def tour(player, rival, site, time):
    page = player.page
    page.evaluate(PHRASES_STAY)
    with client(site.url) as one, client(site.url) as other:
        beat(Person(one, "Wilhelmina Montgomery-Wu"), Person(other, "Cai"))
    look_for_a_rival(player)
    yield "find"
    page.click(".computer")
    player.rest()
    yield "find-meanwhile"
    seat = arrive(rival, time)
    page.wait_for_selector(".who .rating")
    open_with_two_moves(player, seat)
    yield "rated-match"
    page.click("[data-key=phrases]")
    yield "phrases"
    page.click("dialog .buttons > :nth-child(3)")
    seat.post("phrases", phrase="good_game")
    page.wait_for_selector("[data-side=far] .phrase")
    yield "phrase-said"
    seat.send("resign")
    player.rest(".score-sheet")
    page.wait_for_selector(".rating-change")
    yield "rated-ending"
    player.go("#/leaderboard")
    page.wait_for_selector("[data-you]")
    yield "leaderboard"
    player.go("#/profile")
    page.click(".own-rating summary")
    yield "rating-history"
    page.click("[name=hidden]")
    expect(page.locator(".rating")).to_have_count(0)


@in_every_way
def test_the_screens_of_ratings_are_accessible_and_fit(
    visit, rival, site, time, size, theme, language
):
    player = visit(size=size, color_scheme=theme, locale=language)
    assert problems_on(tour(player, rival, site, time), player, (size, theme, language)) == []
