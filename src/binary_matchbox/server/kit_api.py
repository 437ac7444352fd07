"""The routes that make the print kit. `docs/printing.md` describes them."""

from collections.abc import Mapping
from http import HTTPStatus
from io import BytesIO
from typing import Annotated
from zipfile import ZipFile

from fastapi import APIRouter, Depends, HTTPException, Response

from binary_matchbox.printing import DOCUMENTS, Options, make_document, make_images, make_kit

Wanted = Annotated[Options, Depends()]

_ARCHIVES = {"binary-matchbox": make_kit, "tabletop": make_images}

router = APIRouter(prefix="/api/v1")


@router.get("/kit/{name}.pdf", response_class=Response)
def get_document(name: str, options: Wanted) -> Response:
    """One document of the print kit."""
    if name not in DOCUMENTS:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return _download(name, "pdf", make_document(name, options))


@router.get("/kit/{name}.zip", response_class=Response)
def get_archive(name: str, options: Wanted) -> Response:
    """The whole print kit (binary-matchbox), or only its images (tabletop)."""
    if name not in _ARCHIVES:
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return _download(name, "zip", _zipped(_ARCHIVES[name](options)))


def _download(name: str, kind: str, contents: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(contents, media_type=f"application/{kind}", headers=headers)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:  # PDF and PNG are compressed already
        for name, contents in files.items():
            writer.writestr(name, contents)
    return archive.getvalue()
