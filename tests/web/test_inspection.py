"""The tours' inspection finds what it is there for, even in a page that is not painted."""

from tests.web.inspection import HARDEST, problems_on

FAULTS = """() => {
    const [pale, wordless] = ["p", "button"].map((tag) => document.createElement(tag));
    pale.textContent = "Too pale to read";
    pale.style.cssText = "color: #eee; background: #fff";
    wordless.style.cssText = "width: 3000px; height: 44px";
    document.querySelector("main").prepend(pale, wordless);
}"""


def test_pale_words_a_nameless_button_and_a_wide_page_are_found_in_each_window(visit):
    size, theme, language = HARDEST
    player = visit("#/rules", size=size, color_scheme=theme, locale=language)
    player.page.wait_for_selector("figure")
    player.page.evaluate(FAULTS)
    found = problems_on(["rules"], player, HARDEST)
    for window, faults in {
        "": ["color-contrast", "button-name", "scrolls"],
        "on a phone, ": ["scrolls"],
        "on its side, ": ["button-name", "scrolls"],
        "on a light desktop, ": ["color-contrast", "button-name", "scrolls"],
    }.items():
        for fault in faults:
            assert any(one.startswith(f"rules: {window}{fault}") for one in found), (window, fault)
