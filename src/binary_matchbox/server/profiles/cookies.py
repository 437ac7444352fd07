"""The cookie that holds a device's secret.

It has no `Path`, since behind a proxy the sub-path is unknown. A browser then takes the folder of
the route that set it, so every such route must lie directly under `/api/v1/`.
"""

from datetime import timedelta

from starlette.requests import HTTPConnection
from starlette.responses import Response

PREFIX = "matchbox-"
LIFE = timedelta(days=400)  # the most that browsers allow
MOST_COOKIES = 200  # more than a browser keeps for one host


def secrets_in(request: HTTPConnection) -> list[str]:
    """Some may be for other servers on this host, and then match no device here."""
    ours = [value for name, value in request.cookies.items() if name.startswith(PREFIX)]
    return ours[:MOST_COOKIES]


def set_cookie(request: HTTPConnection, response: Response, name: str, secret: str) -> None:
    """An empty secret removes it."""
    # Not every proxy says that the page came over TLS, but the browser does.
    origin = request.headers.get("origin", "")
    response.set_cookie(
        name,
        secret,
        max_age=int(LIFE.total_seconds()) if secret else 0,
        path=None,
        secure=request.url.scheme == "https" or origin.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
