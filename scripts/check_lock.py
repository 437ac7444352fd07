"""Fails if `uv.lock` no longer matches `pyproject.toml`."""

import os
import subprocess
import sys

from .environment import ROOT
from .installer import uv_program


def main() -> None:
    # The lock names PyPI, so uv would call it stale if it heard of a mirror.
    plain = {name: text for name, text in os.environ.items() if not name.startswith("UV_")}
    options = ["--check", "--offline", "--no-config", "--no-cache", "--python", sys.executable]
    command = [uv_program(), "lock", *options]
    if subprocess.run(command, cwd=ROOT, env=plain, capture_output=True, check=False).returncode:
        sys.exit("uv.lock does not match pyproject.toml: run uv lock, with PyPI as the index")


if __name__ == "__main__":
    main()
