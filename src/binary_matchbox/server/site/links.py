"""Makes a page's address fit to be opened on another device."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from binary_matchbox.protocol import Link, LinkRequest
from binary_matchbox.server.infra.http.computing import compute
from binary_matchbox.server.infra.http.security import LOOPBACK, without_port
from binary_matchbox.server.infra.workers.pool import QUICK

from .qr import qr_rows

router = APIRouter(prefix="/api/v1")


@router.post("/links", response_model=Link)
async def make_link(request: Request, sent: LinkRequest) -> JSONResponse:
    """The address as others reach it, whether they can, and its QR code. Nothing is stored."""
    _, _, host, rest = sent["url"].split("/", 3)
    is_local = without_port(host) in LOOPBACK
    site = is_local and request.app.state.shared_url
    url = f"{site}{rest}" if site else sent["url"]
    rows = await compute(request, QUICK, qr_rows, url)
    return JSONResponse(Link(url=url, reachable=bool(site) or not is_local, qr=rows))
