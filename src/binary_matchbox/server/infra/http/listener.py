"""Takes a port, and serves on it."""

import errno
import http.client
import json
import os
import socket

import uvicorn
from fastapi import FastAPI

from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.fair_loop import FairLoop, running_loop
from binary_matchbox.server.infra.shutdown import Shutdown

from .admission import HEALTH_PATH
from .websocket import LONGEST_MESSAGE, LimitedWebSocket

HEALTHY = {"service": "binary-matchbox"}
UNREAD_ANSWER_SECONDS = 30
RECEIVE_BUFFER_BYTES = 32_768


def listen(address: str, port: int) -> socket.socket | None:
    """A socket on which connections already queue. None if the port is taken."""
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listener = socket.create_server((address, port), family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        number = getattr(error, "errno", None)
        reason = os.strerror(number) if number and number > 0 else error
        raise MatchboxError(
            "serve.cannot_listen", address=address, port=port, reason=reason
        ) from None
    # Asyncio does this only for sockets of its own making. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    # The network is read before anyone knows whose turn it is, so each read must be short.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # so that an answer that nobody reads is not kept
        milliseconds = 1000 * UNREAD_ANSWER_SECONDS
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
    return listener


def is_the_game(address: str, port: int) -> bool:
    """Whether what has taken this port is another copy of this server."""
    connection = http.client.HTTPConnection(address, port, timeout=2)
    try:
        connection.request("GET", HEALTH_PATH)
        return bool(json.loads(connection.getresponse().read(1000)) == HEALTHY)
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()


class _Server(uvicorn.Server):
    """This server tells the app when it is stopping, and stops if the app has failed."""

    def __init__(self, config: uvicorn.Config, shutdown: Shutdown) -> None:
        super().__init__(config)
        self._shutdown = shutdown

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self._shutdown.has_failed

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        running_loop().hurry()
        self._shutdown.begin()
        await super().shutdown(sockets)


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop=f"{FairLoop.__module__}:{FairLoop.__name__}",
        reset_contextvars=True,  # or a request would start in the last one's share of the loop
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,  # a path holds a match's id, which is its invitation
        timeout_graceful_shutdown=2,  # for clients that do not read their last answer
        ws=LimitedWebSocket,
        ws_max_size=LONGEST_MESSAGE,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # it would take more memory than all the rest
    )
    return _Server(config, app.state.shutdown)
