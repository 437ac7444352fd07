"""Tools for setting the project up and keeping it in order."""

import sys
from pathlib import Path

# The catalogue and the downloader need only the standard library, so set-up can use them too.
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))
