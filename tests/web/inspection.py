"""Checks that screens pass axe-core and fit. Set SCREENSHOTS to a folder to keep their pictures."""

import os
from pathlib import Path

import pytest

from tests.games import ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# What another size of window can break. A narrow one may hide a control's words.
RULES_OF_LAYOUT = ["target-size", "scrollable-region-focusable", "button-name", "link-name"]
RUN_AXE = """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] }))
    .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""
SPILLING = """[...document.querySelectorAll(".talk, .plate, .dock, .supply")]
    .filter((e) => e.scrollHeight > e.clientHeight + 6 || e.scrollWidth > e.clientWidth + 6)
    .map((e) => e.textContent)"""

SIZES = [(320, 568), (390, 844), (1280, 800), (820, 1180), (1920, 1080), (568, 320)]
EVERY_WAY = [(size, t, lang) for size in SIZES for t in ("light", "dark") for lang in ("en", "es")]
HARDEST = (SIZES[0], "dark", "es")  # the longer language, on the smallest screen
FOLDER = os.environ.get("SCREENSHOTS")

in_every_way = pytest.mark.parametrize(
    ("size", "theme", "language"), EVERY_WAY if FOLDER else [HARDEST], ids=str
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
        found = page.evaluate(RUN_AXE, STANDARDS) + _misfits(player)
        if way == HARDEST and not FOLDER:
            found += _problems_in_other_windows(player)
        problems += (f"{name}: {problem}" for problem in found)
    return problems


def _problems_in_other_windows(player):
    """This saves three more tours. Only what a size or a theme can break is checked again."""
    page = player.page
    _show(page, (390, 844), "dark")
    found = {"on a phone": _misfits(player)}
    _show(page, (568, 320), "dark")
    found["on its side"] = page.evaluate(RUN_AXE, RULES_OF_LAYOUT) + _misfits(player)
    _show(page, (1280, 800), "light")
    rules = [*RULES_OF_LAYOUT, "color-contrast"]
    found["on a light desktop"] = page.evaluate(RUN_AXE, rules) + _misfits(player)
    _show(page, *HARDEST[:2])
    return [f"{where}, {problem}" for where, problems in found.items() for problem in problems]


def _show(page, size, theme):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)


def _misfits(player):
    found = player.page.evaluate(SPILLING)
    too_wide, too_tall = player.page.evaluate(OVERFLOW)
    if too_wide > 0 or (too_tall > 0 and player.sees(".stage:not(.viewer, .scorekeeper)")):
        found.append(f"scrolls by {too_wide} and {too_tall}")
    return found
