"""Keeps other sites from acting on this one, and sets the headers that protect its pages."""

from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from binary_matchbox.rules import MatchboxError

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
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

    def check(self, host: str, origin: str | None) -> None:
        name = without_port(host)
        if name not in (*LOOPBACK, *map(without_port, self.hosts)):
            raise MatchboxError("server.bad_host", host=name[:80])
        own = (f"http://{host}", f"https://{host}")
        allowed = {known.lower().rstrip("/") for known in (*own, *self.origins)}
        if origin is not None and origin.lower() not in allowed:
            raise MatchboxError("server.bad_origin", origin=origin[:80])


def without_port(host: str) -> str:
    name, colon, port = host.lower().rpartition(":")
    return name if colon and port.isdecimal() else host.lower()


@dataclass(frozen=True)
class OriginCheck:
    """Raises for a `Host` or an `Origin` that is not allowed, and `Admission` then refuses."""

    app: ASGIApp
    allowed: Allowed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            headers = Headers(scope=scope)
            self.allowed.check(headers.get("host", ""), headers.get("origin"))
        await self.app(scope, receive, send)


@dataclass(frozen=True)
class SecurityHeaders:
    """Adds the headers to every answer, refusals included."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Message) -> None:
            if event["type"] == "http.response.start":
                # A hand is never stored, and the client's files are checked for a newer version.
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=event).update(_HEADERS | {"Cache-Control": caching})
            await send(event)

        await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
