"""Nobody loses a seat, or anything that they were told would be sent."""

import pytest
from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO
from tests.web.friends import expect_cards, invite, join, play_until, route_of, seated
from tests.web.visitor import NO_STORAGE


def cut_off(player):
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.route_web_socket("**/news", lambda socket: socket.close())


def come_back(player):
    """Loads the page afresh, with the signal back. The old page never gets through."""
    address = player.page.url
    player.page.goto("about:blank")
    player.page.unroute("**/api/**")
    player.page.goto(address)
    player.forgive("ERR_FAILED")


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["stored", "blocked"])
def test_a_guest_whose_answer_is_lost_has_the_seat_after_a_reload(visit, script):
    ana = visit()
    bea = visit(route_of(invite(ana, leader="B")))
    page = bea.page
    page.add_init_script(script)
    page.reload()
    page.route("**/join", lambda route: route.fetch(), times=1)  # the server hears; she does not
    page.fill("[name=player]", "Bea")
    bea.press("Join the match")
    expect(page.locator(".name-form .primary")).to_have_text("One moment…")
    ana.page.wait_for_selector(".stage")
    page.reload()
    bea.place()
    expect_cards(ana, 1)


def test_a_guest_is_offered_the_private_link_until_they_answer(visit):
    ana, bea, invitation = seated(visit, leader="B")
    assert not ana.sees(".notice")
    bea.page.reload()
    bea.press("My link")
    private = route_of(bea.page.input_value(".share input"))
    bea.page.reload()
    bea.rest()
    assert not bea.sees(".notice")
    elsewhere = visit(invitation)  # as on leaving a chat app's own browser
    elsewhere.page.wait_for_selector(".stage")
    elsewhere.go(private)
    elsewhere.place()
    expect_cards(ana, 1)


def test_the_invitation_is_in_words_and_keeps_the_name_in_another_language(visit):
    bea = visit(route_of(invite(visit(), winner=True, turns=6, placement="mirror")))
    page = bea.page
    for words in ("Rows of 6 cards", "Only a round's winner scores", "No 1 to the right of a 1"):
        expect(page.locator(".terms")).to_contain_text(words)
    assert "=" not in page.inner_text("main")
    page.fill("[name=player]", "\u3164")
    bea.press("Join the match")
    expect(page.locator(".problem")).to_contain_text("Type a name")
    page.fill("[name=player]", "Bea")
    bea.press("Español")
    expect(page.get_by_label("Tu nombre")).to_have_value("Bea")


def test_a_host_with_the_link_or_home_open_is_not_left_behind(visit):
    ana = visit()
    link = invite(ana)
    home = ana.page.context.new_page()
    home.goto(link.partition("#")[0])
    expect(home.locator(".matches")).to_contain_text("Invitation open")
    ana.page.goto(link)
    ana.page.wait_for_selector(".name-form")
    join(visit(route_of(link)))
    ana.rest()
    assert (ana.page.url, ana.page.text_content("#notice")) == (f"{link}/A", "")
    expect(home.locator(".hero")).to_contain_text("Against Bea")


@pytest.mark.unbundled
def test_a_move_with_no_signal_shows_at_once_and_outlasts_the_page(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    cut_off(player)
    player.place()
    expect(player.page.locator("[data-key=A1]")).to_have_attribute("data-face", "1")
    expect(player.page.locator(".news")).to_have_text("Sending…")
    expect(player.page.locator("#notice")).to_contain_text("will be sent")
    come_back(player)
    player.rest()
    assert str(player.downloaded_match().round.history[0].move) == "R1"


@pytest.mark.unbundled
def test_withdrawing_with_no_signal_says_so_and_is_done_later(visit):
    ana = visit()
    guest = visit(route_of(invite(ana)))
    cut_off(ana)
    ana.press("Cancel the invitation")
    expect(ana.page.locator(".awaited")).to_have_text("Cancelling the invitation…")
    come_back(ana)
    ana.page.wait_for_selector(".home")
    expect(guest.page.locator("main")).to_contain_text("may have been cancelled")
    for visitor in (ana, guest):
        visitor.forgive("status of 404")


@pytest.mark.unbundled
def test_with_no_signal_the_match_that_was_asked_for_last_starts(visit):
    player = visit("#/new")
    player.page.route("**/api/v1/matches", lambda route: route.abort())
    player.press("Play Wick")
    expect(player.page.locator("#notice")).to_contain_text("no connection")
    player.go("#/new/two")
    player.press("Play")
    player.page.unroute("**/api/v1/matches")
    player.rest()
    assert player.sees(".cover")
    player.go("#/")
    expect(player.page.locator(".matches li")).to_have_count(1)
    player.forgive("ERR_FAILED")


def test_a_result_that_was_missed_is_shown_on_return(visit):
    ana, bea, _ = seated(visit, turns=4, length="rounds", rounds=2)
    play_until(".final-row", ana, bea, everyone=False)
    address = bea.page.url
    bea.page.goto("about:blank")
    ana.press("Next round")
    expect(ana.page.locator("h1")).to_contain_text("Round 2 of 2")
    bea.page.goto(address)
    expect(bea.page.locator("dialog h2")).to_contain_text("ound 1")


def test_an_onlooker_gets_back_from_a_replay_and_is_told_what_they_see(visit):
    ana, _, invitation = seated(visit)
    for label in ("Menu", "Invite someone to watch"):
        ana.press(label)
    expect(ana.page.locator("dialog")).to_contain_text("only once a round is over")
    onlooker = visit(invitation)
    ana.page.keyboard.press("Escape")
    for label in ("Menu", "Resign", "Yes, resign"):
        ana.press(label)
    for label in ("Close", "Menu", "Replay the moves"):
        onlooker.press(label)
    onlooker.page.wait_for_selector(".stepper")
    onlooker.press("Back")
    expect(onlooker.page.locator("dialog h2")).to_contain_text("Bea wins")


def test_a_match_is_put_away_and_brought_back(visit):
    player = visit()
    player.start()
    for label in ("Back", "Put away: Against Wick"):
        player.press(label)
    expect(player.page.locator(".hero")).to_contain_text("Next: Tinder")
    player.page.reload()
    player.page.click(".matches summary")
    player.press("Bring back")
    expect(player.page.locator(".hero")).to_contain_text("Go on playing")


def test_links_and_seats_of_the_first_release_still_open(visit):
    ana, _, invitation = seated(visit)
    match_id = invitation.rpartition("/")[2]
    stored = "JSON.parse(localStorage['binary-matchbox/1/matches'])[0].tokens.A"
    seats = [{"id": match_id, "seat": "A", "token": ana.page.evaluate(stored)}]
    old = visit()
    old.page.evaluate(
        "(s) => { localStorage['binary-matchbox/1/seats'] = JSON.stringify(s) }", seats
    )
    for route in (f"#/match/{match_id}/", f"#/rules/friend/{match_id}/A", f"#/moves/{match_id}/"):
        old.go(route)
        if "/match/" not in route:
            old.press("Back to the match")
        old.rest()
        assert route_of(old.page.url) == f"{invitation}/A"
