"""Uvicorn's WebSocket, read in its address's turn and at a limited rate.

This lies below the routes because pings and fragments never reach one, and because a single read
of the network can bring thousands of messages.
"""

import asyncio
import json
from contextvars import Context
from functools import cached_property

from starlette.requests import HTTPConnection
from uvicorn._types import ASGIReceiveEvent, ASGISendEvent
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets import CloseCode, Frame, State

from binary_matchbox.server.infra.fair_loop import running_loop
from binary_matchbox.server.infra.limits import RETRY_SECONDS, LimitError, address_of
from binary_matchbox.server.infra.token_bucket import TokenBucket

from .refusals import refusal_message

LONGEST_MESSAGE = 1000  # bytes
MESSAGES_A_SECOND = 100
MOST_UNREAD_BYTES = 4000


class LimitedWebSocket(WebSocketsSansIOProtocol):
    """Makes a quick sender wait, and closes the socket of one that will not."""

    _unread = b""
    _heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            # A proxy reuses connections, so the context may still be that of another visitor.
            Context().run(super().data_received, data)
            return
        self._heard_at = self.loop.time()
        if not self._unread:
            share = running_loop().share_of(self._address)
            self.loop.call_soon(self._read, context=share.new_context())
        self._unread += data[: MOST_UNREAD_BYTES + 1]
        if len(self._unread) > MOST_UNREAD_BYTES:
            self.transport.pause_reading()

    def send_keepalive_ping(self) -> None:
        """Only a silent client needs asking whether it is still there."""
        assert self.ping_interval
        if (due := self._heard_at + self.ping_interval) > self.loop.time():
            self.ping_timer = self.loop.call_at(due, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def shutdown(self) -> None:
        """Uvicorn would fail on a socket that has just been closed, and not stop the others."""
        if not self.transport.is_closing():
            super().shutdown()

    def handle_cont(self, event: Frame) -> None:
        """Empty fragments add nothing to a message's length, so they are counted too."""
        if len(self.frames) > LONGEST_MESSAGE:
            self.transport.close()
        else:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn would stop and restart reading for every message. A backlog is reason enough."""
        if not self.queue.empty():
            self.transport.pause_reading()
        self.read_paused = True
        super().send_receive_event_to_app()

    async def receive(self) -> ASGIReceiveEvent:
        event = await super().receive()
        if wait := self._messages.wait_for(1, self.loop.time()):
            await asyncio.sleep(wait)
        self._messages.spend(1, self.loop.time())
        return event

    async def send(self, message: ASGISendEvent) -> None:
        if self.transport.is_closing():  # asyncio would log each write
            raise ClientDisconnected
        await super().send(message)

    @cached_property
    def _messages(self) -> TokenBucket:
        return TokenBucket(MESSAGES_A_SECOND, MESSAGES_A_SECOND)

    @property
    def _address(self) -> str:
        return address_of(self.scope["client"])

    def _read(self) -> None:
        data, self._unread = self._unread, b""
        if self.transport.is_closing():
            return
        if len(data) <= MOST_UNREAD_BYTES:
            super().data_received(data)
            return
        super().data_received(data[:14])  # a frame's header: it may be one message that is too long
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            error = LimitError("limit.messages", self._address, RETRY_SECONDS)
            refusal = refusal_message(HTTPConnection(dict(self.scope)), error)
            self.conn.send_text(json.dumps(refusal).encode())
            self.conn.fail(CloseCode.POLICY_VIOLATION)
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.close()
