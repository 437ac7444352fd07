"""Both editions, in the two engines that `tests/web/` does not drive."""

import time

import pytest

from tests.engines.player import AT_REST, COVER, END, HAND, PASS, READY_COVER

LONGEST_DOUBLE_TAP = 0.7  # seconds
HAS_SNAPSHOT = """const { snapshot } = JSON.parse(document.querySelector("[name=edition]").content);
    return caches.match(snapshot).then(Boolean)"""


def play_a_round(player):
    player.start(two_players=False)
    player.play_until("dialog[open] .final-row")
    player.screenshot("summary")
    assert player.count("dialog[open] .final-row") == 2
    assert player.count(".row .card") >= 16
    player.click("dialog .primary")
    player.until(lambda: player.count(".row .card") < 2, "the next round")
    player.wait_for(f"{HAND}:enabled")


def leave_and_come_back(player, elsewhere):
    """No hand shows, even for a moment, and the match goes on."""
    player.start(two_players=True)
    player.play_until(".row .card")
    player.wait_for(COVER)
    player.play_until(f"{HAND}:enabled")
    match = player.driver.current_url
    assert "#/match/" in match

    player.run("witness.hasSeenHand = false")
    player.driver.get(elsewhere)
    player.until(lambda: not player.count(HAND), "the match to be left")
    player.driver.back()
    player.wait_for(AT_REST)
    player.screenshot("back")
    assert player.driver.current_url == match
    assert (player.count(COVER), player.count(HAND)) == (1, 0)
    assert not player.run("return witness.hasSeenHand")

    assert player.count(".row .card") == 1
    player.play_until(f"{HAND}:enabled")
    player.place()
    assert player.count(".row .card") == 2


def test_a_round_is_played_on_the_server(player):
    play_a_round(player)


def test_back_from_the_rules_shows_no_hand(player):
    leave_and_come_back(player, f"{player.url}#/rules")


def test_back_from_another_site_shows_no_hand(player, host):
    """The browser may have kept the page just as it was."""
    leave_and_come_back(player, host.origin)


def test_the_offline_site_is_played_once_its_host_has_gone(player, offline, host):
    """All in one test, since Python is slow to start."""
    player.wait_for(".offline-status[data-state=copy_whole]")
    player.until(lambda: player.run(HAS_SNAPSHOT), "the snapshot")
    host.close()
    player.open()
    play_a_round(player)
    player.driver.get(f"{offline}#/")
    leave_and_come_back(player, f"{offline}#/rules")


def double_tap_in_a_new_match(player, target, gap):
    """Begins again if the machine was so busy that the two taps were no double tap."""
    for _ in range(5):
        player.start(two_players=True)
        player.play_until(PASS if target == PASS else f"{HAND}:enabled")
        player.is_hurried = False
        if target == END:
            player.click(HAND)
        time.sleep(1)  # a button that has only just appeared may ignore a tap
        if player.double_tap(target, gap) < LONGEST_DOUBLE_TAP:
            return
        player.open()
    pytest.fail("The browser never took two taps in quick succession.")


@pytest.mark.parametrize("gap", [0.05, 0.4], ids=["quick", "slow"])
@pytest.mark.parametrize(("target", "cards"), [(END, 1), (PASS, 2)], ids=["end", "pass"])
def test_a_double_tap_acts_once_and_uncovers_no_hand(player, target, cards, gap):
    double_tap_in_a_new_match(player, target, gap)
    player.wait_for(f"{READY_COVER}, {HAND}:enabled")
    assert (player.count(COVER), player.count(HAND)) == (1, 0)
    assert player.run("return getSelection().toString()") == ""
    player.click(COVER)
    player.wait_for(f"{HAND}:enabled")
    assert (player.count(".row .card"), player.count(PASS)) == (cards, 0)


def test_every_kind_of_error_is_noticed(player):
    player.run("witness.misbehave()")
    player.until(lambda: len(player.errors()) == 3, "three errors")
    player.run("sessionStorage.errors = '[]'")
