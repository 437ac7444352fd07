import pytest
from playwright.sync_api import expect

from binary_matchbox import Ending, HouseRules, Special, Swap
from binary_matchbox.locale import translate
from binary_matchbox.rules import PRESETS
from tests.games import ONE_AGAINST_ZERO
from tests.web.visitor import ONE_SHORT_ROUND

ENDING = ".score-sheet"


def moves_of(match, seat=0):
    return [s.move for round in match.rounds.values() for s in round.history if s.seat == seat]


def test_a_whole_match_is_played_by_clicking_with_every_special(visit):
    player = visit()
    player.start()
    used = set()
    while not player.sees(ENDING):
        wanted = [
            s for s in Special if s not in used and player.sees(f"[data-key={s}][data-offered]")
        ]
        if wanted:
            used.add(wanted[0])
            player.pick_swap(wanted[0])
            player.page.click("[data-key=confirm]")
            player.rest()
        elif used == set(Special):
            player.step_until(ENDING)
        else:
            player.step()
    shown = player.page.locator("tfoot td").all_inner_texts()
    match = player.downloaded_match()
    assert tuple(map(int, shown)) == match.totals
    assert max(match.totals) >= 1000
    assert {move.special for move in moves_of(match) if isinstance(move, Swap)} == set(Special)


def test_a_whole_match_is_played_by_keyboard_alone(visit):
    player = visit()
    page = player.page

    def tab_to(selector):
        for _ in range(30):
            if page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    for control, keys in (
        ("[href='#/new']", ["Enter"]),
        ("[name=preset]", ["ArrowRight"] * 3),  # to the quick rules
        (".send .primary", ["Enter"]),
    ):
        page.wait_for_selector(control)
        tab_to(control)
        for key in keys:
            page.keyboard.press(key)
    player.rest()
    decisions = 0
    while not player.sees(ENDING):
        # Wherever the focus has been left, Enter does the next thing.
        if player.sees("[data-key=pass]"):
            decisions += 1
            if decisions % 2:
                tab_to("[data-key=pass]")
            else:
                page.keyboard.press("Enter")
                while not player.sees("[data-key=confirm]"):
                    tab_to(".lit[aria-pressed=false]")
                    page.keyboard.press("Space")
        elif not player.sees("dialog[open], .end"):
            page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        player.rest()
    match = player.downloaded_match()
    assert match.outcome
    assert match.rules == PRESETS["quick"]
    assert any(isinstance(move, Swap) for move in moves_of(match))


def test_digits_and_arrows_place_a_card_and_a_barred_end_says_why(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit()
    player.start(leader="A")
    for key in ("1", "ArrowRight"):
        player.page.keyboard.press(key)
    player.rest()
    player.press("Menu")
    for key in ("Escape", "1", "ArrowLeft"):
        player.page.keyboard.press(key)
    expect(player.page.locator(".prompt")).to_contain_text("may not go on the left")
    expect(player.page.get_by_role("button", name="Left end: not allowed")).to_be_visible()
    expect(player.page.get_by_role("button", name="Right end: 3")).to_be_visible()


def test_a_card_is_dragged_to_an_end_with_the_animations_on(site, visit):
    site.seed = ONE_AGAINST_ZERO
    player = visit(reduced_motion="no-preference")
    player.start(leader="A")
    page, box = player.page, player.page.locator(".hand button >> nth=0").bounding_box()

    def drag_to(x, y):
        page.mouse.move(box["x"] + 20, box["y"] + 20)
        page.mouse.down()
        page.mouse.move(x, y, steps=5)
        page.mouse.up()

    drag_to(box["x"] + 20, box["y"] - 10)
    assert not player.sees(".row .card, [data-ghost]")
    end = page.locator(".end").bounding_box()
    drag_to(end["x"] - 15, end["y"] + 40)
    expect(page.locator("[data-key=A1]")).to_have_attribute("data-face", "1")
    player.rest()
    assert player.sees("[data-key=B1]")


def test_a_special_shows_both_scores_and_a_burn_is_named(visit):
    player = visit("#/learn/delta")
    for key in ("delta", "B4", "A8"):
        player.page.click(f"[data-key={key}]")
    expect(player.page.locator(".prompt")).to_have_text(
        "Swap? You would have 10, and your rival 0."
    )
    for key in ("A8", "A2"):
        player.page.click(f"[data-key={key}]")
    expect(player.page.locator(".prompt")).to_contain_text("only uses Delta up")
    expect(player.page.locator("[data-key=confirm]")).to_have_text("Burn")


def test_two_people_never_see_each_others_hand(visit):
    player = visit()
    player.start_two_players(A="Ana", B="Bea", **ONE_SHORT_ROUND)
    covers = 0
    while not player.sees(ENDING):
        assert not player.sees(".small-hand .card:not([data-face='?'])")
        if player.sees(".cover"):
            covers += 1
            assert not player.sees(".hand .card, .end")
            assert "You hold" not in player.page.get_by_role("log").text_content()
        elif not player.sees("dialog[open]"):
            mover = player.page.locator("[data-moving]").get_attribute("data-seat")
            assert player.page.locator(".board").get_attribute("data-seat") == mover
        player.step()
    assert covers >= 8


def test_resigning_asks_first_and_a_rematch_keeps_the_options(visit):
    player = visit()
    player.start(burns=False)
    for name in ("Menu", "Resign", "Play on", "Menu", "Resign", "Yes, resign"):
        player.press(name)
    expect(player.page.locator("dialog h2")).to_have_text("You gave up. Wick wins the match.")
    assert player.downloaded_match().outcome.reason is Ending.RESIGNATION
    for name in ("Close", "See the result", "Rematch"):
        player.press(name)
    player.page.wait_for_selector(".hand button:enabled")
    rematch = player.downloaded_record()
    assert (rematch.match.rules, rematch.match.outcome) == (HouseRules(burns=False), None)
    assert rematch.names == ("", "Computer (casual)")
    player.page.goto(player.page.url.partition("#")[0])
    expect(player.page.locator(".matches small")).to_contain_text(["Round 1", "Wick won"])


def test_the_sums_can_be_hidden(visit):
    player = visit()
    player.start()
    player.step_until(".sum:not(:empty)")
    player.press("Menu")
    player.page.get_by_label("Show the sums").uncheck()
    player.press("Close")
    player.step_until(".hand button:enabled")
    player.page.locator(".hand button").first.click()
    assert not player.sees(".sum, .score")
    assert set(player.page.locator(".end:not(.barred)").all_inner_texts()) == {"+"}
    assert "=" not in player.board()


def test_a_name_stays_text(visit):
    player, name = visit(), "<img src=x>{seat}$&"
    player.start_two_players(A=name, leader="A")
    expect(player.page.locator(".prompt")).to_have_text(f"Pass the device to {name}.")
    assert not player.sees("img")


@pytest.mark.parametrize(("tags", "language"), [(["esu", "en"], "en"), (["enq", "ES-419"], "es")])
def test_only_a_whole_subtag_names_a_language(visit, tags, language):
    page = visit().page
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {tags} }})")
    page.reload()
    expect(
        page.get_by_role("button", name=translate(language, "web.other_language"))
    ).to_be_visible()


def test_the_language_follows_the_browser_and_the_switch_is_remembered(visit):
    player = visit(locale="es-MX")
    expect(player.page.locator("html")).to_have_attribute("lang", "es")
    player.go("#/new")
    player.choose(A="Ana", phi=False)
    player.press("English")
    expect(player.page.get_by_label("Your name")).to_have_value("Ana")
    expect(player.page.get_by_label("Phi")).not_to_be_checked()
    player.page.reload()
    expect(player.page.get_by_role("button", name="Play Wick")).to_be_visible()
