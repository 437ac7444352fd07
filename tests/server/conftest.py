import pytest

from scripts import postgres
from tests.server.clients import client
from tests.serving import served


@pytest.fixture(scope="session")
def cluster():
    with postgres.running() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def on_each_database(request):
    """Runs the test twice, with `database` of each kind."""
    return request.param


@pytest.fixture
def database(request, tmp_path):
    is_either = "on_each_database" in request.fixturenames
    if is_either and request.getfixturevalue("on_each_database") == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return tmp_path / "matches.sqlite"


@pytest.fixture
def site(database):
    with served(database) as site:
        yield site


@pytest.fixture
def http(site):
    with client(site.url) as http:
        yield http


@pytest.fixture(scope="module")
def shared_http(tmp_path_factory):
    """One server for all of a file's tests that change nothing in it."""
    with served(tmp_path_factory.mktemp("shared") / "db") as site, client(site.url) as http:
        yield http
