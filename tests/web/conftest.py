import subprocess
from contextlib import ExitStack, closing
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from binary_matchbox.offline.contents import WEB
from binary_matchbox.server.infra.http.security import Allowed
from binary_matchbox.server.site import pages
from scripts.web_tools import chromium, command
from tests.offline.hosting import FileHost, built
from tests.serving import PLAIN_HOST, served
from tests.web.inspection import FOLDER
from tests.web.offline import give_snapshot
from tests.web.visitor import Visitor

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
ON_LOOPBACK = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
# Optimising all of Pyodide would take a third of each start, and few tests last until it pays.
PLAIN_CODE = ["--js-flags=--wasm-tiering-budget=400000000"]
# With no memory for tiles, pages are laid out and take clicks, but no pixel is worked out.
UNPAINTED = ["--force-gpu-mem-available-mb=0"]

PATIENCE_MS = 90_000  # Python is slow to start in a browser on a busy machine

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def launch():
    with sync_playwright() as playwright, ExitStack() as browsers:

        @cache
        def launch(paints):
            flags = QUIET + ON_LOOPBACK + PLAIN_CODE + ([] if paints else UNPAINTED)
            browser = playwright.chromium.launch(executable_path=chromium(), args=flags)
            return browsers.enter_context(closing(browser))

        yield launch


@pytest.fixture
def browser(request, launch):
    return launch(paints=bool(FOLDER or request.node.get_closest_marker("painted")))


@pytest.fixture(scope="package")
def bundle(tmp_path_factory):
    file = tmp_path_factory.mktemp("bundle") / "main.js"
    options = ["--bundle", "--format=esm", "--log-level=error", f"--outfile={file}"]
    subprocess.run(command("esbuild/bin/esbuild", str(WEB / "js/main.js"), *options), check=True)
    return file


@pytest.fixture(autouse=True)
def bundled_client(request, monkeypatch):
    """Fetching a hundred modules would take half of most tests, so servers send them as one."""
    if not request.node.get_closest_marker("unbundled"):
        monkeypatch.setitem(pages._own_files(), "/js/main.js", request.getfixturevalue("bundle"))


@pytest.fixture
def site(tmp_path):
    with served(tmp_path / "matches.sqlite", Allowed((PLAIN_HOST,))) as site:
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


@pytest.fixture
def published():
    return built()


@pytest.fixture
def host(tmp_path, published):
    """A plain file host, with the offline site under a sub-path."""
    with closing(FileHost(tmp_path / "host")) as host:
        host.publish(published)
        (host.root / "index.html").write_text('<link rel="icon" href="data:,">Another site')
        yield host


@pytest.fixture
def open_site(visit, host):
    """Opens the offline site in a new profile, after running these scripts in the page.

    A first visit takes longer than most tests do. One who is `returning` has a snapshot of Python
    to start from, and makes no copy of the site unless it is `kept`.
    """

    def open_site(*scripts, route="", returning=False, kept=False, **options):
        workers = "block" if returning and not kept else "allow"
        player = visit(url=host.origin, service_workers=workers, **options)
        player.page.context.set_default_timeout(PATIENCE_MS)
        if returning:
            give_snapshot(player.page, host)
        for script in scripts:
            player.page.context.add_init_script(script)
        player.page.goto(host.url + route)
        return player

    return open_site
