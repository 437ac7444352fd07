"""Runs the server as the main work of a process, until it is told to stop."""

import gc
import signal
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress

from binary_matchbox.strategy.library import Solved

from .app import create_app
from .infra.database.engine import Database
from .infra.http.listener import server_for
from .infra.http.security import Allowed
from .infra.logs import log, start_logging

OPEN_FILES = 16_384
SWITCH_SECONDS = 0.0005  # how long the event loop and the database's threads wait for each other


def run(
    listener: socket.socket,
    database: Database,
    strategy_for: Solved,
    vendor: Mapping[str, bytes],
    allowed: Allowed,
    shared_url: str | None,
    verbose: bool,
    offers_ratings: bool = True,
) -> None:
    start_logging(verbose)
    allow_many_connections()
    # Uvicorn stops cleanly, and then sends itself the signal again.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    app = create_app(
        database,
        strategy_for,
        vendor,
        allowed,
        shared_url=shared_url,
        offers_ratings=offers_ratings,
    )
    with suppress(KeyboardInterrupt):
        log.info("Serving from %s", database.name)
        _collect_garbage_seldom()
        sys.setswitchinterval(SWITCH_SECONDS)
        server_for(app).run([listener])
    signal.signal(signal.SIGTERM, previous)
    log.info("Stopped")
    if app.state.shutdown.has_failed:
        sys.exit(1)


def _collect_garbage_seldom() -> None:
    """A full collection walks every live match and connection, and all moves wait for it."""
    gc.freeze()
    gc.set_threshold(700, 10, 1000)  # the young ones stay small, and so short


def allow_many_connections() -> None:
    """Many systems start a process with room for 1,024 open files, or fewer."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
