import re
import subprocess
import sys

import pytest

from tests.games import ROOT

pytestmark = pytest.mark.solver


def test_a_little_self_play_makes_the_agent_less_exploitable():
    command = [sys.executable, ROOT / "examples/self_play.py", "--rounds=6000", "--reports=1"]
    output = subprocess.check_output(command, text=True)
    (untrained, _), (_, trained) = re.findall(r"([\d.]+) to ([\d.]+)", output)
    assert float(trained) < float(untrained) - 10
