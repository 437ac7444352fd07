"""Installs the system's packages that the checks need, where that takes no password."""

import os
import subprocess
from pathlib import Path

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def try_to_install(*arguments: str) -> None:
    """Does nothing unless it is root on Debian, and may fail: the caller looks for its program."""
    if IS_ROOT and Path("/etc/debian_version").exists():
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--yes", *arguments]):
            subprocess.run(["apt-get", "-qq", *step], env=quiet, check=False)
