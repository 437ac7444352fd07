"""Puts the server together."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from binary_matchbox.locale import Language, browser_catalogue

from . import api, coach_api, kit_api
from .guard import Allowed, Guard
from .host import Host
from .refusals import answer_refusals

HEALTH = {"service": "binary-matchbox"}

_PACKAGE = Path(__file__).parents[1]

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")


def create_app(host: Host, allowed: Allowed) -> FastAPI:
    # FastAPI's own documentation pages load scripts from another site, so they are left out.
    app = FastAPI(
        title="Binary Matchbox",
        version="1",
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.host = host
    for routes in (api, coach_api, kit_api):
        app.include_router(routes.router)
    answer_refusals(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return HEALTH

    @app.get("/locale/{language}.json", include_in_schema=False)
    async def catalogue(language: Language) -> JSONResponse:
        return JSONResponse(browser_catalogue(language))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def first_page() -> FileResponse:
        return FileResponse(_PACKAGE / "web" / "index.html")

    for folder in ("art", "css", "js"):
        app.mount(f"/{folder}", StaticFiles(directory=_PACKAGE / "web" / folder))
    app.add_middleware(GZipMiddleware, minimum_size=300, compresslevel=6)
    app.add_middleware(Guard, allowed)
    return app
