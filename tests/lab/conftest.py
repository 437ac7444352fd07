import pytest

from binary_matchbox.lab.contestants import contestants
from binary_matchbox.strategy import shipped
from scripts.build_findings import stored


@pytest.fixture(scope="package")
def players():
    return contestants(shipped())


@pytest.fixture
def findings():
    """The command's figures for the standard game, which a test may alter."""
    return stored()
