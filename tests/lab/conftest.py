import pytest

from binary_matchbox.lab.cast import cast
from binary_matchbox.strategy import shipped
from scripts.build_findings import stored


@pytest.fixture(scope="package")
def players():
    return cast(shipped())


@pytest.fixture
def findings():
    """The command's figures for the standard game, which a test may alter."""
    return stored()
