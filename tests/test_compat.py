"""The check that holds the client to the oldest browsers that it supports."""

import json
import re
import subprocess

import pytest

from scripts import web_tools
from tests.games import ROOT

# Each sample's kind and text, and the feature that it must be caught for.
TOO_NEW = [
    ("css", "a { color: light-dark(red, blue) }", "light-dark"),
    ("css", ":root { --ink: light-dark(red, blue) }", "light-dark"),
    ("css", "a { color: var(--ink, light-dark(red, blue)) }", "light-dark"),
    ("css", "a { color: rgb(from red r g b / 50%) }", "relative_syntax"),
    ("css", "a { &:hover { color: red } }", "nesting"),
    ("css", "a { .b { color: red } }", "nesting"),
    ("css", "a { b:hover { color: red } }", "nesting"),
    ("css", "a { @media (width > 1px) { color: red } }", "nesting"),
    ("css", 'a::before { content: "x" / "" }', "alt_text"),
    ("css", "a { user-select: none } b { -webkit-user-select: none }", "user-select"),
    ("css", "a { backdrop-filter: blur(1px) }", "backdrop-filter"),
    ("css", "a { transition-timing-function: linear(0, 1) }", "linear-function"),
    ("css", "a { width: round(1px, 2px) }", "round"),
    ("css", "a { width: 1cap }", "cap"),
    ("css", "@starting-style { a { opacity: 0 } }", "starting-style"),
    ("css", "@media (scripting: none) { a { opacity: 0 } }", "scripting"),
    ("css", "@container style(--a: 1) { a { opacity: 0 } }", "style_queries_for_custom_properties"),
    ("css", "a:popover-open { color: red }", "popover-open"),
    ("css", "[popover] { color: red }", "popover"),
    ("css", "@supports (color: red) { a { field-sizing: content } }", "field-sizing"),
    ("js", "Promise.withResolvers();", "withResolvers"),
    ("js", "Object.groupBy([], String);", "groupBy"),
    ("js", "const { groupBy } = Map;", "groupBy"),
    ("js", "AbortSignal.any([]);", "any_static"),
    ("js", "const seen = new Set([1]); seen.union(seen);", "union"),
    ("js", "Set.prototype.union;", "union"),
    ("js", "new Map().keys().map(String);", "map"),
    ("js", "new Uint8Array().toBase64();", "toBase64"),
    ("js", 'document.querySelector("dialog")?.showPopover();', "showPopover"),
    ("js", "(element) => element.showPopover();", "showPopover"),
    ("js", "requestIdleCallback(String);", "requestIdleCallback"),
    ("js", "requestIdleCallback?.(String);", "requestIdleCallback"),
    ("js", "window.requestIdleCallback(String);", "requestIdleCallback"),
    ("js", "Temporal.Now;", "Temporal"),
    ("js", 'URL.canParse("");', "canParse_static"),
    ("js", "/[a]/v;", "unicodeSets"),
    ("js", 'new RegExp("[a]", "gv");', "unicodeSets"),
    ("js", "/(?i:a)/;", "modifier"),
    ("js", 'import a from "./a.json" with { type: "json" };', "import_attributes"),
    ("js", 'import("./a.json", { with: { type: "json" } });', "import_attributes"),
    ("js", "using a = null;", "using"),
    ("js", "navigator.vibrate(1); // compat:", "vibrate"),
    ("js", "String(); // compat: only this line\nnavigator.share({});", "share"),
]

CLEAN_CSS = """
@font-face { font-family: A; src: url(a.woff2); font-display: swap }
@keyframes fade { from { opacity: 0 } }
@media (width > 1px) { a:has(b) { color: color-mix(in srgb, red, blue); height: 1dvh } }
@supports (field-sizing: content) { a { field-sizing: content } }
a { -webkit-user-select: none; user-select: none; aspect-ratio: 1 / 2; content: "{/}" }
a { text-wrap: balance; -webkit-tap-highlight-color: red; forced-color-adjust: none }
a { accent-color: red; scrollbar-width: thin; scrollbar-color: red blue }
a { backdrop-filter: blur(1px); /* compat: it is only decoration */ }
"""
CLEAN_JS = """
const own = { union() {}, showPopover() {} };
own.union(own.showPopover(), [1].toSorted().map(String), /v/u, AbortSignal.timeout(1));
(requestIdleCallback) => requestIdleCallback();
(untyped) => untyped.map(String);
navigator.vibrate?.(1);
// compat: the button is there only if this is
navigator.share({});
"""


def check(folder):
    command = web_tools.compat_command(folder)
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture(scope="module")
def caught(tmp_path_factory):
    """Each sample's number, with each feature that it was caught for."""
    folder = tmp_path_factory.mktemp("samples")
    for number, (kind, text, _) in enumerate(TOO_NEW):
        (folder / f"{number}.{kind}").write_text(text)
    done = check(folder)
    assert (done.returncode, done.stderr) == (1, "")
    return re.findall(r"(\d+)\.\w+:\d+: \S+\.(\S+) is not in", done.stdout)


@pytest.mark.parametrize("number", range(len(TOO_NEW)), ids=[text for _, text, _ in TOO_NEW])
def test_what_is_too_new_is_caught(caught, number):
    assert (str(number), TOO_NEW[number][2]) in caught


def test_what_is_old_enough_or_harmless_or_tested_for_passes(tmp_path):
    (tmp_path / "clean.css").write_text(CLEAN_CSS)
    (tmp_path / "clean.js").write_text(CLEAN_JS)
    done = check(tmp_path)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_a_folder_with_nothing_to_check_fails(tmp_path):
    done = check(tmp_path)
    assert done.returncode == 1
    assert "has no CSS or JavaScript" in done.stderr


def test_the_manual_names_the_same_browsers():
    queries = json.loads((ROOT / "package.json").read_bytes())["browserslist"]
    oldest = dict(query.split(" >= ") for query in queries)
    page = (ROOT / "docs" / "browser.md").read_text("utf-8")
    named = re.findall(r"\b(Safari|Chrome|Firefox)\s+(\d+(?:\.\d+)?)", page)
    assert set(named) == {(name, oldest[name.lower()]) for name in ("Safari", "Chrome", "Firefox")}
    assert (oldest["ios_saf"], oldest["edge"]) == (oldest["safari"], oldest["chrome"])
