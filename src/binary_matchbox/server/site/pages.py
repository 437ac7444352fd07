"""Serves the browser client: its page, its files and its sentences."""

import json
import mimetypes
import os
from functools import cache
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.staticfiles import PathLike
from starlette.types import Scope

from binary_matchbox.locale import Language, browser_catalogue

_WEB = Path(__file__).parents[2] / "web"

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("image/svg+xml", ".svg")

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
    return await _FILES.get_response("index.html", request.scope)


@router.get("/locale/{language}.json")
async def catalogue(language: Language) -> Response:
    return Response(_encoded_catalogue(language), media_type="application/json")


@cache
def _encoded_catalogue(language: Language) -> str:
    return json.dumps(browser_catalogue(language), ensure_ascii=False, separators=(",", ":"))


def mount_files(app: FastAPI) -> None:
    for folder in ("art", "css", "js"):
        app.mount(f"/{folder}", _SmallFiles(directory=_WEB / folder))
