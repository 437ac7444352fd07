import pytest

from tests.playtest.generated import brief_self_play


@pytest.fixture(autouse=True)
def _brief_self_play():
    with brief_self_play():
        yield
