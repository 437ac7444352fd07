"""Someone at the game in a browser, who does what a player would."""

from pathlib import Path

from binary_matchbox import read_record

AT_REST = ".hand button:enabled, [data-key=pass], .cover:not([aria-disabled]), dialog[open]"

# The pauses that let a person follow the computer would only slow a test down.
HURRY = "{ const later = setTimeout; window.setTimeout = (f, ms) => later(f, ms < 900 ? 0 : ms); }"


class Visitor:
    def __init__(self, context, hurried):
        if hurried:
            context.add_init_script(HURRY)
        context.set_default_timeout(15_000)
        self.page = context.new_page()
        self.errors = []
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def forgive(self, text):
        """The browser logs a request that was refused or lost, even if the test meant it to be."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def press(self, name):
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        button.or_(link).last.click()

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def start(self, button=".new-match .primary", *, leader=None, **fields):
        if leader or fields:
            self.page.click(".options summary")
        if leader:
            self.page.check(f"[name=leader][value={leader}]")
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", str(value))
        self.page.click(button)
        self.rest()

    def start_two_players(self, **options):
        self.start(".new-match > .pair button", **options)

    def rest(self):
        self.page.wait_for_selector(AT_REST)

    def place(self):
        self.page.locator(".hand button").first.click()
        self.page.locator(".end:not(.barred)").first.click()

    def pick_swap(self, special=None):
        """Picks this special, or the first on offer, and cards for it."""
        self.page.locator(f"[data-key={special}]" if special else "[data-offered]").first.click()
        while not self.sees("[data-key=confirm]"):
            self.page.locator(".lit[aria-pressed=false]").first.click()

    def step(self):
        self.act()
        self.rest()

    def act(self):
        """Does the next thing that is asked, without using a special."""
        if self.sees("dialog[open]"):
            self.page.click("dialog .primary")
        elif self.sees(".cover"):
            self.page.click(".cover")
        elif self.sees("[data-key=pass]"):
            self.page.click("[data-key=pass]")
        else:
            self.place()

    def step_until(self, selector):
        while not self.sees(selector):
            self.step()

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
