"""The real command, serving from a folder of its own."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def running_from(source: Path | None) -> dict[str, str]:
    """The environment in which the package is that copy of it, or else the installed one."""
    return dict(os.environ) | ({"PYTHONPATH": str(source)} if source else {})


@contextmanager
def serving(folder: str, source: Path | None = None) -> Iterator[tuple[str, int]]:
    """Its address, and the id of its process."""
    command = [sys.executable, "-m", "binary_matchbox", "serve", "--no-browser", "--port", "0"]
    places = {"BINARY_MATCHBOX_DATA": folder, "BINARY_MATCHBOX_DATABASE": ""}
    environment = running_from(source) | places
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            yield re.findall(r"http\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()
