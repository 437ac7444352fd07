"""Stands before every route: refuses strangers, crowds and large bodies, and sets headers."""

from dataclasses import dataclass
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from binary_matchbox.locale import Message
from binary_matchbox.records import MAX_BYTES

from .limits import Gate, LimitError
from .refusals import refusal

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


@dataclass(frozen=True)
class Allowed:
    """Names that the server answers to besides loopback's, and other sites that may send to it.

    Checking `Host` stops a site that points its own name at this machine. Checking `Origin` stops
    one that simply sends requests here.
    """

    hosts: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()

    def objection(self, host: str, origin: str | None) -> Message | None:
        name = without_port(host)
        if name not in (*LOOPBACK, *map(without_port, self.hosts)):
            return Message("server.bad_host", host=name[:80])
        own = (f"http://{host}", f"https://{host}")
        allowed = {known.lower().rstrip("/") for known in (*own, *self.origins)}
        if origin is not None and origin.lower() not in allowed:
            return Message("server.bad_origin", origin=origin[:80])
        return None


def without_port(host: str) -> str:
    name, colon, port = host.lower().rpartition(":")
    return name if colon and port.isdecimal() else host.lower()


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    allowed: Allowed
    gate: Gate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        request, received = HTTPConnection(scope), 0

        async def receive_within_limit() -> Event:
            nonlocal received
            event = await receive()
            received += len(event.get("body", b""))
            _check_size(received)
            return event

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                # A hand is never stored, and the client's files are checked for a newer version.
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=event).update(_HEADERS | {"Cache-Control": caching})
            await send(event)

        headers = request.headers
        if objection := self.allowed.objection(headers.get("host", ""), headers.get("origin")):
            refused = refusal(request, HTTPStatus.FORBIDDEN, objection)
        else:
            try:
                _check_size(int(headers.get("content-length", 0)))
                with self.gate.connections.one_more(request):
                    await self.app(scope, receive_within_limit, send_with_headers)
                return
            except ClientDisconnect:
                return
            except LimitError as error:
                refused = refusal(request, HTTPStatus.TOO_MANY_REQUESTS, error)
            except HTTPException as error:
                refused = refusal(request, error.status_code, Message("server.too_large"))
        await refused(scope, receive, send_with_headers)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
