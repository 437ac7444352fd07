"""The pages' links lead somewhere, their commands parse, and their translations keep up."""

import re
import shlex

import pytest
import typer

from binary_matchbox.cli.app import _take_language, _with_command, app
from tests.games import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SPANISH = sorted(ROOT.glob("docs/es/*.md"))


def links(text):
    return re.findall(r"\]\((?!https?:)([^)]+)\)", text)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in links(page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def shape(section):
    """What a translation keeps. 0 and 1 are left out, since "the 1s" are "los unos"."""
    return {
        "depth": len(section) - len(section.lstrip("#")),
        "paragraphs": len(section.strip().split("\n\n")),
        "rows and items": len(re.findall(r"^(\||- |\d+\. )", section, re.MULTILINE)),
        "linked pages": sorted(re.sub(r".*/|#.*", "", link) for link in links(section)),
        "numbers": set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})", "", section))) - {"0", "1"},
    }


@pytest.mark.parametrize("spanish", SPANISH, ids=lambda page: page.name)
def test_a_spanish_page_has_the_shape_of_its_english_twin(spanish):
    original = (ROOT / "docs" / spanish.name).read_text("utf-8")
    translation = spanish.read_text("utf-8")
    assert f"es/{spanish.name}" in links(original)
    assert f"../{spanish.name}" in links(translation)
    sections = (re.split(r"\n(?=#+ )", text) for text in (original, translation))
    for english, translated in zip(*sections, strict=True):
        assert shape(translated) == shape(english), english.partition("\n")[0]


@pytest.mark.parametrize("spanish", SPANISH, ids=lambda page: page.name)
def test_a_spanish_page_links_to_spanish_pages_where_there_are_any(spanish):
    in_english = {f"../{page.name}" for page in SPANISH if page != spanish}
    assert in_english.isdisjoint(link.split("#")[0] for link in links(spanish.read_text("utf-8")))


def test_every_command_is_understood():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    text = text.replace("--port %i", "--port 8255")  # as systemd does
    lines = re.findall(r"(?:^\./|`\./|/bin/binary-)matchbox ([^`#&\n]+)", text, re.MULTILINE)
    assert len(lines) > 30
    group = typer.main.get_command(app)
    for line in lines:
        name, *arguments = _with_command(group, _take_language(shlex.split(line))[1])
        if name != "ARGS":
            group.commands[name].make_context(name, arguments)


def test_every_benchmark_has_its_command_among_the_measurements():
    page = (ROOT / "docs" / "measurements.md").read_text("utf-8")
    scripts = [f for f in ROOT.glob("benchmarks/*.py") if "__main__" in f.read_text("utf-8")]
    assert {f.stem for f in scripts} == set(re.findall(r"-m benchmarks\.(\w+)", page))
