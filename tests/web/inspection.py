"""Checks that screens pass axe-core and fit. Set SCREENSHOTS to a folder to keep their pictures."""

import os
from pathlib import Path

import pytest

from tests.games import ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RUN_AXE = """async ([values, enabled]) => (await axe.run({
        runOnly: { type: "tag", values },
        rules: { "color-contrast": { enabled } },
        resultTypes: ["violations"],
    })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""
SPILLING = """[...document.querySelectorAll(".talk, .plate, .dock, .supply")]
    .filter((e) => e.scrollHeight > e.clientHeight + 6 || e.scrollWidth > e.clientWidth + 6)
    .map((e) => e.textContent)"""

SIZES = [(320, 568), (390, 844), (1280, 800), (820, 1180), (1920, 1080), (568, 320)]
EVERY_WAY = [(size, t, lang) for size in SIZES for t in ("light", "dark") for lang in ("en", "es")]
# Each theme and language once, and the longer language on the smallest screen.
ENOUGH = [(SIZES[0], "dark", "es"), (SIZES[1], "light", "en")]
FOLDER = os.environ.get("SCREENSHOTS")
# To save two more tours, that one's window also becomes a desktop's, and a phone's on its side.
RESIZED = {} if FOLDER else {ENOUGH[0]: [SIZES[2], SIZES[-1]]}

in_every_way = pytest.mark.parametrize(
    ("size", "theme", "language"), EVERY_WAY if FOLDER else ENOUGH, ids=str
)


def problems_on(tour, player, way):
    """What is wrong with each screen whose name `tour` yields. `way` is (size, theme, language)."""
    size, theme, language = way
    page, problems = player.page, []
    for name in tour:
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        if FOLDER:
            file = Path(FOLDER, f"{size[0]}-{theme}-{language}-{name}.png")
            page.screenshot(path=file, full_page=not player.sees(".stage, dialog"))
        problems += (f"{name}: {problem}" for problem in _problems(player, with_contrast=True))
        if way in RESIZED:
            for other in RESIZED[way]:
                _resize(page, other)
                problems += (f"{name}, {other}: {problem}" for problem in _problems(player))
            _resize(page, size)
    return problems


def _problems(player, with_contrast=False):
    page = player.page
    found = page.evaluate(RUN_AXE, [STANDARDS, with_contrast]) + page.evaluate(SPILLING)
    too_wide, too_tall = page.evaluate(OVERFLOW)
    if too_wide > 0 or (too_tall > 0 and player.sees(".stage:not(.viewer, .scorekeeper)")):
        found.append(f"scrolls by {too_wide} and {too_tall}")
    return found


def _resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
