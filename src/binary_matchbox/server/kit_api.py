"""The routes that make the print kit. `docs/printing.md` describes them."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from io import BytesIO
from typing import Annotated
from zipfile import ZipFile

from fastapi import APIRouter, Depends, HTTPException, Response

from binary_matchbox.printing import DOCUMENTS, Options, make_document, make_images, make_kit

Wanted = Annotated[Options, Depends()]

_ARCHIVES = {"binary-matchbox": make_kit, "tabletop": make_images}

# One at a time, on a thread of its own, so that a queue of kits never holds up a move.
_PRESS = ThreadPoolExecutor(max_workers=1, thread_name_prefix="press")

router = APIRouter(prefix="/api/v1")


@router.get("/kit/{name}.pdf", response_class=Response)
async def get_document(name: str, options: Wanted) -> Response:
    """One document of the print kit."""
    if name not in DOCUMENTS:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return await _download(name, "pdf", lambda: make_document(name, options))


@router.get("/kit/{name}.zip", response_class=Response)
async def get_archive(name: str, options: Wanted) -> Response:
    """The whole print kit (binary-matchbox), or only its images (tabletop)."""
    if name not in _ARCHIVES:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return await _download(name, "zip", lambda: _zipped(_ARCHIVES[name](options)))


async def _download(name: str, kind: str, make: Callable[[], bytes]) -> Response:
    contents = await asyncio.wrap_future(_PRESS.submit(make))
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(contents, media_type=f"application/{kind}", headers=headers)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:  # PDF and PNG are compressed already
        for name, contents in files.items():
            writer.writestr(name, contents)
    return archive.getvalue()
