"""Serves the browser client: its page, its files and its sentences."""

import json
import mimetypes
import os
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.staticfiles import NotModifiedResponse, PathLike
from starlette.types import Scope

from binary_matchbox.locale import Language, accepted_language, browser_catalogue, translate

from .preview import preview_tags

_WEB = Path(__file__).parents[2] / "web"

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("image/png", ".png")
mimetypes.add_type("font/woff2", ".woff2")
mimetypes.add_type("text/plain", ".txt")

router = APIRouter(include_in_schema=False)


class _SmallFiles(StaticFiles):
    """Reads each file in one go. Streaming would leave it open if the visitor hung up midway."""

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        streamed = super().file_response(full_path, stat_result, scope, status_code)
        if not isinstance(streamed, FileResponse):
            return streamed  # the browser has it already
        headers = {name: streamed.headers[name] for name in ("etag", "last-modified")}
        return Response(Path(full_path).read_bytes(), status_code, headers, streamed.media_type)


_FILES = _SmallFiles(directory=_WEB)


@router.api_route("/", methods=["GET", "HEAD"])
async def first_page(request: Request) -> Response:
    language = accepted_language(request.headers.get("accept-language", ""))
    if not request.app.state.vendor:  # the page would stay blank
        return PlainTextResponse(translate(language, "install.server_lacks_client"), 503)
    page = (_WEB / "index.html").read_text("utf-8")
    tags = preview_tags(request, language)
    if not request.app.state.offers_ratings:
        tags += '<meta name="ratings" content="off" />'
    page = page.replace("</head>", f"{tags}</head>", 1)
    return _unless_known(request, page.encode(), "text/html")


@router.api_route("/room", methods=["GET", "HEAD"])
async def rooms_door() -> Response:
    """An address that a class can copy from a projector. It is relative, to suit any proxy."""
    return RedirectResponse("./#/room")


@router.api_route("/vendor/{name}", methods=["GET", "HEAD"])
async def vendor_file(request: Request, name: str) -> Response:
    if name not in request.app.state.vendor:
        raise HTTPException(404)
    return _unless_known(request, request.app.state.vendor[name], mimetypes.guess_type(name)[0])


def _unless_known(request: Request, contents: bytes, media_type: str | None) -> Response:
    """The contents, or 304 for a browser that has them."""
    etag = f'"{sha256(contents).hexdigest()[:32]}"'
    answer = Response(contents, headers={"ETag": etag}, media_type=media_type)
    is_known = _FILES.is_not_modified(answer.headers, request.headers)
    return NotModifiedResponse(answer.headers) if is_known else answer


@router.get("/locale/{language}.json")
async def catalogue(language: Language) -> Response:
    return Response(_encoded_catalogue(language, online=False), media_type="application/json")


@router.get("/locale/online/{language}.json")
async def online_catalogue(language: Language) -> Response:
    return Response(_encoded_catalogue(language, online=True), media_type="application/json")


@cache
def _encoded_catalogue(language: Language, online: bool) -> str:
    words = browser_catalogue(language, online)
    return json.dumps(words, ensure_ascii=False, separators=(",", ":"))


def mount_files(app: FastAPI, vendor: Mapping[str, bytes]) -> None:
    app.state.vendor = vendor
    for folder in ("art", "css", "js"):
        app.mount(f"/{folder}", _SmallFiles(directory=_WEB / folder))
