"""Serves the browser client: its page, its files and its sentences."""

import json
import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.staticfiles import NotModifiedResponse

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
_is_not_modified = StaticFiles().is_not_modified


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


@router.api_route("/art/{name:path}", methods=["GET", "HEAD"])
@router.api_route("/css/{name:path}", methods=["GET", "HEAD"])
@router.api_route("/js/{name:path}", methods=["GET", "HEAD"])
async def own_file(request: Request) -> Response:
    """Read in one go: a thread would cost more, and a stream stays open if the visitor hangs up."""
    if not (file := _own_files().get(request.scope["path"])):
        raise HTTPException(404)
    return _unless_known(request, file.read_bytes(), mimetypes.guess_type(file)[0])


@cache
def _own_files() -> dict[str, Path]:
    files = filter(Path.is_file, _WEB.rglob("*"))
    return {f"/{file.relative_to(_WEB).as_posix()}": file for file in files}


@router.api_route("/vendor/{name}", methods=["GET", "HEAD"])
async def vendor_file(request: Request, name: str) -> Response:
    if name not in request.app.state.vendor:
        raise HTTPException(404)
    return _unless_known(request, request.app.state.vendor[name], mimetypes.guess_type(name)[0])


def _unless_known(request: Request, contents: bytes, media_type: str | None) -> Response:
    """The contents, or 304 for a browser that has them."""
    etag = f'"{sha256(contents).hexdigest()[:32]}"'
    answer = Response(contents, headers={"ETag": etag}, media_type=media_type)
    is_known = _is_not_modified(answer.headers, request.headers)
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
