"""Processes to kill. Importing the server takes seconds, so they fork from one that has done it."""

import multiprocessing
import os
from contextlib import contextmanager, redirect_stdout

from binary_matchbox.cli import main
from tests.serving import address_in

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "binary_matchbox.cli",
        "binary_matchbox.server.main",
        "httpx",
        "pytest",
        "sqlalchemy.dialects.postgresql",
        "psycopg",
    ]
)


@contextmanager
def forked_serving(*options, port=0, command=main):
    """The command in a process of its own, which is killed without warning at the end."""
    arguments = [*map(str, ("--no-browser", "--port", port, *options))]
    heard, said = FORKS.Pipe(duplex=False)
    process = FORKS.Process(target=_serve, args=[command, arguments, dict(os.environ), said])
    with said:
        process.start()
    with heard, open(heard.fileno(), closefd=False) as output:
        try:
            process.url = address_in(output)
            yield process
        finally:
            process.kill()
            process.join()


def _serve(command, arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    with open(output.fileno(), "w", closefd=False) as stream, redirect_stdout(stream):
        command(arguments)
