"""The real command, serving from a folder of its own."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def serving(folder: str) -> Iterator[tuple[str, int]]:
    """Its address, and the id of its process."""
    command = [sys.executable, "-m", "binary_matchbox", "serve", "--no-browser", "--port", "0"]
    environment = os.environ | {"BINARY_MATCHBOX_DATA": folder, "BINARY_MATCHBOX_DATABASE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            yield re.findall(r"http\S+", server.stdout.readline())[0], server.pid
        finally:
            server.terminate()
