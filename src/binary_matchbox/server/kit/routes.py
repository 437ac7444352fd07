"""The routes that make the print kit. `docs/kit.md` describes them."""

from dataclasses import asdict
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response

from binary_matchbox.printing import DOCUMENTS, Options, PlainOptions, make_document
from binary_matchbox.protocol.fields import ShortText
from binary_matchbox.records import read_rules
from binary_matchbox.rules import MatchboxError
from binary_matchbox.server.infra.http.computing import compute
from binary_matchbox.server.infra.http.refusals import refuses
from binary_matchbox.server.infra.workers.pool import PRINT

from .archives import ARCHIVES, make_archive


async def _wanted(plain: Annotated[PlainOptions, Depends()], rules: ShortText = "") -> Options:
    return Options(**asdict(plain), rules=read_rules(rules))


Wanted = Annotated[Options, Depends(_wanted)]

# Not enumerations, since any other name is a 404 and not a bad field.
DocumentName = Annotated[str, Path(examples=[*DOCUMENTS])]
ArchiveName = Annotated[str, Path(examples=[*ARCHIVES])]

router = APIRouter(prefix="/api/v1")


def _responses(kind: str) -> dict[int | str, dict[str, Any]]:
    file = {f"application/{kind}": {"schema": {"type": "string", "format": "binary"}}}
    return refuses(HTTPStatus.NOT_IMPLEMENTED) | {HTTPStatus.OK.value: {"content": file}}


@router.get("/kit/{name}.pdf", response_class=Response, responses=_responses("pdf"))
async def get_document(request: Request, name: DocumentName, options: Wanted) -> Response:
    """One document of the print kit."""
    if name not in DOCUMENTS:
        raise MatchboxError("server.no_route")
    return _download(name, "pdf", await compute(request, PRINT, make_document, name, options))


@router.get("/kit/{name}.zip", response_class=Response, responses=_responses("zip"))
async def get_archive(request: Request, name: ArchiveName, options: Wanted) -> Response:
    """The whole print kit (binary-matchbox), or only its images (tabletop)."""
    if name not in ARCHIVES:
        raise MatchboxError("server.no_route")
    return _download(name, "zip", await compute(request, PRINT, make_archive, name, options))


def _download(name: str, kind: str, contents: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(contents, media_type=f"application/{kind}", headers=headers)
