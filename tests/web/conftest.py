import pytest
from playwright.sync_api import sync_playwright

from scripts.web_tools import chromium
from tests.serving import served
from tests.web.visitor import Visitor

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def site(tmp_path):
    with served(tmp_path / "matches.sqlite") as site:
        yield site


@pytest.fixture
def visit(browser, site):
    """Opens the game in a new browser profile. Any error in its console fails the test."""
    visitors = []

    def visit(route="", *, url=None, size=(390, 844), hurried=True, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB"} | options
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        visitors.append(Visitor(context, hurried))
        visitors[-1].page.goto(f"{url or site.url}/{route}")
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
