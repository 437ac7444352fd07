"""Someone at the game in Firefox or WebKit. Set SCREENSHOTS to a folder to keep pictures."""

import json
import os
from pathlib import Path

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

HAND, END, PASS = ".hand button", ".end:not(.barred)", "[data-key=pass]"
COVER, READY_COVER = ".cover", ".cover:not([aria-disabled=true])"
AT_REST = f"{HAND}:enabled, {PASS}, {READY_COVER}, dialog[open]"

PATIENCE_SECONDS = 120  # Python is slow to start in a browser on a busy machine
SCREENSHOTS = os.environ.get("SCREENSHOTS")


def start_match(player, *, two_players):
    """From Home. Nothing else here knows how that is laid out."""
    player.click("[href='#/new/two']" if two_players else "[href='#/new']")
    player.click(".send .primary")


class Player:
    def __init__(self, driver, url, name):
        self.driver, self.url, self.name = driver, url, name
        self.is_hurried = True

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def until(self, condition, what):
        redrawn = [StaleElementReferenceException, ElementClickInterceptedException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.03, redrawn)
        return wait.until(lambda _: condition() or self.skip_pause(), f"waiting for {what}")

    def skip_pause(self):
        if self.is_hurried:
            self.run("if (document.querySelector('[data-pausing]')) witness.skip(500)")

    def wait_for(self, selector):
        self.until(lambda: self.count(selector), selector)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"a click on {selector}")

    def open(self):
        """Loads Home afresh. Firefox's reload would bypass the service worker."""
        self.driver.get("about:blank")
        self.driver.get(self.url)
        self.until(lambda: self.run("return 'witness' in window"), "main.js to run")
        self.is_hurried = True

    def start(self, *, two_players):
        start_match(self, two_players=two_players)
        self.wait_for(AT_REST)

    def place(self):
        cards = self.count(".row .card")
        self.click(f"{HAND}:enabled")
        self.click(END)
        self.until(lambda: self.count(".row .card") > cards, "the card to land")

    def play_until(self, goal):
        """Does whatever is asked next, without using a special."""

        def step():
            # In one look, since the page moves on between two.
            arrived, button, hand = self.run(
                "return [...arguments].map((selector) => document.querySelector(selector))",
                *(goal, f"{READY_COVER}, {PASS}", f"{HAND}:enabled"),
            )
            if arrived:
                return True
            if button:
                button.click()
            elif hand:
                self.place()
            return False

        self.until(step, goal)

    def double_tap(self, selector, gap):
        """Two taps on one spot, whatever comes to lie there. Returns the seconds between them."""
        self.run("witness.taps = []")
        taps = ActionChains(self.driver, duration=0).move_to_element(self.find(selector))
        taps.click().pause(gap).click().perform()
        self.until(lambda: self.run("return witness.taps.length") == 2, "both taps")
        return self.run("return (witness.taps[1] - witness.taps[0]) / 1000")

    def errors(self):
        return json.loads(self.run("return sessionStorage.errors"))

    def screenshot(self, moment):
        if SCREENSHOTS:
            Path(SCREENSHOTS).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(Path(SCREENSHOTS, f"{self.name}-{moment}.png"))
