"""Large text, forced colours, other scripts, notches and sound."""

import io

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from playwright.sync_api import expect

from tests.games import ONE_AGAINST_ZERO
from tests.web.inspection import FOLDER
from tests.web.scorekeeping import begin

OUT_OF_REACH = """() => [...document.querySelectorAll(
    document.querySelector("dialog") ? "dialog :is(button, a, input)" : "button, a, input"
)].filter((control) => {
    if (!control.checkVisibility() || control.matches(":disabled, .unseen")) return false;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !control.contains(onTop);
}).map((control) => control.outerHTML.slice(0, 120))"""
SOUNDS = """window.heard = { notes: 0, buzzes: 0 };
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
navigator.vibrate = () => heard.buzzes++;"""
WEIGHT = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def devtools(player, command, **params):
    player.page.context.new_cdp_session(player.page).send(command, params)


def picture(player, selector):
    grey = Image.open(io.BytesIO(player.page.locator(selector).first.screenshot())).convert("L")
    assert len(set(grey.getextrema())) == 2, "It is blank. Is the test marked `painted`?"
    return grey


@pytest.fixture
def at_a_barred_end(site, visit):
    def sit_down(**options):
        site.seed = ONE_AGAINST_ZERO
        player = visit(**options)
        player.start_two_players(leader="A", target=100)
        player.step_until("[data-key=B1]")
        player.step_until(".hand button:enabled")
        player.page.locator(".hand [data-face='1']").first.click()
        player.page.wait_for_selector(".barred")
        return player

    return sit_down


def test_every_control_is_in_reach_with_text_at_twice_its_size(visit):
    player = visit(size=(360, 640), locale="es")
    page = player.page
    devtools(player, "Page.setFontSizes", fontSizes={"standard": 32, "fixed": 26})

    def tour():
        page.wait_for_selector(".home")
        yield "home"
        player.go("#/new")
        player.choose(target=100)
        yield "custom"
        player.start()
        player.step_until("[data-offered]")
        player.pick_swap()
        yield "table"
        page.click("[data-key=menu]")
        yield "menu"
        page.keyboard.press("Escape")
        page.click("[data-key=cancel]")
        player.step_until("dialog[open]")
        yield "result"
        for route, selector in (("learn/behind", ".teacher"), ("example", ".stepper")):
            player.go(f"#/{route}")
            page.wait_for_selector(selector)
            yield route[:5]
        player.go("#/score")
        begin(player, preset="standard")
        yield "scorekeeper"

    problems = []
    for name in tour():
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        if FOLDER:
            page.screenshot(path=f"{FOLDER}/large-{name}.png")
        problems += (f"{name}: {control}" for control in page.evaluate(OUT_OF_REACH))
    assert problems == []


@pytest.mark.painted
def test_with_forced_colours_a_barred_end_and_the_race_still_show(at_a_barred_end):
    player = at_a_barred_end(forced_colors="active")
    style = "(end) => [end.textContent, getComputedStyle(end).outlineStyle]"
    assert player.page.eval_on_selector(".barred", style) == ["×", "none"]
    assert player.page.eval_on_selector(".end:not(.barred)", style) == ["3", "solid"]
    darkest, lightest = picture(player, ".track").getextrema()
    assert lightest - darkest > 200


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.painted
def test_forced_dark_leaves_the_cards_as_they_are(visit, theme):
    player = visit("#/rules", color_scheme="dark" if theme == "light" else "light")
    player.press("Switch between light and dark")
    before = picture(player, "figure [data-face='1']")
    devtools(player, "Emulation.setAutoDarkModeOverride", enabled=True)
    change = ImageChops.difference(picture(player, "figure [data-face='1']"), before)
    assert ImageStat.Stat(ImageOps.crop(change, 5)).mean[0] < 3  # of 255, inside its edges


def test_names_that_run_leftward_stay_on_their_own_sides(visit):
    player = visit()
    player.start_two_players(A="דנה", B="سلمى")
    player.go("#/")
    lefts = """(element, words) => words.map((word) => {
        const [range, text] = [new Range(), element.firstChild];
        range.setStart(text, text.data.indexOf(word));
        range.setEnd(text, text.data.indexOf(word) + 1);
        return range.getBoundingClientRect().left;
    })"""
    line = player.page.locator(".hero small", has_text="Round")
    positions = line.evaluate(lefts, ["דנה", "and", "سلمى", "·", "Round"])
    assert positions == sorted(positions)
    assert "\u2068سلمى\u2069 · Round" in line.text_content()


def test_on_its_side_a_phones_notch_hides_nothing(at_a_barred_end):
    player = at_a_barred_end(size=(844, 390))
    insets = {"left": 47, "right": 47, "bottom": 21}
    devtools(player, "Emulation.setSafeAreaInsetsOverride", insets=insets)
    for part in player.page.locator(".tray, .stage :is(a, button)").all():
        box = part.bounding_box()
        assert box["x"] >= 47
        assert box["x"] + box["width"] <= 844 - 47
        assert box["y"] + box["height"] <= 390 - 21


def test_safari_says_that_it_forgets_and_others_do_not(visit):
    player = visit()
    player.start()
    player.go("#/")
    expect(player.page.locator(".matches")).not_to_contain_text("seven days")
    player.page.add_init_script("Object.defineProperty(navigator, 'vendor', { value: 'Apple' })")
    player.page.reload()
    expect(player.page.locator(".matches")).to_contain_text("seven days")


def test_a_card_sounds_and_buzzes_until_one_tap_turns_that_off(visit):
    player = visit()
    page = player.page
    page.evaluate(f"() => {{ {SOUNDS} }}")
    player.start(leader="A")
    player.step_until("[data-key=A4]")
    assert all(page.evaluate("Object.values(heard)"))
    player.press("Sound")
    before = page.evaluate("heard")
    player.step_until("[data-key=A16]")
    assert page.evaluate("heard") == before


def test_cards_are_as_large_as_the_turn_allows(visit):
    player, widths = visit(), []
    player.start()
    for place in (4, 32, 128):
        player.step_until(f"[data-key=A{place}]")
        widths.append(player.page.locator("[data-key=A1]").bounding_box()["width"])
    assert widths[0] > 60 > widths[1] > widths[2] > 40


@pytest.mark.unbundled
def test_home_weighs_under_150_kb_with_its_typefaces_and_loads_no_other_screen(visit):
    page = visit(hurried=False, locale="es").page
    page.wait_for_selector(".hero")
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert sum(name.endswith(".woff2") for name in loaded) == 3
    assert not [name for name in loaded if "/board/" in name]
    assert page.evaluate(WEIGHT) < 150_000
