"""Puts the server together."""

import asyncio
import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from binary_matchbox.locale import Language, browser_catalogue

from . import links_api, matches_api, online_api, socket_api
from .chores import doing_chores
from .guard import Allowed, Guard
from .host import Host
from .limits import Gate, Limits
from .refusals import answer_refusals
from .workers import ROUTERS, HandOff, Workers

HEALTH = {"service": "binary-matchbox"}

_PACKAGE = Path(__file__).parents[1]

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")


def create_app(
    host: Host,
    allowed: Allowed,
    *,
    limits: Limits | None = None,
    shared_url: str | None = None,
    workers: Workers | None = None,
) -> FastAPI:
    """`shared_url` replaces loopback in invitations. Without `workers`, threads do their work."""
    gate = Gate(limits or Limits())

    # FastAPI's own documentation pages load scripts from another site, so they are left out.
    app = FastAPI(
        title="Binary Matchbox",
        version="1",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: doing_chores(host, gate),
    )
    app.state.host, app.state.gate, app.state.shared_url = host, gate, shared_url
    for router in (
        matches_api.router,
        online_api.router,
        socket_api.router,
        links_api.router,
        *ROUTERS,
    ):
        app.include_router(router)
    answer_refusals(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """200 while the database answers, and 503 while it does not."""
        await asyncio.to_thread(host.store.revisions, [""])
        return HEALTH

    @app.get("/locale/{language}.json", include_in_schema=False)
    async def catalogue(language: Language) -> JSONResponse:
        return JSONResponse(browser_catalogue(language))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def first_page() -> FileResponse:
        if workers:
            workers.warm_up()
        return FileResponse(_PACKAGE / "web" / "index.html")

    for folder in ("art", "css", "js"):
        app.mount(f"/{folder}", StaticFiles(directory=_PACKAGE / "web" / folder))
    app.add_middleware(HandOff, gate, workers)
    app.add_middleware(GZipMiddleware, minimum_size=300, compresslevel=6)
    app.add_middleware(Guard, allowed, gate)
    return app
