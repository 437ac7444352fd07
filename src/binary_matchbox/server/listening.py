"""Takes a port, and serves on it."""

import errno
import http.client
import json
import os
import socket

import uvicorn
from fastapi import FastAPI

from binary_matchbox.rules import MatchboxError

from .app import HEALTH
from .limits import LONGEST_MESSAGE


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
    return listener


def is_the_game(address: str, port: int) -> bool:
    """Whether what has taken this port is another copy of this server."""
    connection = http.client.HTTPConnection(address, port, timeout=2)
    try:
        connection.request("GET", "/healthz")
        return bool(json.loads(connection.getresponse().read(1000)) == HEALTH)
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Requests under way are finished, but polls that only wait are answered at once."""
        app = self.config.app
        assert isinstance(app, FastAPI)
        app.state.host.audience.dismiss()
        await super().shutdown(sockets)


def server_for(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,  # a path holds a match's id, which is its invitation
        timeout_graceful_shutdown=3,
        ws_max_size=LONGEST_MESSAGE,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # it would take more memory than all the rest
    )
    return _Server(config)
