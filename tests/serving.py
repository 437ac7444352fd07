"""Real servers on loopback, for the tests of the API and of the browser."""

import re
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from binary_matchbox.cli.strategies import strategy_for
from binary_matchbox.offline import vendor
from binary_matchbox.server.app import create_app
from binary_matchbox.server.infra.database import sqlite_file
from binary_matchbox.server.infra.database.engine import Database
from binary_matchbox.server.infra.http.listener import listen, server_for
from binary_matchbox.server.infra.http.security import Allowed
from binary_matchbox.server.infra.workers.pool import Workers
from binary_matchbox.server.matches.queries import MatchQueries
from tests.server.clients import wait_until

# A browser trusts localhost as it does HTTPS, so plain HTTP needs another name for it.
PLAIN_HOST = "matchbox.test"


class Served:
    """A server in this process. Its next match is dealt from `seed`."""

    def __init__(self, store, url):
        self.store, self.url, self.seed = store, url, "1"


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        Database(file := Path(folder, "empty.sqlite")).close()
        return file.read_bytes()


@contextmanager
def served(database, allowed=None, **settings):
    if isinstance(database, Path) and not database.exists():
        sqlite_file.create(database)
        database.write_bytes(_empty_database())  # which is quicker than running every migration
    settings.setdefault("workers", Workers(in_processes=False))
    settings.setdefault("vendor", vendor.files())
    settings["allowed"] = allowed or Allowed()
    with closing(Database(database)) as opened, listen("127.0.0.1", 0) as socket:
        site = Served(MatchQueries(opened.engine), f"http://127.0.0.1:{socket.getsockname()[1]}")
        site.app = create_app(opened, strategy_for, new_seed=lambda: site.seed, **settings)
        server = server_for(site.app)
        thread = Thread(target=server.run, args=[[socket]])
        thread.start()
        try:
            if "clock" in settings:
                # That clock leaps, which a server that has yet to look would take for an outage.
                wait_until(lambda: site.app.state.matches.timekeeper._uptime._watched_at)
            yield site
        finally:
            server.should_exit = True
            thread.join()


def address_in(output):
    """A server's first line says where it listens."""
    return re.search(r"http://[\d.:]+", output.readline())[0]


@contextmanager
def process_serving(*options, port=0):
    """The real command in a process of its own, which is killed without warning at the end."""
    command = [sys.executable, "-m", "binary_matchbox", "--no-browser", "--port", port, *options]
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = address_in(process.stdout)
            yield process
        finally:
            process.kill()


@contextmanager
def command_serving(port=0):
    with process_serving(port=port) as process:
        yield process.url
