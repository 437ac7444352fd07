"""Runs the server as the main work of a process, until it is told to stop."""

import gc
import logging
import signal
import socket
import sys
from contextlib import closing, suppress

from .app import create_app
from .database import shown
from .guard import Allowed
from .host import Host
from .listening import server_for
from .logs import log
from .workers import Workers

OPEN_FILES = 16_384
SWITCH_SECONDS = 0.001  # how long the event loop waits, each time, for a computer that is thinking


def run(
    listener: socket.socket, host: Host, allowed: Allowed, shared_url: str | None, verbose: bool
) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO if verbose else logging.WARNING)
    allow_many_connections()
    # Uvicorn stops cleanly, and then sends itself the signal again.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Workers(host.strategy_for)) as workers, suppress(KeyboardInterrupt):
        app = create_app(host, allowed, shared_url=shared_url, workers=workers)
        log.info("Serving from %s", shown(host.store.engine.url))
        _collect_garbage_seldom()
        sys.setswitchinterval(SWITCH_SECONDS)
        server_for(app).run([listener])
    signal.signal(signal.SIGTERM, previous)
    log.info("Stopped")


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
