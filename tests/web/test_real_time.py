"""With the animations and the pauses on, as a player has them."""

import pytest
from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO


@pytest.fixture
def player(site, visit):
    site.seed = ONE_AGAINST_ZERO
    return visit(hurried=False, reduced_motion="no-preference", has_touch=True)


def centre(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_finger_drags_a_card_to_its_place(player):
    player.start(leader="A")
    touch = player.page.context.new_cdp_session(player.page)

    def finger(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    x, y = centre(player, ".hand button >> nth=0")
    finger("touchStart", (x, y))
    finger("touchMove", (x, y - 40))
    finger("touchMove", centre(player, ".end"))
    finger("touchEnd")
    expect(player.page.locator("[data-key=A1]")).to_have_attribute("data-face", "1")


def test_a_second_tap_on_pass_does_not_show_the_next_players_hand(player):
    player.start_two_players(leader="A")
    player.step_until("[data-key=pass]")
    spot = centre(player, "[data-key=pass]")
    player.page.touchscreen.tap(*spot)
    player.page.wait_for_selector(".cover")
    player.page.touchscreen.tap(*spot)
    player.rest()
    assert player.sees(".cover")


def test_a_held_enter_key_acts_once(player):
    player.start_two_players(leader="A")
    player.page.keyboard.down("Enter")
    player.page.wait_for_selector(".hand button:enabled")
    for _ in range(10):
        player.page.keyboard.down("Enter")
    assert not player.sees(".end, .row .card")


def test_resigning_while_a_move_is_on_its_way_waits_its_turn(player):
    player.start(leader="A")
    held = []
    player.page.route("**/commands", lambda route: held.append(route), times=1)
    player.place()
    for name in ("Menu", "Resign", "Yes, resign"):
        player.press(name)
    held[0].continue_()
    expect(player.page.locator("dialog h2")).to_contain_text("You gave up")
    player.forgive("409")  # it crossed with the move, and was sent again
