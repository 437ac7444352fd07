"""Sends a path that ends in a slash to the route without it."""

from dataclasses import dataclass
from urllib.parse import quote

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send


@dataclass(frozen=True)
class SlashRedirect:
    """The address is relative, since behind a proxy the scheme and the sub-path are unknown."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        last = scope["path"][:-1].rpartition("/")[2] if scope["type"] == "http" else ""
        if last and scope["path"].endswith("/"):
            query = scope["query_string"].decode("latin-1")
            redirect = RedirectResponse(f"../{quote(last)}{query and '?'}{query}")
            await redirect(scope, receive, send)
        else:
            await self.app(scope, receive, send)
