import re
from contextlib import closing
from pathlib import Path

import pytest
from starlette.responses import Response
from starlette.routing import Route

from binary_matchbox.offline.contents import WEB
from tests.engines import drivers
from tests.engines.player import PATIENCE_SECONDS, Player
from tests.games import ONE_AGAINST_ZERO
from tests.offline.hosting import FileHost, lightly_built
from tests.serving import served

MAIN = "js/main.js"
WINDOW = (500, 900)  # as narrow as Firefox goes


def witnessed_main():
    return Path(__file__).with_name("witness.js").read_bytes() + (WEB / MAIN).read_bytes()


@pytest.fixture(scope="package", params=[drivers.firefox, drivers.webkit])
def browser(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")  # Selenium fetches no driver of its own
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        with request.param(tmp_path_factory.mktemp("home")) as driver:
            driver.command_executor.client_config.timeout = PATIENCE_SECONDS
            driver.set_window_size(*WINDOW)
            yield driver


@pytest.fixture
def host(tmp_path):
    with closing(FileHost(tmp_path / "host")) as host:
        (host.root / "index.html").write_text('<link rel="icon" href="data:,">Another site')
        yield host


@pytest.fixture
def server(tmp_path):
    with served(tmp_path / "matches.sqlite") as site:
        site.seed = ONE_AGAINST_ZERO
        main = Route(f"/{MAIN}", lambda _: Response(witnessed_main(), media_type="text/javascript"))
        site.app.router.routes.insert(0, main)
        yield f"{site.url}/"


@pytest.fixture
def offline(host):
    host.publish(lightly_built(game={MAIN: witnessed_main()}))
    return host.url


@pytest.fixture
def edition(request):
    """The server's address, unless a test names the fixture `offline`."""
    return request.getfixturevalue("offline" if "offline" in request.fixturenames else "server")


@pytest.fixture
def player(browser, edition, request):
    """Each test has a port, and so storage, of its own. Any JavaScript error fails it."""
    player = Player(browser, edition, re.sub(r"\W+", "-", request.node.name).strip("-"))
    player.open()
    yield player
    player.screenshot("end")
    errors = player.errors()
    browser.get("about:blank")
    assert errors == []
