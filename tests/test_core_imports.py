import subprocess
import sys

from tests.games import ROOT

CORE = ("players.duel", "protocol", "table", "wording", "operations", "certificate")


def test_the_core_needs_only_the_standard_library():
    # -S leaves out site-packages, so any other import fails.
    imports = "; ".join(f"import binary_matchbox.{name}" for name in CORE)
    result = subprocess.run([sys.executable, "-S", "-c", imports], cwd=ROOT / "src", check=False)
    assert result.returncode == 0
