"""Someone at the game in a browser, who does what a player would."""

import re
from functools import partial
from pathlib import Path

from binary_matchbox import read_record

AT_REST = ".hand button:enabled, [data-key=pass], .cover:not([aria-disabled]), dialog[open]"
JUMP_MS = 500
ONE_SHORT_ROUND = {"turns": 5, "length": "rounds", "rounds": 1}
TWO_SHORT_ROUNDS = ONE_SHORT_ROUND | {"rounds": 2}
PASSING = re.compile(r"net::ERR_|status of (409|50[234])")
NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
}"""

# A tap on the table cuts short any pause but the cover's.
PRESS_ON = """([goal, atRest]) => {
    const find = (selector) => document.querySelector(selector);
    if (!find(atRest)) {
        find("[data-pausing]")?.dispatchEvent(new PointerEvent("pointerdown"));
        return find("[data-pausing] .cover") ? "covered" : "waiting";
    }
    if (find(goal)) return "arrived";
    const next = ["dialog[open] .primary", ".cover", "[data-key=pass]", ".end:not(.barred)"];
    (next.map(find).find(Boolean) ?? find(".hand button")).click();
    return "pressed";
}"""
UNTIL_STOPPED = f"(wanted) => ({PRESS_ON})(wanted).match(/covered|arrived/)?.[0]"


class Visitor:
    """One who is `hurried` has a fake clock, and moves it past the pauses in the play."""

    def __init__(self, context, hurried):
        self.is_hurried = hurried
        if hurried:
            context.clock.install()
        context.set_default_timeout(15_000)
        self.page = context.new_page()
        self.errors = []
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note(self, message):
        """A profile is kept in the background, at any moment of a test that cuts the network."""
        is_of_profile = "/api/v1/profile" in message.location["url"]
        if message.type == "error" and not (is_of_profile and PASSING.search(message.text)):
            self.errors.append(message.text)

    def forgive(self, text):
        """The browser logs a request that was refused or lost, even if the test meant it to be."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def press(self, name):
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        button.or_(link).last.click()

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def go(self, route):
        self.page.evaluate("(route) => { location.hash = route; }", route)

    def choose(self, **choices):
        """Fills in a form for a new match. Any house rule opens Custom."""
        page = self.page
        if set(choices) - {"A", "B", "player", "leader", "level", "preset", "clock"}:
            page.click("[name=preset][value=custom]")
        for name, value in choices.items():
            if isinstance(value, bool):
                page.set_checked(f"[name={name}]", value)
            elif name in ("A", "B", "player", "target", "rounds"):
                page.fill(f"[name={name}]", str(value))
            else:
                page.click(f"[name={name}][value='{value}']")
                page.wait_for_selector(f"[name={name}][value='{value}']:checked")

    def start(self, route="#/new", **choices):
        if not self.page.url.endswith(route):
            self.page.click(f"[href='{route}']")
        self.choose(**choices)
        self.page.click(".send .primary")
        self.rest()

    def start_two_players(self, **choices):
        self.start("#/new/two", **choices)

    def rest(self, selector=AT_REST):
        """Waits until something is asked of the player."""
        waiting = f"{selector}, [data-pausing]" if self.is_hurried else selector
        while self.page.wait_for_selector(waiting) and not self.sees(selector):
            self.skip_pause()

    def skip_pause(self):
        if self.is_hurried and self.sees("[data-pausing]"):
            self.page.clock.fast_forward(JUMP_MS)

    def place(self):
        self.page.locator(".hand button").first.click()
        self.page.locator(".end:not(.barred)").first.click()

    def pick_swap(self, special=None):
        """Picks this special, or the first on offer, and cards for it."""
        self.page.locator(f"[data-key={special}]" if special else "[data-offered]").first.click()
        while not self.sees("[data-key=confirm]"):
            self.page.locator(".lit[aria-pressed=false]").first.click()

    def step(self):
        """Does the next thing that is asked, without using a special."""
        if self.sees("dialog[open]"):
            self.page.click("dialog .primary")
        elif self.sees(".cover"):
            self.page.click(".cover")
        elif self.sees("[data-key=pass]"):
            self.page.click("[data-key=pass]")
        else:
            self.place()
        self.rest()

    def press_on(self, goal, at_rest):
        """One press toward the goal, from inside the page. It says what came of that."""
        return self.page.evaluate(PRESS_ON, [goal, at_rest])

    def step_until(self, goal):
        """Steps on from inside the page, which takes a third of the time that real taps do."""
        play = partial(self.page.wait_for_function, UNTIL_STOPPED, arg=[goal, AT_REST], polling=5)
        while play().json_value() == "covered":
            self.skip_pause()

    def board(self):
        """All that the table shows, as a screen reader would have it."""
        return self.page.locator("main").aria_snapshot()

    def downloaded_match(self):
        return self.downloaded_record().match

    def downloaded_record(self):
        if self.sees("dialog[open]"):
            self.press("Close")
        self.press("Menu")
        with self.page.expect_download() as download:
            self.press("Download the record")
        return read_record(Path(download.value.path()).read_bytes())
