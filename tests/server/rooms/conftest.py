import pytest

from tests.server.rooms.clients import SetClock
from tests.serving import served


@pytest.fixture
def clock():
    return SetClock()


@pytest.fixture
def site(database, clock):
    with served(database, clock=clock) as site:
        yield site
