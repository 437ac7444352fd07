"""The pages' links lead somewhere, and their commands are ones that the program takes."""

import re
import shlex

import pytest
import typer

from binary_matchbox.cli.app import _take_language, _with_command, app
from tests.games import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_every_command_is_understood():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    lines = re.findall(r"(?:^|`)\./matchbox ([^`#&\n]+)", text, re.MULTILINE)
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
