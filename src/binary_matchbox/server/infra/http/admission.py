"""Lets each request in when it is its address's turn, and within the limits."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from binary_matchbox.records import MAX_BYTES
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.fair_loop import running_loop
from binary_matchbox.server.infra.limits import Usage, address_of
from binary_matchbox.server.infra.shutdown import Shutdown

from .refusals import refusal

HEALTH_PATH = "/healthz"
WATCH_AFTER_SECONDS = 0.25  # so that a move is made even if its page is closed at once
SMALL_BODY = 10_000  # bytes that no quota counts, so that others' uploads cannot stop a move
MOST_JSON_VALUES = 10_000  # they are all read and judged in one step, for which everyone waits


@dataclass(frozen=True)
class Admission:
    """Stands before every route, so that each is limited without having to ask."""

    app: ASGIApp
    usage: Usage
    shutdown: Shutdown

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request, has_answered = HTTPConnection(scope), False

        async def noting_the_answer(event: Message) -> None:
            nonlocal has_answered
            has_answered = True
            await send(event)

        try:
            await self._admit(request, receive, noting_the_answer)
        except ClientDisconnect:
            pass
        except MatchboxError as error:
            if not has_answered:
                refused = refusal(request, error)
                if scope["type"] == "http":
                    refused.headers["Connection"] = "close"  # the rest of its body is unwanted
                await refused(scope, receive, send)

    async def _admit(self, request: HTTPConnection, receive: Receive, send: Send) -> None:
        scope, address = request.scope, address_of(request.client)
        with self.usage.arrivals.holding_one(address):
            await running_loop().share_of(address).enter()
            # A crowded server is still healthy, and a monitor must not restart it.
            is_counted = scope["path"] != HEALTH_PATH
            with self.usage.connections.holding_one(address) if is_counted else nullcontext():
                async with self.shutdown.deadline():
                    if scope["type"] == "websocket":
                        await self.app(scope, receive, send)
                        return
                    async with self._body(request, receive) as body, _until_hung_up(receive):
                        await self.app(scope, _replaying(body, receive), send)

    @asynccontextmanager
    async def _body(self, request: HTTPConnection, receive: Receive) -> AsyncIterator[bytes]:
        """The whole body, which counts against the address until it has been answered."""
        address, quota = address_of(request.client), self.usage.uploaded_bytes
        seconds = self.usage.limits.upload_seconds
        body, counted, has_more = bytearray(), 0, True
        _check_size(int(request.headers.get("content-length", 0)))
        try:
            try:
                async with asyncio.timeout(seconds):
                    while has_more:
                        event = await receive()
                        if event["type"] == "http.disconnect":
                            raise ClientDisconnect
                        body += event["body"]
                        has_more = event["more_body"]
                        _check_size(len(body))
                        if len(body) > SMALL_BODY:
                            quota.take(address, len(body) - counted)
                            counted = len(body)
            except TimeoutError:
                raise MatchboxError("server.too_slow", seconds=seconds) from None
            if len(body) > MOST_JSON_VALUES and "json" in request.headers.get("content-type", ""):
                _check_values(body)
            yield bytes(body)
        finally:
            quota.give_back(address, counted)


@asynccontextmanager
async def _until_hung_up(receive: Receive) -> AsyncIterator[None]:
    """Drops the work for a visitor who has gone, wherever it is waiting."""

    async def watch() -> None:
        await asyncio.sleep(WATCH_AFTER_SECONDS)
        await receive()  # after the body, only a disconnection can follow
        patience.reschedule(0)

    try:
        async with asyncio.timeout(None) as patience:
            watching = asyncio.create_task(watch())
            try:
                yield
            finally:
                watching.cancel()
    except TimeoutError:
        if not patience.expired():
            raise
        raise ClientDisconnect from None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise MatchboxError("server.too_large")


def _check_values(json: bytearray) -> None:
    """It counts the commas outside strings, which is far quicker than parsing."""
    unescaped = json.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = unescaped.split(b'"', 4 * MOST_JSON_VALUES)[::2]
    if b"".join(outside_strings).count(b",") >= MOST_JSON_VALUES:
        raise MatchboxError("server.too_many_values", most=MOST_JSON_VALUES)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def next_event() -> Message:
        return unread.pop() if unread else await receive()

    return next_event
